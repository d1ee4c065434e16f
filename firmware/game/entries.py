"""The entries of the book, and what each does to the totals. An entry is never changed."""

from firmware import const
from firmware.game.lineup import STAKES
from firmware.game.roster import BALANCE, LATEST, has_left, is_guest

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.game.roster import Roster

    # A name, and what to add to its account. In a result, LATEST is the finishing place.
    Posting = tuple[str, tuple[int, ...]]

# The kinds of entry. That of a result is its match's stakes.
OPENING = "opening"  # an account as a volume begins; or, with a `ref`, from an earlier version
PAYMENT = "payment"
VOID = "void"  # takes back the entry `ref`
MOVE = "move"  # the first name's account becomes the second's: a renaming, merge or removal
GUEST = "guest"  # the same, for a guest whose sitting is over
SEASON = "season"
RULING = "ruling"  # such as the end of a match, or a leaver
ABANDONED = "abandoned"  # the end of a match that was found unfinished
RAISE = "raise"  # of the stakes, above the owner's
NOTE = "note"

_MOST_ACCOUNTS = const(56)  # before a table's guests are added
_OLDER_GUESTS = "OLD#"


class Entry:
    """`title` says what it is in a few words, and `detail` may say more."""

    number = match = ante = 0  # the book fills in the first two

    def __init__(
        self,
        kind: str,
        title: str,
        postings: "Sequence[Posting]" = (),
        detail: str = "",
        ref: int = 0,
    ) -> None:
        self.kind, self.title, self.postings = kind, title, postings
        self.detail, self.ref = detail, ref


def posting(name: str, *numbers: int) -> "Posting":
    return name, (numbers + (0, 0, 0, 0, 0, 0))[:6]


def _add(roster: "Roster", name: str, numbers: "Sequence[int]", latest: int) -> None:
    """Someone who has left has no season, and no account once they are even."""
    old = roster.account(name)
    new = [old[at] + numbers[at] for at in range(LATEST)] + [max(old[LATEST], latest)]
    if has_left(name):
        new[BALANCE + 1 : LATEST] = [0, 0, 0, 0]
    roster.accounts[name] = tuple(new)
    if has_left(name) and not new[BALANCE]:
        roster.accounts.pop(name)


def apply(entry: Entry, roster: "Roster", seats: list[str]) -> None:
    """`seats` are the names at the table, which follow their accounts."""
    kind, roster.entries = entry.kind, entry.number
    if kind in (MOVE, GUEST):
        (old, _), (new, _) = entry.postings
        account = roster.account(old)
        roster.accounts.pop(old, None)
        _add(roster, new, account, account[LATEST])
        if old in seats:
            seats[seats.index(old)] = "" if has_left(new) or new in seats else new
    elif kind == SEASON:
        roster.season = entry.number
        for name, account in list(roster.accounts.items()):
            roster.accounts[name] = account[BALANCE], 0, 0, 0, 0, account[LATEST]
    else:
        played = entry.match if kind in STAKES and not entry.ref else 0
        roster.settled = max(roster.settled, played)
        for name, numbers in entry.postings:
            if name[0] != "@":  # a bot's own seat
                _add(roster, name, numbers, numbers[LATEST] if kind == OPENING else played)
        if kind == OPENING and entry.ref and entry.ref not in roster.adopted:
            roster.adopted.append(entry.ref)


def move(roster: "Roster", old: str, new: str, kind: str = MOVE) -> Entry:
    amount = roster.balance(old)
    return Entry(kind, "%s is now %s" % (old, new), [posting(old, -amount), posting(new, amount)])


def leave(roster: "Roster", name: str, kind: str = MOVE) -> Entry:
    return move(roster, name, "%s#%d" % (name, roster.account(name)[LATEST]), kind)


def guests_leave(roster: "Roster", names: "Sequence[str]") -> list[Entry]:
    """For those of these names that a guest has had. If room is short, the oldest share one."""
    going = [name for name in sorted(names) if is_guest(name) and name in roster.accounts]
    left = [name for name in roster.accounts if has_left(name) and name != _OLDER_GUESTS]
    oldest = sorted([(roster.account(name)[LATEST], name) for name in left])
    shared = oldest[: max(0, len(roster.accounts) - _MOST_ACCOUNTS)] if going else []
    pooled = [move(roster, name, _OLDER_GUESTS, GUEST) for _, name in shared]
    return pooled + [leave(roster, name, GUEST) for name in going]
