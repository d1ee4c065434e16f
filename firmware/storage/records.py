"""The records of past matches. Those of any version are read."""

import struct

from firmware import const
from firmware.game.roster import LETTERS
from firmware.storage import formats
from firmware.storage.formats import check
from firmware.storage.saved_match import ENDED, pack_lineup, unpack_lineup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.storage.saved_match import Save

RECORDS = 20
FIELDS = "<IB"  # number, flags
CUT = 1  # a flag, beside ENDED
_MOST_BYTES = const(8000)  # of steps: ten times what a match of eight usually takes
_PIECE = const(256)


def file_name(number: int) -> str:
    return "record%02d" % (number % RECORDS)


def _pieces(save: "Save", initials: list[str]) -> "Iterator[bytes]":
    size = min(save.length, _MOST_BYTES)
    yield formats.pack_rules(save.match.players, save.match.rules)
    yield struct.pack(FIELDS, save.number, ENDED * save.ended | CUT * (size < save.length))
    yield pack_lineup(save.lineup)
    yield "".join([(name + "   ")[:3] for name in initials]).encode()
    for at in range(0, size, _PIECE):
        yield save.steps(at, min(_PIECE, size - at))


def write(save: "Save", initials: list[str]) -> None:
    """`initials` are by seat."""
    pieces = formats.checksummed(formats.RECORD, _pieces(save, initials))
    save.disk.write(file_name(save.number), pieces)


def unpack_initials(padded: bytes) -> list[str]:
    check(all(chr(code) in LETTERS + " " for code in padded))
    return [padded[at : at + 3].decode().replace(" ", "") for at in range(0, len(padded), 3)]


class Record:
    """`lineup` and `initials` are by seat, and version 1 has neither. `steps` are still packed."""

    def __init__(self, data: bytes) -> None:
        version, body = formats.contents(formats.RECORD, data)
        self.players, self.rules = formats.unpack_rules(body)
        self.lineup, rest = unpack_lineup(version, self.players, body[9:])
        size = 3 * (0, 8, self.players)[version - 1]
        check(len(body) >= 9 and len(rest) >= size)
        self.number, flags = struct.unpack(FIELDS, body[4:9])
        check(self.number <= formats.LARGEST)
        self.cut, self.ended = bool(flags & CUT), bool(flags & ENDED)
        self.initials, self.steps = unpack_initials(rest[:size])[: self.players], rest[size:]
