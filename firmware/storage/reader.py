"""Reads the parts that the stored files share, and the records of past matches."""

import struct
from binascii import crc32

from engine import Rules
from engine.rules import MAX_ANTE, MAX_PLAYERS, MIN_PLAYERS, PARITIES
from firmware.game.lineup import STAKES, Seat
from firmware.game.roster import LETTERS
from firmware.storage import formats
from firmware.storage.formats import RULES, check
from firmware.storage.records import CUT, FIELDS
from firmware.storage.saved_match import ENDED


class Newer(ValueError):
    """The file is sound, but a later release wrote it."""


def state_of(error: ValueError) -> str:
    return "from a newer version" if isinstance(error, Newer) else "damaged"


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
    """A past match, in any version. Version 1 has no `lineup`. `steps` are still packed."""

    def __init__(self, data: bytes) -> None:
        version, body = contents(formats.RECORD, data)
        self.players, self.rules = unpack_rules(body)
        self.lineup, rest = unpack_lineup(version, self.players, body[9:])
        size = 3 * (0, 8, self.players, 0)[version - 1]  # of the initials, if they come apart
        check(len(body) >= 9 and len(rest) >= size)
        self.number, flags = struct.unpack(FIELDS, body[4:9])
        check(self.number <= formats.LARGEST)
        self.cut, self.ended = bool(flags & CUT), bool(flags & ENDED)
        self.stakes = unpack_stakes(flags)
        for seat, initials in zip(self.lineup, unpack_names(rest[:size])):
            seat.name = seat.name and (initials or seat.name)
        self.steps = rest[size:]
