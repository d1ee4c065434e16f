"""The tab: who pays whom, what each person is up or down, and taking payments off it."""

from firmware.flows.menu import disputes
from firmware.flows.menu.people import balance, who
from firmware.game import ledger, seating
from firmware.input.keys import CALL
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui


def _payment(ui: "Ui", paid: tuple[int, int, int], pays: str = "pays") -> str:
    name = ui.roster.name
    return "%s %s %s\t%s" % (name(paid[0]), pays, name(paid[1]), ui.money(paid[2]))


def _read(ui: "Ui") -> "Asking":
    """The payments, and then the balances. Returns whether someone wants to pay."""
    tab, seated = ui.roster.balances, seating.seated(ui.settings)
    payments = ledger.payments(tab)
    people = seated + [p for p in ledger.known(ui.roster) if tab[p] and p not in seated]
    first = ["Nobody owes anything"] * (not payments)
    used = len(first) + len(payments)
    gap = -used % 6 if used + len(people) > 5 else 1

    def row(at: int) -> str:
        if at < len(payments):
            return _payment(ui, payments[at])
        at -= len(payments) + gap
        return balance(ui, people[at]) if at >= 0 else ""

    rows = dialogs.Rows(first, range(len(payments) + gap + len(people)), row)
    return dialogs.read(ui, "The tab", rows, (CALL, "CALL: pay", "CALL =PAY"))


def show_tab(ui: "Ui") -> "Flow":
    if (yield from _read(ui)):
        yield from _settle_up(ui)


def _settle_up(ui: "Ui") -> "Flow":
    suggested = ledger.payments(ui.roster.balances)
    count = len(suggested)
    others = ["Another payment"] + ["All: clear the tab"] * bool(count)

    def row(at: int) -> str:
        return _payment(ui, suggested[at], "paid") if at < count else others[at - count]

    rows = dialogs.Rows(["Nobody yet"], range(count + len(others)), row)
    at = (yield from dialogs.choose(ui, "Who has paid?", rows)) - 1
    if at > count:
        yield from _clear(ui)
    elif at == count:
        yield from _pick_people(ui)
    elif at >= 0:
        yield from _pay(ui, *suggested[at])


def _pick_people(ui: "Ui") -> "Flow":
    people = ledger.known(ui.roster)
    payer = yield from who(ui, "Who paid?", people)
    if payer >= 0:
        payee = yield from who(ui, "Paid to whom?", [other for other in people if other != payer])
        if payee >= 0:
            yield from _pay(ui, payer, payee, 0)


def _pay(ui: "Ui", payer: int, payee: int, amount: int) -> "Flow":
    """With no amount, it asks for one."""
    owed, answer = max(0, -ui.roster.balances[payer]), 1 if amount else 2
    while True:
        if answer == 2:
            digits = "%03d" % min(max(amount, owed), 99_999)
            amount = int((yield from dialogs.dial(ui, "How much?", digits, "0123456789")) or 0)
            if not amount:
                return
        line = _payment(ui, (payer, payee, amount), "paid").replace("\t", " ")
        answers = ["No, go back", "Yes, it is paid", "Another amount"]
        answer = yield from dialogs.choose(ui, line + "?", answers)
        if answer != 2:
            break
    if answer < 1 or not (yield from disputes.allowed(ui)):
        return
    amounts = [0] * len(ui.roster.balances)
    amounts[payer], amounts[payee] = -amount, amount
    ui.table.log(line)
    ledger.clear(ui.roster, amounts)
    ui.table.store()
    if amount > owed:
        yield from disputes.alarm(ui, line, "Overpaid")
        return
    paid = "%s paid %s" % (ui.roster.name(payer), ui.roster.name(payee))
    shown = widgets.banner(
        sign(line, theme.GREEN), paid, ui.money(amount), "To undo it, hold 1 and 5"
    )
    yield from ui.pause("say", shown, theme.ACCEPTED, 4000)


def _log(ui: "Ui", what: str, amounts: list[int]) -> None:
    """Six people to a line, so that the screen can take any line."""
    entries = ["%s %+d" % (ui.roster.name(p), amount) for p, amount in enumerate(amounts) if amount]
    lines = [", ".join(entries[at : at + 6]) for at in range(0, len(entries), 6)]
    ui.table.log(what + " " + lines[0], *lines[1:])


def _clear(ui: "Ui") -> "Flow":
    sure = yield from dialogs.confirm(ui, "Clear the tab?", "Yes, it is paid")
    if sure and (yield from disputes.allowed(ui)):
        _log(ui, "tab cleared of", ui.roster.balances)
        ledger.clear(ui.roster, list(ui.roster.balances))
        ui.table.store()
        yield from disputes.alarm(ui, "TAB PAID", "Tab cleared")


def undo(ui: "Ui") -> "Flow":
    rows = dialogs.Rows(
        [], ledger.payments(ui.roster.cleared), lambda one: _payment(ui, one, "paid")
    )
    if not (yield from dialogs.read(ui, "Last paid", rows, (CALL, "CALL: undo", "CALL =UNDO"))):
        return
    sure = yield from dialogs.confirm(ui, "Undo the payment?", "Yes, it is still owed")
    if sure and (yield from disputes.allowed(ui)):
        _log(ui, "tab brought back,", ui.roster.cleared)
        ledger.undo(ui.roster)
        ui.table.store()
        yield from disputes.alarm(ui, "TAB BACK", "Tab is back", False)
