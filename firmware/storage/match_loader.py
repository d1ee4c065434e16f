"""Finds the saved match on the flash, in any version."""

import struct

from engine.steps import LEAVE
from firmware.game import seating
from firmware.storage import formats, journal
from firmware.storage.formats import check
from firmware.storage.reader import contents, unpack_lineup, unpack_rules, unpack_stakes
from firmware.storage.saved_match import (
    ENDED,
    FIELDS,
    MATCH_FILE,
    MAY_TAKE_BACK,
    SLOT_BYTES,
    STEPS_FILE,
    forget,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.drivers.disk import Disk
    from firmware.game.settings import Settings
    from firmware.storage.saved_match import Save


def find(disk: "Disk") -> "bytes | None":
    """The packed match that is waiting to be resumed, if there is one."""
    slot = disk.read_part(MATCH_FILE, 0, SLOT_BYTES)
    if slot and slot[0]:
        return slot[1 : 1 + slot[0]]
    # The first release kept both files one folder up. Its `match` serves until the next save.
    data = disk.read("match")
    if data is not None:
        disk.rename("steps", STEPS_FILE)
    return data


def load(save: "Save", data: bytes, settings: "Settings", names: "Sequence[str]" = ()) -> int:
    """Make a packed match ready to be rebuilt. Versions 2 and 3 need the `names` of their tab.

    Returns the mask of leavers that version 1 kept in place of the flags, for `add_leavers`.
    """
    version, body = contents(formats.MATCH, data)
    players, rules = unpack_rules(body)
    fields, bits = (FIELDS, 3) if version > 3 else ("<IBBII", 1)  # of each count of looks
    end = 4 + struct.calcsize(fields)
    lineup, recent = unpack_lineup(version, players, body[end:])
    check(len(body) >= end)
    for seat in lineup:
        if version < 4 and seat.name:
            check(int(seat.name[1:]) <= len(names))
            seat.name = names[int(seat.name[1:]) - 1]
    number, looks, flags, archived, archived_crc = struct.unpack(fields, body[4:end])
    check(number <= formats.LARGEST)
    save.start(number, players, rules, lineup or seating.lineup(settings, players))
    save.looks = [looks >> bits * seat & (1 << bits) - 1 for seat in range(8)]
    save.archived, save.archived_crc, save.recent = archived, archived_crc, recent
    if version == 1:
        return int(flags)
    save.may_take_back, save.ended = bool(flags & MAY_TAKE_BACK), bool(flags & ENDED)
    save.stakes = unpack_stakes(flags)
    return 0


def add_leavers(save: "Save", leavers: int) -> None:
    """Make them steps. They are written with the next save, so a cut before it loses nothing."""
    for seat in range(save.match.players):
        if leavers >> seat & 1:
            save.lineup[seat].gone = True
            try:
                save.apply((LEAVE, seat))
            except ValueError:
                continue  # it is out already, or the last one in
            save.recent += journal.pack((LEAVE, seat))


def set_aside(disk: "Disk") -> None:
    """Keep a match that cannot be used, as two files that a later version can take up."""
    if data := find(disk):
        disk.write("match.aside", [data])
    disk.set_aside(STEPS_FILE)
    forget(disk)
