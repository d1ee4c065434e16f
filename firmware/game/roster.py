"""The totals of the book: what each person is up or down, and their season.

A person is a name. A regular's is up to three letters. A guest's is P and the number of their
place, for one sitting. What a guest leaves unpaid is kept under that name and their last match,
as P3#12.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    Account = tuple[int, ...]

REGULARS = 48
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
# The numbers of an account. MONEY is what was won or lost this season, whether paid or not, and
# LATEST is the number of the person's last match.
BALANCE, MATCHES, WINS, PENCILS, MONEY, LATEST = range(6)


def is_guest(name: str) -> bool:
    return name[1:].isdigit()


def has_left(name: str) -> bool:
    return "#" in name


class Roster:
    """Each attribute is stored by its name. Only `entries.apply` changes `accounts`."""

    def __init__(self) -> None:
        self.accounts: dict[str, Account] = {}
        self.settled = 0  # the number of the last match that is done with
        self.faces = [0] * 6  # how often each came up in those matches
        self.entries = 0  # the number of the last entry that these totals include
        self.season = 0  # the number of the entry that began this season
        self.volume = 0  # the book's latest file,
        self.opened = 0  # the number of the last entry before it,
        self.length = 0  # and how many of its bytes are written
        self.adopted: list[int] = []  # the checksums of earlier versions' tabs that are in the book

    def account(self, name: str) -> "Account":
        return self.accounts.get(name) or (0, 0, 0, 0, 0, 0)

    def balance(self, name: str) -> int:
        return self.account(name)[BALANCE]
