"""A tower's tab and any earlier version's log, as text. The site runs this on MicroPython."""

from firmware.game.entries import PAYMENT, VOID, Entry
from firmware.game.ledger import payments
from firmware.game.roster import BALANCE, Roster
from firmware.storage.losses import printable
from firmware.ui.font import SIGNS
from firmware.ui.labels import money


def as_written(stored: "str | bytes") -> str:
    """Text that the tower has stored, with the signs that its font has stand-ins for."""
    text = printable(stored.encode() if isinstance(stored, str) else stored)
    for sign, stand_in in SIGNS:
        text = text.replace(stand_in, sign)
    return text


def balances(roster: Roster) -> list[tuple[str, int]]:
    """Of those who are not even, by name."""
    return [(name, amount) for name in sorted(roster.accounts) if (amount := roster.balance(name))]


def signed(unit: str, amount: int) -> str:
    return ("-" if amount < 0 else "+" if amount else "") + money(unit, abs(amount))


def unit_warning(roster: Roster, old: str, new: str) -> str:
    """Empty unless the unit changes with money on the tab."""
    owed = sum(amount for _, amount in balances(roster) if amount > 0)
    if old == new or not owed:
        return ""
    return f'bar.currency changes from "{old}" to "{new}", with {money(old, owed)} owed on the tab.'


def _last_cleared(entries: list[Entry]) -> Roster:
    """The balances that were settled by the last payment that stands."""
    voided = [entry.ref for entry in entries if entry.kind == VOID]
    paid = [entry for entry in entries if entry.kind == PAYMENT and entry.number not in voided]
    cleared = Roster()
    for name, numbers in paid[-1].postings if paid else ():
        cleared.accounts[name] = -numbers[BALANCE], 0, 0, 0, 0, 0
    return cleared


def tab_text(roster: Roster, entries: list[Entry], log: list[str], unit: str) -> str:
    """Empty if nobody owes anything and there is nothing else to tell."""

    def paying(tab: Roster, verb: str) -> list[str]:
        return [f"{a} {verb} {b} {money(unit, n)}" for a, b, n in payments(tab)]

    owed = [f"{name:<3} {signed(unit, amount)}" for name, amount in balances(roster)]
    sections = (
        (f"The tab after match {roster.settled}", owed),
        ("To settle up", paying(roster, "pays")),
        ("Last cleared", paying(_last_cleared(entries), "paid")),
        ("The log", log),
    )
    return "\n".join("\n  ".join([title + ":"] + rows) + "\n" for title, rows in sections if rows)
