"""Tells the table of stored data that was lost or damaged."""

from firmware import const
from firmware.flows.menu.entering import enter
from firmware.game.entries import NOTE, Entry
from firmware.input.keys import CALL, TIME_UP
from firmware.storage import losses
from firmware.ui import theme, widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui

_ANSWER_MS = const(30_000)


def tell(ui: "Ui") -> "Flow":
    """They are told at each power-on until CALL has answered them, which a tap on ROLL does not."""
    disk, answered = ui.table.save.disk, 0
    lines = losses.untold(disk.read(losses.FILE))
    for line in lines:
        print("Saved data:", line)
        shown = widgets.trouble("Saved data", line, line)
        shown.buttons = ((CALL, "CALL: I have read it", "CALL =OK"),)
        ui.begin("trouble", 0, theme.NO)
        while (key := (yield from ui.ask(shown, _ANSWER_MS))) not in (CALL, TIME_UP):
            pass
        answered += key == CALL
    if lines and answered == len(lines):
        yield from enter(ui, [Entry(NOTE, "Saved data", (), line) for line in lines])
        disk.remove(losses.FILE)
