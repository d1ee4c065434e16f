"""What the stored files share: a kind and a version at the start, and a checksum at the end.

Whatever reads one raises ValueError if anything is amiss.
"""

import struct
from binascii import crc32

from engine import Rules
from engine.rules import MAX_ANTE, MAX_PLAYERS, MIN_PLAYERS, PARITIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

# The first two bytes of each kind of file: its letter, and the version that is written now.
MATCH = b"M\x04"
RECORD = b"R\x04"
SETTINGS = b"S\x04"
TAB = b"T\x02"
WIRING = b"W\x02"

RULES = "<BHB"  # players, ante, the other house rules
LARGEST = 999_999_999  # of any count, so that play cannot take it past the width of its field


def checksummed(kind: bytes, pieces: "Iterable[bytes]") -> "Iterator[bytes]":
    """A file, a piece at a time: the heap may have no room for the whole of it."""
    crc = crc32(kind)
    yield kind
    for piece in pieces:
        crc = crc32(piece, crc)
        yield piece
    yield struct.pack("<I", crc)


def pack_rules(players: int, rules: Rules) -> bytes:
    flags = PARITIES.index(rules.parity) | rules.lone_keep << 2 | rules.early_tie << 3
    flags |= rules.real_dice << 4 | rules.short << 5
    return struct.pack(RULES, players, rules.ante, flags)


class Newer(ValueError):
    """The file is sound, but a later release wrote it."""


def state_of(error: ValueError) -> str:
    return "from a newer version" if isinstance(error, Newer) else "damaged"


def check(sound: object) -> None:
    if not sound:
        raise ValueError("damaged")


def contents(kind: bytes, data: bytes) -> tuple[int, bytes]:
    """A file's version, and what lies between that and its checksum."""
    check(len(data) >= 6 and data[0] == kind[0] and data[1])
    check(struct.pack("<I", crc32(memoryview(data)[:-4])) == data[-4:])
    if data[1] > kind[1]:
        raise Newer("newer")
    return data[1], data[2:-4]


def unpack_rules(data: bytes) -> tuple[int, Rules]:
    """From the first four bytes."""
    check(len(data) >= 4)
    players, ante, flags = struct.unpack(RULES, data[:4])
    check(MIN_PLAYERS <= players <= MAX_PLAYERS and flags & 3 != 3 and flags < 64)
    check(ante <= MAX_ANTE)
    return players, Rules(ante, PARITIES[flags & 3], *[bool(flags & n) for n in (4, 8, 16, 32)])
