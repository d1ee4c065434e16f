"""Writes the records of past matches. `reader` reads them."""

import struct

from firmware import const
from firmware.game.lineup import STAKES
from firmware.storage import formats
from firmware.storage.saved_match import ENDED, pack_lineup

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


def _pieces(save: "Save") -> "Iterator[bytes]":
    size = min(save.length, _MOST_BYTES)
    flags = ENDED * save.ended | CUT * (size < save.length) | STAKES.index(save.stakes) << 2
    yield formats.pack_rules(save.match.players, save.match.rules)
    yield struct.pack(FIELDS, save.number, flags)
    yield pack_lineup(save.lineup)
    for at in range(0, size, _PIECE):
        yield save.steps(at, min(_PIECE, size - at))


def write(save: "Save") -> None:
    save.disk.write(file_name(save.number), formats.checksummed(formats.RECORD, _pieces(save)))
