"""What the stored files share: a kind and a version at the start, and a checksum at the end.

Whatever reads one raises ValueError if anything is amiss.
"""

import struct
from binascii import crc32

from engine.rules import PARITIES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from engine import Rules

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


def pack_rules(players: int, rules: "Rules") -> bytes:
    flags = PARITIES.index(rules.parity) | rules.lone_keep << 2 | rules.early_tie << 3
    flags |= rules.real_dice << 4 | rules.short << 5
    return struct.pack(RULES, players, rules.ante, flags)


def check(sound: object) -> None:
    if not sound:
        raise ValueError("damaged")
