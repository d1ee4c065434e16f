"""The last round again: every hand, and then the result."""

from firmware.flows.announce.open_hands import parade
from firmware.flows.announce.result import result_scene
from firmware.input.keys import PASS
from firmware.ui import theme, widgets
from firmware.ui.scene import NO_BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def last_round(ui: "Ui") -> "Flow":
    outcome = ui.table.outcome
    if outcome:
        if outcome.call >= 0:
            yield from parade(ui, outcome)
        shown = result_scene(ui, outcome)
        shown.buttons = NO_BUTTON, (PASS, "PASS: back", "")
        shown.ring = widgets.ring(ui.table.view())
        yield from ui.pause("last round", shown, ms=theme.MENU_IDLE_MS)
