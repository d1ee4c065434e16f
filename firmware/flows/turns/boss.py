"""The Boss's choice: come up, or pick 'em up."""

from engine import moves
from engine.hands import describe, score
from engine.rules import required
from firmware.flows.announce.moves import turn
from firmware.input.keys import CALL, HELD, PASS, ROLL
from firmware.secrets.peek import Cup
from firmware.ui import scene, theme, widgets
from firmware.ui.hand_rows import hand_rows
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Ui


@turn
def come_up_or_not(ui: "Ui", view: "View") -> "Asking":
    """Returns the Boss's move."""
    seat = required(view.turn)
    cup = Cup(ui, view, "boss choice")
    buttons = (
        (CALL, "CALL: come up", "CALL =YES"),
        widgets.HELP,
        (PASS, "Hold PASS: pick up, no loser", "PASS HELD =NO"),
    )
    title, rows = ui.table.name(seat) + " is the Boss", hand_rows(ui, view, seat)

    def caption(hand: tuple[int, ...]) -> tuple[int, list[str]]:
        worth = describe(view.call, score(view.call, hand))
        # There is room for two lines, and the coach needs both.
        return 0, [] if ui.advice else ["[You have %s\t]" % worth, "Come up: all roll once"]

    while True:
        pages = [scene.dice(view.table[seat], seat, view.kept[seat], 2500)] + widgets.name(ui, seat)
        pages += sign("COME UP?", theme.GREEN) + widgets.call(view.call, 700)
        shown = Scene(pages, rows, title, "Come up?", buttons)
        key = yield from cup.ask(shown, caption, view.kept[seat], (PASS,))
        if key == CALL:
            return moves.COME_UP
        if key == HELD | PASS:
            return moves.PICK_UP
        if key == PASS:
            ui.refuse("hold PASS for no loser", False)
        elif key <= ROLL:
            ui.refuse(ui.table.why_not(moves.STAND))
