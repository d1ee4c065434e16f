"""The records of past matches. Those of any version are read."""

import struct

from firmware import const
from firmware.game.lineup import STAKES, Seat
from firmware.game.roster import LETTERS
from firmware.storage import formats
from firmware.storage.formats import check
from firmware.storage.reader import contents, unpack_rules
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


def unpack_names(padded: bytes) -> list[str]:
    check(not padded.strip((LETTERS + "0123456789 ").encode()))
    return [padded[at : at + 3].decode().replace(" ", "") for at in range(0, len(padded), 3)]


def unpack_stakes(flags: int) -> str:
    check(flags >> 2 < len(STAKES))
    return STAKES[flags >> 2]


def unpack_lineup(version: int, players: int, data: bytes) -> tuple[list[Seat], bytes]:
    """The lineup that these bytes start with, and the bytes after it. Version 1 has none.

    Versions 2 and 3 have each person's place in the tab of the time, which is given as a guest's
    name: P1 for the first.
    """
    size = (0, 8, 2 * players, 4 * players)[version - 1]
    check(len(data) >= size)
    roles = data[max(0, size - players) : size]
    if version == 4:
        names = unpack_names(data[: 3 * players])
    elif version == 2:  # a byte a seat: the person, the bot, whether it is a bot's own, and `gone`
        names = ["" if n & 64 else "P%d" % ((n & 15) + 1) for n in data[:players]]
        roles = bytes([n >> 4 & 3 | n >> 7 << 2 | at << 3 for at, n in enumerate(data[:players])])
    else:
        names = ["" if n == 255 else "P%d" % (n + 1) for n in data[:players]]
    lineup = [Seat(name, n >> 3 & 7, n & 3, bool(n & 4)) for name, n in zip(names, roles)]
    check(len({seat.place for seat in lineup}) == len(lineup))
    check(all(len(seat.name) <= 3 and (seat.name or seat.bot) for seat in lineup))
    return lineup, data[size:]


class Record:
    """Version 1 has no `lineup`. `steps` are still packed."""

    def __init__(self, data: bytes) -> None:
        version, body = contents(formats.RECORD, data)
        self.players, self.rules = unpack_rules(body)
        self.lineup, rest = unpack_lineup(version, self.players, body[9:])
        size = 3 * (0, 8, self.players, 0)[version - 1]  # of the initials, if they come apart
        check(len(body) >= 9 and len(rest) >= size)
        self.number, flags = struct.unpack(FIELDS, body[4:9])
        check(self.number <= formats.LARGEST)
        self.cut, self.ended, self.stakes = (
            bool(flags & CUT),
            bool(flags & ENDED),
            unpack_stakes(flags),
        )
        for seat, initials in zip(self.lineup, unpack_names(rest[:size])):
            seat.name = seat.name and (initials or seat.name)
        self.steps = rest[size:]
