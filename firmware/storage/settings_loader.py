"""Reads the settings and the tab, in any version.

What a file lacks keeps its default, and a short list is filled up from its default. A name that
this release does not know is carried along.
"""

import json

from engine.rules import MAX_ANTE, MAX_PLAYERS, MIN_PLAYERS, PARITIES
from firmware.game.lineup import BEST_BOT
from firmware.game.roster import LETTERS, PEOPLE, Roster
from firmware.game.settings import Settings
from firmware.storage import fields, formats, logbook, old_formats
from firmware.storage.fields import COPY_FILE, SETTINGS_FILE, TAB_FILE
from firmware.storage.formats import check
from firmware.storage.records import RECORDS, Record, file_name
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.drivers.disk import Disk

    Reader = Callable[[str], bytes | None]


def _like(default: object, value: object) -> object:
    """The value, if it is of the default's type."""
    check(type(value) is type(default))
    if isinstance(default, list) and isinstance(value, list):
        check(len(value) <= len(default))
        default[: len(value)] = [_like(*pair) for pair in zip(default, value)]
        return default
    check(not isinstance(value, int) or abs(value) <= formats.LARGEST)
    return value


def _fill(thing: object, body: bytes) -> None:
    values = json.loads(body)
    check(isinstance(values, dict))
    for name, value in values.items():
        setattr(thing, name, _like(getattr(thing, name), value) if hasattr(thing, name) else value)


def unpack_settings(data: bytes) -> "tuple[Settings, Roster | None]":
    """And the tab, from a version that held it."""
    version, body = formats.contents(formats.SETTINGS, data)
    settings, roster = Settings(), None
    if version < 3:
        settings, roster = old_formats.unpack_settings(version, body)
    else:
        _fill(settings, body)
    check(MIN_PLAYERS <= settings.players <= MAX_PLAYERS)
    check(len({person for person in settings.seats if 0 <= person < PEOPLE}) == MAX_PLAYERS)
    check(sorted(settings.places) == list(range(MAX_PLAYERS)))
    check(all(0 <= level <= BEST_BOT for level in settings.bots))
    check(0 <= settings.ante <= MAX_ANTE and settings.parity in PARITIES)
    check(0 <= settings.brightness < len(theme.LEVELS))
    check(0 <= settings.volume < len(theme.VOLUMES))
    return settings, roster


def unpack_tab(data: bytes) -> Roster:
    roster = Roster()
    _fill(roster, formats.contents(formats.TAB, data)[1])
    check(min(roster.faces + roster.latest + [roster.settled]) >= 0)
    for initials in roster.initials:
        check(len(initials) <= 3 and all(chr(code) in LETTERS for code in initials.encode()))
    return roster


class Stored:
    """What a tower's files hold. `read` gives a file's bytes, or None if it is missing.

    faults     "damaged", "missing" or "from a newer version", by the name of each such file
    checksums  those of the files that were sound
    has_tab    whether any copy of the tab was sound
    outdated   whether the files should be written again at once
    """

    def __init__(self, read: "Reader", first_ante: int = 5) -> None:
        self.settings, old = Settings(first_ante), None
        self.faults: dict[str, str] = {}
        self.checksums: dict[str, bytes] = {}
        roster = None
        for name in (SETTINGS_FILE, TAB_FILE, COPY_FILE):
            data = read(name)
            try:
                if data is None:
                    continue
                if name == SETTINGS_FILE:
                    self.settings, old = unpack_settings(data)
                elif roster:
                    formats.contents(formats.TAB, data)
                else:
                    roster = unpack_tab(data)
                self.checksums[name] = data[-4:]
            except ValueError as error:
                self.faults[name] = formats.state_of(error)
        self.has_tab = bool(roster or old)
        self.roster = roster or old or _after_the_records(read)
        for name in (SETTINGS_FILE, TAB_FILE, COPY_FILE):
            # Until a match is settled, or old files are converted, one may be yet to be written.
            if self.roster.settled and not old and name not in self.checksums:
                self.faults.setdefault(name, "missing")
        stale = self.checksums.get(TAB_FILE) != self.checksums.get(COPY_FILE)
        self.outdated = bool(old or stale or self.faults)

    def losses(self) -> list[str]:
        """A sentence for each fault."""
        faults, found = self.faults, []
        if SETTINGS_FILE in faults:
            then = "are reset" if self.has_tab else "are reset, with the tab"
            found.append("The settings were %s, and %s." % (faults[SETTINGS_FILE], then))
        if TAB_FILE in faults or COPY_FILE in faults:
            which = "The tab" if TAB_FILE in faults else "The tab's copy"
            then = "The other copy is whole: no money is lost" if self.has_tab else "It is lost"
            found.append(
                "%s was %s. %s." % (which, faults.get(TAB_FILE) or faults[COPY_FILE], then)
            )
        return found


def _after_the_records(read: "Reader") -> Roster:
    """A blank roster. Its matches are numbered on from the records, so the oldest goes first."""
    roster = Roster()
    for slot in range(RECORDS):
        try:
            roster.settled = max(roster.settled, Record(read(file_name(slot)) or b"").number)
        except ValueError:
            continue
    return roster


def load(disk: "Disk", first_ante: int) -> Stored:
    """Also notes any loss, sets aside what cannot be used, and mends what it can."""
    stored = Stored(disk.read, first_ante)
    disk.checksums.update(stored.checksums)
    logbook.note_losses(disk, stored.losses())
    for name in stored.faults:
        disk.set_aside(name)
    if stored.outdated:
        fields.store(disk, stored.settings, stored.roster)
    if not disk.exists(fields.RESERVE_FILE):
        fields.reserve(disk)
    return stored
