"""A tower's whole book, and what is wrong with it. The site and the soak run this on MicroPython.

Each volume is added up from its own opening, and must come to the next one's opening, or else to
the totals. So damage to one volume casts no doubt on another.
"""

from firmware.game.entries import OPENING, apply
from firmware.game.roster import Roster
from firmware.storage import book_loader, volumes
from firmware.storage.fields import VOLUMES, book_file

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.game.entries import Entry
    from firmware.storage.settings_loader import Reader, Stored


def entries(read: "Reader", stored: "Stored") -> "list[Entry]":
    """All that can be read, oldest first. Only the oldest volume's openings are among them."""
    found: list[Entry] = []
    for volume in _volumes(read, stored):
        found += volume.entries if found else volume.openings + volume.entries
    return found


def faults(read: "Reader", stored: "Stored") -> list[str]:
    """A sentence for each."""
    damage, sums = _audit(read, stored)
    return damage + sums


def bad_sums(read: "Reader", stored: "Stored") -> list[str]:
    """Those of the faults that are in lines and totals which are themselves whole."""
    return _audit(read, stored)[1]


def excess(roster: Roster) -> int:
    """What the balances add up to, which should be 0."""
    return sum([roster.balance(name) for name in roster.accounts])


class _Volume:
    """`start` and `end` are the totals before and after its entries. They need a `head`."""

    def __init__(self, name: str, number: int, data: "bytes | None") -> None:
        self.start, self.end = Roster(), Roster()
        self.openings: list[Entry] = []
        self.entries: list[Entry] = []
        text = data or b""
        self.head = book_loader.begin(lambda _, at, size: text[at : at + size], number, self.start)
        if data is None or (self.head and self.start.volume != number):
            self.head, self.damage = False, [f"{name} is missing."]
            return
        lines = text.split(b"\n")
        bad = [] if self.head else [1]
        for at in range(1, len(lines) - (not lines[-1])):
            try:
                self._add(volumes.unpack(lines[at] + b"\n"))
            except ValueError:
                bad.append(at + 1)
        more = f", and at {len(bad) - 1} more" * (len(bad) > 1)
        self.damage = [f"{name} is damaged at line {bad[0]}{more}."] if bad else []

    def _add(self, entry: "Entry") -> None:
        apply(entry, self.end, [])
        if entry.kind == OPENING and not entry.ref:
            apply(entry, self.start, [])
            self.openings.append(entry)
        else:
            self.entries.append(entry)


def _volumes(read: "Reader", stored: "Stored") -> "Iterator[_Volume]":
    latest, length = stored.roster.volume, stored.roster.length
    for number in range(max(1, latest - VOLUMES + 1), latest + 1):
        name = book_file(number)
        data = read(name)
        if number == latest:
            data = (data or b"")[:length] + b"".join(stored.unwritten)
        yield _Volume(name, number, data)


def _audit(read: "Reader", stored: "Stored") -> tuple[list[str], list[str]]:
    damage: list[str] = []
    sums: list[str] = []

    def close(volume: _Volume, totals: Roster, is_whole: bool) -> None:
        gaps = _gaps(volume, totals.entries) if volume.head else []
        damage.extend(gaps)
        ours, theirs = volume.end.accounts, totals.accounts
        wrong = [name for name in sorted(ours | theirs) if ours.get(name) != theirs.get(name)]
        if wrong and is_whole and not (gaps or volume.damage):
            which = f"The entries up to {totals.entries}"
            sums.append(f"{which} do not add up to the totals of {', '.join(wrong)}.")

    last = None
    for volume in _volumes(read, stored):
        if last and volume.head:
            close(last, volume.start, not volume.damage)
        damage += volume.damage
        last = volume
    if last:
        close(last, stored.roster, True)
    if total := excess(stored.roster):
        sums.append(f"The balances add up to {total}, not to zero.")
    return damage, sums


def _gaps(volume: _Volume, last: int) -> list[str]:
    found, due = [], volume.start.opened + 1
    for number in [entry.number for entry in volume.entries] + [last + 1]:
        if number < due:
            found.append(f"Entry {min(number, last)} is out of order.")
        elif number > due:
            which = f"entry {due}" if number == due + 1 else f"entries {due} to {number - 1}"
            found.append(f"The book lacks {which}.")
        due = number + 1
    return found
