"""The two house rules that raise the stakes. If the owner has a code, their ante is the limit."""

from engine.rules import PARITIES
from firmware.flows.menu.entering import enter
from firmware.game.entries import RAISE, Entry
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def ante(ui: "Ui") -> "Flow":
    usual = max(ui.settings.ante, ui.bar["ante"])
    new = yield from dialogs.dial_number(ui, "The ante", ui.settings.ante)
    agreed: int = new >= 0
    if new > usual and ui.bar["code"]:
        agreed = yield from enter(ui, [Entry(RAISE, "Ante raised", (), ui.money(new))])
    elif new > 2 * usual:
        agreed = yield from dialogs.confirm(
            ui, ui.money(new) + " each?", "Yes, from " + ui.money(ui.settings.ante)
        )
    if agreed:
        ui.settings.ante = new
        ui.table.store()


def parity(ui: "Ui") -> "Flow":
    new = PARITIES[(PARITIES.index(ui.settings.parity) + 1) % len(PARITIES)]
    is_free = new == PARITIES[0] or not ui.bar["code"]
    if is_free or (yield from enter(ui, [Entry(RAISE, "Parity", (), new)])):
        ui.settings.parity = new
        ui.table.store()
