"""Someone has given notice. They go, or think better of it."""

from engine.steps import FORFEIT
from firmware.input.keys import PASS, ROLL
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def last_word(ui: "Ui", seat: int) -> "Flow":
    """Nothing is played for a leaver, and nobody wins by it, until someone says so."""
    name, staying = ui.table.name(seat), widgets.staying(ui.table.view())
    real_dice = ui.table.view().rules.real_dice
    then = "Their ante stays in the pot" if real_dice else "Their turns play themselves"
    if len(staying) == 1:
        then = "Then %s wins the match" % ui.table.name(staying[0])
    shown = widgets.banner(sign(name + " GOES?", theme.RED), "", name + " is leaving", then)
    shown.rows = shown.rows[1:]
    shown.buttons = (
        (ROLL, "ROLL: go on", "ROLL =YES"),
        (PASS, "PASS: %s stays" % name, "PASS =STAY"),
    )
    shown.ring = widgets.ring(ui.table.view(), seat)
    ui.begin("leaving")
    if not (yield from widgets.roll_or_pass(ui, shown)):
        ui.hand_back("flows.menu.rulings.stay", seat)
    elif len(staying) == 1 or real_dice:
        yield from see_off(ui)


def see_off(ui: "Ui") -> "Flow":
    while (view := ui.table.view()).next == FORFEIT:
        ui.table.forfeit(view.leaving[0])
        for seat in view.leaving:
            if seat not in widgets.still_in(ui.table.view()):
                spelled = ui.table.name(seat) + " LEFT"
                yield from widgets.say(ui, seat, spelled, "Forfeits", theme.SUNK)
