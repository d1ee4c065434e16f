"""The tab: who pays whom, what each person is up or down, and entering payments."""

from firmware.flows.menu.entering import enter
from firmware.game import ledger
from firmware.game.entries import PAYMENT, Entry, posting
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
        ui.hand_back("flows.menu.tab.clear")
    elif at >= 0:
        ui.hand_back("flows.menu.tab.pay", *(suggested[at] if at < count else ()))


def pay(ui: "Ui", payer: str = "", payee: str = "", amount: int = 0) -> "Flow":
    """It asks for whatever is not given."""
    if not payer:
        people = ledger.known(ui.roster)
        payer = yield from dialogs.who(ui, "Who paid?", people)
        others = [name for name in people if name != payer]
        payee = payer and (yield from dialogs.who(ui, "Paid to whom?", others))
    owed, answer = max(0, -ui.roster.balance(payer)), 1 if amount else 2
    title = "%s paid %s" % (payer, payee)
    while payee and answer > 0:
        if answer == 2:
            amount = yield from dialogs.dial_number(ui, "How much?", min(amount or owed, 99_999))
            if amount <= 0:
                return
        answers = ["No, go back", "Yes, it is paid", "Another amount"]
        answer = yield from dialogs.choose(ui, "%s %s?" % (title, ui.money(amount)), answers)
        if answer == 1:
            postings = posting(payer, amount), posting(payee, -amount)
            entry = Entry(PAYMENT, title, postings, ui.money(amount))
            yield from enter(ui, [entry], None, amount > owed)
            return


def clear(ui: "Ui") -> "Flow":
    if (yield from dialogs.confirm(ui, "Clear the tab?", "Yes, it is paid")):
        roster = ui.roster
        postings = [
            posting(n, -roster.balance(n)) for n in sorted(roster.accounts) if roster.balance(n)
        ]
        yield from enter(ui, [Entry(PAYMENT, "Tab cleared", postings)], None, True)
