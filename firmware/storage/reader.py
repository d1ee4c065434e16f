"""Reads the parts that the stored files share, which `formats` writes."""

import struct
from binascii import crc32

from engine import Rules
from engine.rules import MAX_ANTE, MAX_PLAYERS, MIN_PLAYERS, PARITIES
from firmware.storage.formats import RULES, check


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
