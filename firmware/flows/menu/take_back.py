"""Takes back the last move, which has shown nobody anything new."""

from engine.steps import PENCIL
from firmware.game.rewind import rewind
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def take_back(ui: "Ui", what: str = "") -> "Flow":
    """A pencil first needs an entry in the book, which says `what` is taken back."""
    outcome = ui.table.outcome
    if ui.table.last_step == PENCIL and outcome and not what:
        ui.hand_back("flows.menu.rulings.undo_pencil", outcome.worst[0])
        return
    yield from widgets.wait_for(ui, "Taking it back", rewind(ui.table))
    seat = ui.table.view().turn
    if seat is None:  # real dice
        shown = widgets.banner(sign("UNDO", theme.RED, 1200), what, "Taken back")
        shown.ring = widgets.ring(ui.table.view())
        yield from ui.pause("say", shown, theme.REFUSED)
    else:
        spelled = ui.table.name(seat) + " UNDO"
        yield from widgets.say(ui, seat, spelled, "Takes it back", theme.REFUSED)
