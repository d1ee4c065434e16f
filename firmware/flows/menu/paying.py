"""Entering a payment, or clearing the whole tab."""

from firmware.flows.menu.entering import enter
from firmware.game import ledger
from firmware.game.entries import PAYMENT, Entry, posting
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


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
