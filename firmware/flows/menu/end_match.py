"""Ends a match with no winner, or goes back to one that was ended."""

from firmware.flows.menu import disputes
from firmware.game.scorebook import Scorebook
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def end_match(ui: "Ui") -> "Flow":
    if (yield from dialogs.confirm(ui, "End the match?", "Yes, end it")) and (
        yield from disputes.allowed(ui)
    ):
        ui.table.log("ended, with no winner")
        Scorebook(ui.table).end(True)
        ui.resuming = False
        yield from disputes.alarm(ui, "MATCH ENDED", "Match ended")


def go_back(ui: "Ui") -> "Flow":
    ui.table.log("goes on after all")
    Scorebook(ui.table).end(False)
    shown = widgets.banner(sign("GAME ON", theme.GREEN), "Just as it was", "Game on")
    yield from ui.pause("say", shown, theme.ACCEPTED)
