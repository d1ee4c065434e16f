"""Versions 1 and 2 of `settings`, which had fixed layouts and held the tab too."""

import struct

from firmware.game.roster import Roster
from firmware.game.settings import Settings
from firmware.storage import formats
from firmware.storage.formats import check
from firmware.storage.records import unpack_initials

_LAYOUTS = ("<5B24s8s8i6II", "<5B8s16s48s16i16i6III")


def unpack_settings(version: int, body: bytes) -> tuple[Settings, Roster]:
    settings, roster, layout = Settings(), Roster(), _LAYOUTS[version - 1]
    settings.players, settings.rules = formats.unpack_rules(body)
    check(len(body) == 4 + struct.calcsize(layout))
    fields = list(struct.unpack(layout, body[4:]))
    check(all(abs(field) <= formats.LARGEST for field in fields if isinstance(field, int)))
    settings.brightness, settings.volume = fields[:2]
    settings.quick, settings.coach, settings.explain = [bool(flag) for flag in fields[2:5]]
    if version == 1:  # the tab belonged to the seats, so each seat becomes a person
        roster.initials[:8], settings.bots = unpack_initials(fields[5]), list(fields[6])
        roster.balances[:8], roster.faces, roster.settled = fields[7:15], fields[15:21], fields[21]
    else:
        settings.bots, settings.seats = list(fields[5]), list(fields[6][:8])
        roster.initials[:16] = unpack_initials(fields[7])
        roster.balances[:16], roster.cleared[:16] = fields[8:24], fields[24:40]
        roster.faces, roster.settled, settings.explained = fields[40:46], fields[46], fields[47]
    return settings, roster
