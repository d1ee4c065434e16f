"""The tab of the versions before the book, and the first two `settings`, which held it."""

import struct

from firmware.game.entries import OPENING, PAYMENT, Entry, posting
from firmware.game.settings import Settings
from firmware.storage import formats
from firmware.storage.formats import check
from firmware.storage.reader import unpack_names, unpack_rules

COPY_FILE = "tab.copy"
PEOPLE = 48
_LAYOUTS = ("<5B24s8s8i6II", "<5B8s16s48s16i16i6III")


class OldTab:
    """A person was a place in these lists. `cleared` is the last payment, which could be undone."""

    def __init__(self) -> None:
        self.initials = [""] * PEOPLE
        self.balances, self.cleared, self.latest = [0] * PEOPLE, [0] * PEOPLE, [0] * PEOPLE
        self.matches, self.wins = [0] * PEOPLE, [0] * PEOPLE
        self.pencils, self.money = [0] * PEOPLE, [0] * PEOPLE
        self.settled, self.faces = 0, [0] * 6

    def names(self) -> list[str]:
        return [initials or "P%d" % (at + 1) for at, initials in enumerate(self.initials)]

    def entries(self, checksum: int) -> list[Entry]:
        """The accounts as they were before the last payment, and then that, which can be voided."""
        found, paid = [], []
        columns = self.matches, self.wins, self.pencils, self.money, self.latest
        for at, name in enumerate(self.names()):
            numbers = [self.balances[at] + self.cleared[at]] + [column[at] for column in columns]
            if any(numbers) or self.initials[at]:
                found.append(
                    Entry(OPENING, "Brought forward", [posting(name, *numbers)], "", checksum)
                )
            if self.cleared[at]:
                paid.append(posting(name, -self.cleared[at]))
        return found + [Entry(PAYMENT, "The last payment", paid)] * bool(paid)


def unpack_settings(version: int, body: bytes) -> tuple[Settings, list[int], OldTab]:
    """Also who had each seat."""
    settings, seats, tab, layout = Settings(), list(range(8)), OldTab(), _LAYOUTS[version - 1]
    settings.players, settings.rules = unpack_rules(body)
    check(len(body) == 4 + struct.calcsize(layout))
    fields = list(struct.unpack(layout, body[4:]))
    check(all(abs(field) <= formats.LARGEST for field in fields if isinstance(field, int)))
    settings.brightness, settings.volume = fields[:2]
    settings.quick, settings.coach, settings.explain = [bool(flag) for flag in fields[2:5]]
    if version == 1:  # the tab belonged to the seats, so each seat becomes a person
        tab.initials[:8], settings.bots = unpack_names(fields[5]), list(fields[6])
        tab.balances[:8], tab.faces, tab.settled = fields[7:15], fields[15:21], fields[21]
    else:
        settings.bots, seats = list(fields[5]), list(fields[6][:8])
        tab.initials[:16] = unpack_names(fields[7])
        tab.balances[:16], tab.cleared[:16] = fields[8:24], fields[24:40]
        tab.faces, tab.settled, settings.explained = fields[40:46], fields[46], fields[47]
    return settings, seats, tab
