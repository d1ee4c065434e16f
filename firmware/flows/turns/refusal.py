"""A refusal: accept the Hammer's call, or refuse it."""

from engine import moves
from engine.rules import required
from firmware.flows.announce.moves import turn
from firmware.flows.turns.reading import worth
from firmware.input.keys import CALL, PASS, ROLL
from firmware.secrets.peek import Cup
from firmware.ui import labels, markup, theme, widgets
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Ui


@turn
def answer_call(ui: "Ui", view: "View") -> "Asking":
    """Returns the refuser's move."""
    seat, call = required(view.turn), view.call
    cup, gist = Cup(ui, view, "refusal"), markup.centred(labels.gist(call))
    buttons = (CALL, "CALL: accept", "CALL =YES"), (PASS, "PASS: refuse", "PASS =NO")
    title = ui.table.name(seat) + ", play it?"
    note = "Asked 2nd" if view.said[-1][1] == moves.REFUSE else "Asked 1st"
    rows = [markup.centred(ui.table.name(view.order[0]) + " calls")]
    rows += markup.large(labels.call_label(call)) + [gist, "\t" + widgets.HELP[1]]

    def caption(hand: tuple[int, ...]) -> tuple[int, list[str]]:
        return 0, [worth(call, hand), gist]

    while True:
        pages = widgets.call(call, 1800) + widgets.name(ui, seat) + sign("PLAY?", theme.GREEN, 800)
        key = yield from cup.ask(Scene(pages, rows, title, note, buttons), caption)
        if key in (CALL, PASS):
            return moves.ACCEPT if key == CALL else moves.REFUSE
        if key <= ROLL:
            ui.refuse(ui.table.why_not(moves.STAND))
