"""The tab: who pays whom, and what each person is up or down."""

from firmware.game import ledger
from firmware.input.keys import CALL
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui

    Payment = tuple[str, str, int]


def _row(ui: "Ui", payment: "Payment", pays: str) -> str:
    return "%s %s %s\t%s" % (payment[0], pays, payment[1], ui.money(payment[2]))


def _read(ui: "Ui", payments: "list[Payment]") -> "Asking":
    """The payments, and then the balances. Returns whether someone wants to pay."""
    seats = ui.settings.seats
    people = [name for name in ledger.known(ui.roster) if ui.roster.balance(name) or name in seats]
    first = ["Nobody owes anything"] * (not payments)
    used = len(first) + len(payments)
    gap = -used % 6 if used + len(people) > 5 else 1

    def row(at: int) -> str:
        if at < len(payments):
            return _row(ui, payments[at], "pays")
        at -= len(payments) + gap
        return dialogs.balance(ui, people[at]) if at >= 0 else ""

    rows = dialogs.Rows(first, range(len(payments) + gap + len(people)), row)
    return dialogs.read(ui, "The tab", rows, (CALL, "CALL: pay", "CALL =PAY"), bool(payments))


def show_tab(ui: "Ui") -> "Flow":
    suggested = ledger.payments(ui.roster)
    if not (yield from _read(ui, suggested)):
        return
    count = len(suggested)
    others = ["Another payment"] + ["All: clear the tab"] * bool(count)

    def row(at: int) -> str:
        return _row(ui, suggested[at], "paid") if at < count else others[at - count]

    rows = dialogs.Rows(["Nobody yet"], range(count + len(others)), row)
    at = (yield from dialogs.choose(ui, "Who has paid?", rows)) - 1
    if at > count:
        ui.hand_back("flows.menu.paying.clear")
    elif at >= 0:
        ui.hand_back("flows.menu.paying.pay", *(suggested[at] if at < count else ()))
