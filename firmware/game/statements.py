"""Finds entries in the book, newest first."""

from firmware.game.entries import GUEST, MOVE, NOTE, OPENING, VOID, Entry
from firmware.game.roster import has_left
from firmware.storage import fields, losses, volumes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.disk import Disk
    from firmware.game.table import Table

    # For a name of the past: who has its account now, and whether its season went with that.
    Heirs = dict[str, tuple[str, bool]]


def _backwards(disk: "Disk", name: str) -> "Iterator[bytes]":
    """Each line with its end, from the last. The file may be far too large to hold."""
    at, rest = disk.size(name), b""
    while at > 0:
        size = (at - 1) % volumes.PIECE + 1
        at -= size
        lines = (disk.read_part(name, at, size) + rest[: volumes.LONGEST]).split(b"\n")
        rest = lines.pop(0) if at else b""
        for line in lines[::-1]:
            if line:
                yield line + b"\n"


def _newest_first(table: "Table", words: list[bytes]) -> "Iterator[Entry]":
    """The entries whose lines hold any of the words, which may be changed on the way."""
    disk, volume = table.save.disk, table.roster.volume
    oldest = max(1, volume - fields.VOLUMES + 1)
    for number in range(volume, oldest - 1, -1):
        for line in _backwards(disk, fields.book_file(number)):
            for word in words:
                if word in line:
                    break
            else:
                continue
            try:
                entry = volumes.unpack(line)
            except ValueError:
                continue  # the volume's first line, or damage, which `doctor` names
            if number == oldest or entry.kind != OPENING or entry.ref:
                yield entry
        disk.close(fields.book_file(number))


def whole(table: "Table") -> "Iterator[Entry]":
    """Every entry, newest first, and then the lines of earlier versions' logs as notes."""
    yield from _newest_first(table, [b"\t"])
    more = ""
    for name in reversed(losses.OLD_LOGS):
        for line in _backwards(table.save.disk, name):
            more = losses.printable(line) + more
            if line[0] != 32:  # a line that starts with a space carries on the one before it
                yield Entry(NOTE, more.partition(": ")[2][:22], (), more)
                more = ""
        table.save.disk.close(name)


def _word(name: str) -> bytes:
    """How a line's postings spell this name."""
    return (" %s," % name).encode()


def statement(table: "Table", name: str) -> "Iterator[Entry]":
    """A person's entries, newest first, each with only their postings under whatever name.

    Its amounts add up to their balance. A move has none, as the entries behind it follow.
    """
    words = [_word(name)]
    for entry in _newest_first(table, words):
        ours = [each for each in entry.postings if _word(each[0]) in words]
        if entry.kind in (MOVE, GUEST):
            old, new = [_word(each[0]) for each in entry.postings]
            if new not in words:  # before this, the name was someone else's
                words[:] = [word for word in words if word != old]
                if not words:
                    return
                continue
            words.append(old)
        elif not ours:
            continue
        entry.postings = [] if entry.kind in (MOVE, GUEST) else ours
        yield entry


def find(table: "Table", number: int) -> "tuple[Entry | None, int, Heirs]":
    """The entry, the number of any that voids it, and what its names have become since."""
    voided = 0
    names: Heirs = {}
    words = [("\t%s\t" % word).encode() for word in (number, MOVE, GUEST)]
    for entry in _newest_first(table, words):
        if entry.number == number:
            return entry, voided, names
        if entry.kind in (MOVE, GUEST):
            (old, _), (new, _) = entry.postings
            heir, has_season = names.get(new, (new, True))
            names[old] = heir, has_season and not has_left(new)
        elif entry.kind == VOID and entry.ref == number:
            voided = entry.number
    return None, 0, names
