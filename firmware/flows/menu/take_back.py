"""Takes back the last move, which has shown nobody anything new."""

from engine.steps import PENCIL
from firmware.flows.menu.entering import enter
from firmware.game.entries import RULING, Entry, posting
from firmware.game.scorebook import Scorebook
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def take_back(ui: "Ui") -> "Flow":
    outcome, what = ui.table.outcome, ""
    if ui.table.last_step == PENCIL and outcome:
        what = ui.table.name(outcome.worst[0]) + "'s pencil"
        entry = Entry(RULING, "Pencil undone", [posting(ui.table.name(outcome.worst[0]))], what)
        if not (yield from enter(ui, [entry])):
            return
    yield from widgets.wait_for(ui, "Taking it back", Scorebook(ui.table).take_back())
    seat = ui.table.view().turn
    if seat is None:  # real dice
        shown = widgets.banner(sign("UNDO", theme.RED, 1200), what, "Taken back")
        shown.ring = widgets.ring(ui.table.view())
        yield from ui.pause("say", shown, theme.REFUSED)
    else:
        spelled = ui.table.name(seat) + " UNDO"
        yield from widgets.say(ui, seat, spelled, "Takes it back", theme.REFUSED)
