"""What follows from the totals: who pays whom, who leads, and whom the tower knows."""

from firmware.game.roster import LATEST, MATCHES, MONEY, PENCILS, WINS, has_left

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.roster import Roster


def payments(roster: "Roster") -> list[tuple[str, str, int]]:
    """Who pays whom how much, in fewer payments than there are balances.

    Debtors and creditors meet in a fixed order, so making one payment leaves the others as they
    are. That order keeps together the guests who left after one match.
    """
    order = sorted(
        [(each[LATEST] * has_left(name), name) for name, each in roster.accounts.items()]
    )
    payees = [name for _, name in order if roster.balance(name) > 0]
    found, payee, due = [], "", 0
    for _, payer in order:
        debt = -roster.balance(payer)
        while debt > 0 and (due or payees):
            if not due:
                payee = payees.pop(0)
                due = roster.balance(payee)
            amount = min(debt, due)
            found.append((payer, payee, amount))
            debt, due = debt - amount, due - amount
    return found


def standings(roster: "Roster") -> list[tuple[int, str]]:
    """The place and name of each who has played this season. Those who tie share their place.

    They go by wins, then by money, then by fewer pencils.
    """
    accounts = [each for each in roster.accounts.items() if each[1][MATCHES] > 0]
    ranked = sorted([(-each[WINS], -each[MONEY], each[PENCILS], name) for name, each in accounts])
    found: list[tuple[int, str]] = []
    for at, (*score, name) in enumerate(ranked):
        tied = at and tuple(score) == ranked[at - 1][:3]
        found.append((found[-1][0] if tied else at + 1, name))
    return found


def known(roster: "Roster") -> list[str]:
    """Everyone who has an account, with the latest players first."""
    return [
        name
        for _, name in sorted([(-each[LATEST], name) for name, each in roster.accounts.items()])
    ]
