"""The book's files. Each volume opens with every account, so the oldest can simply be dropped.

An entry is a line of fields with tabs between them, after the CRC-32 of the rest. A volume's first
line has the totals' other attributes, as JSON.
"""

import json
from binascii import crc32

from firmware.game.entries import OPENING, Entry, posting
from firmware.game.roster import LETTERS
from firmware.storage.formats import LARGEST, check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.roster import Roster

ENTRIES = 200  # in a full volume
PIECE = 256  # bytes to read at a time
LONGEST = 1500  # bytes of a line


def _sealed(text: str) -> bytes:
    return ("%08x\t%s\n" % (crc32(text.encode()), text)).encode()


def unsealed(line: bytes) -> str:
    check(line[:9] == ("%08x\t" % crc32(line[9:-1])).encode())
    return line[9:-1].decode()


def check_name(name: str) -> None:
    check(0 < len(name) < 14 and not name.strip(LETTERS + "0123456789#@"))


def pack(entry: Entry) -> bytes:
    postings = ""
    for name, numbers in entry.postings:
        postings += " %s,%s" % (name, ",".join([str(n or "") for n in numbers]).rstrip(","))
    head = entry.number, entry.kind, entry.match, entry.ref, entry.ante
    return _sealed(
        "%d\t%s\t%d\t%d\t%d\t%s\t%s\t%s" % (head + (entry.title, entry.detail, postings))
    )


def unpack(line: bytes) -> Entry:
    """Raises ValueError."""
    number, kind, match, ref, ante, title, detail, words = unsealed(line).split("\t")
    postings = []
    for word in words.split():
        name, *numbers = word.split(",")
        check_name(name)
        postings.append(posting(name, *[int(n or 0) for n in numbers]))
    entry = Entry(kind, title, postings, detail, int(ref))
    entry.number, entry.match, entry.ante = int(number), int(match), int(ante)
    check(0 <= entry.number <= LARGEST and 0 <= entry.match <= LARGEST)
    return entry


def opening(roster: "Roster") -> list[bytes]:
    """Begins the next volume, and returns its first lines."""
    roster.volume, roster.opened, roster.length = roster.volume + 1, roster.entries, 0
    head = (
        roster.volume,
        roster.entries,
        roster.settled,
        roster.season,
        roster.faces,
        roster.adopted,
    )
    lines = [_sealed(json.dumps(head))]
    for name in sorted(roster.accounts):
        entry = Entry(OPENING, "Brought forward", [(name, roster.accounts[name])])
        entry.number, entry.match = roster.entries, roster.settled
        lines.append(pack(entry))
    return lines
