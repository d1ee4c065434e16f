"""Reads the settings and the book's totals, in any version.

What a file lacks keeps its default, and a short list is filled up from its default. A name that
this release does not know is carried along.
"""

import json

from engine.rules import MAX_ANTE, MAX_PLAYERS, MIN_PLAYERS, PARITIES
from firmware import const
from firmware.game import seating
from firmware.game.entries import Entry, apply, guests_leave
from firmware.game.lineup import BEST_BOT, STAKES
from firmware.game.roster import LETTERS, Roster
from firmware.game.settings import Settings
from firmware.storage import (
    book_loader,
    fields,
    formats,
    losses,
    match_loader,
    old_formats,
    volumes,
)
from firmware.storage.fields import SETTINGS_FILE, TAB_FILE
from firmware.storage.formats import check
from firmware.storage.old_formats import COPY_FILE, PEOPLE, OldTab
from firmware.storage.reader import Record, contents, state_of, unpack_names
from firmware.storage.records import RECORDS, file_name
from firmware.storage.saved_match import Save
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.drivers.disk import Disk

    Reader = Callable[[str], bytes | None]

BOOK = "book"
_LARGEST_BYTES = const(8000)  # twice what either file comes to, and all that the start has room for


def _like(default: object, value: object) -> object:
    """The value, if it is of the default's type."""
    check(type(value) is type(default))
    if isinstance(default, list) and isinstance(value, list) and default:
        check(len(value) <= len(default))
        default[: len(value)] = [_like(*pair) for pair in zip(default, value)]
        return default
    check(not isinstance(value, int) or abs(value) <= formats.LARGEST)
    return value


def _fill(thing: object, body: bytes) -> None:
    check(len(body) <= _LARGEST_BYTES and body.count(b"[") + body.count(b"{") < 200)
    values = json.loads(body)
    check(isinstance(values, dict))
    for name, value in values.items():
        setattr(thing, name, _like(getattr(thing, name), value) if hasattr(thing, name) else value)


def unpack_settings(data: bytes) -> "tuple[Settings, list[int], OldTab | None]":
    """Before version 4, also each seat's place in the tab. Before version 3, also that tab."""
    version, body = contents(formats.SETTINGS, data)
    settings: Any = Settings()
    seats: list[int] = []
    tab = None
    if version < 3:
        settings, seats, tab = old_formats.unpack_settings(version, body)
    elif version == 3:
        settings.seats = seats = list(range(MAX_PLAYERS))
        _fill(settings, body)
        settings.seats = [""] * MAX_PLAYERS
    else:
        _fill(settings, body)
    names = [name for name in settings.seats if name]
    check(len(set(names)) == len(names) and all(unpack_names(n.encode()) == [n] for n in names))
    check(len({person for person in seats if 0 <= person < PEOPLE}) == len(seats))
    check(MIN_PLAYERS <= settings.players <= MAX_PLAYERS)
    check(sorted(settings.places) == list(range(MAX_PLAYERS)))
    check(all(0 <= level <= BEST_BOT for level in settings.bots))
    check(0 <= settings.ante <= MAX_ANTE and settings.parity in PARITIES)
    check(0 <= settings.brightness < len(theme.LEVELS))
    check(0 <= settings.volume < len(theme.VOLUMES) and settings.stakes in STAKES)
    return settings, seats, tab


def unpack_tab(data: bytes) -> "Roster | OldTab":
    version, body = contents(formats.TAB, data)
    tab = OldTab() if version == 1 else Roster()
    _fill(tab, body)
    if isinstance(tab, OldTab):
        check(min(tab.latest) >= 0)
        check(all(len(name) <= 3 and not name.strip(LETTERS) for name in tab.initials))
    else:
        check(min(tab.entries, tab.volume, tab.length) >= 0)
        accounts: Any = tab.accounts
        for name, numbers in accounts.items():
            volumes.check_name(name)
            numbers[:] = _like([0] * 6, numbers)
        tab.accounts = {name: tuple(numbers) for name, numbers in accounts.items()}
    check(min(tab.faces + [tab.settled]) >= 0)
    return tab


class Stored:
    """What a tower's files hold. `read` gives a file's bytes, or None if it is missing.

    faults     "damaged", "missing" or "from a newer version", by the name of each such file
    states     for `Disk.update`, those of the files that were read; None for an earlier version
    unwritten  the lines that the book is yet to be given
    old        an earlier version's tab, if one is here. It is now in `roster`.
    rejoined   whether that was kept beside a later one, by someone who went back a version
    has_tab    whether the balances were found, in the totals or in the book
    """

    def __init__(
        self, read: "Reader", first_ante: int = 5, read_part: "book_loader.ReadPart | None" = None
    ) -> None:
        self.settings, self.roster = Settings(first_ante), Roster()
        self.faults: dict[str, str] = {}
        self.states: dict[str, object] = {}
        self.unwritten: list[bytes] = []
        self.old: OldTab | None = None
        self.rejoined = False
        self._old_seats: list[int] = []
        self._old_tabs: list[tuple[OldTab, int]] = []
        found = [name for name in (SETTINGS_FILE, TAB_FILE, COPY_FILE) if self._read(name, read)]
        read_part = read_part or (lambda name, at, size: (read(name) or b"")[at : at + size])
        roster = self.roster
        if not book_loader.catch_up(
            read_part, roster, self.settings.seats if roster.volume else []
        ):
            self.faults[BOOK] = "damaged"
        self.has_tab = bool(roster.volume or self._old_tabs)
        if not self.has_tab:
            roster.settled = _last_record(read)
        self._take_in_old_tabs()
        for name in (SETTINGS_FILE,) if self.old else (SETTINGS_FILE, TAB_FILE):
            if name not in found and roster.settled:  # before that, it may be yet to be written
                self.faults[name] = "missing"

    def _read(self, name: str, read: "Reader") -> bool:
        """Returns whether the file is there."""
        data = read(name)
        try:
            if data is None:
                return False
            tab: Roster | OldTab | None = None
            if name == SETTINGS_FILE:
                self.settings, self._old_seats, tab = unpack_settings(data)
                self.states[name] = None if self._old_seats else data[-4:]
            elif name == TAB_FILE or TAB_FILE not in self.states:
                tab = unpack_tab(data)
                self.states[TAB_FILE] = fields.tab_state(tab) if isinstance(tab, Roster) else None
            if isinstance(tab, Roster):
                self.roster = tab
            elif tab:
                self._old_tabs.insert(0, (tab, int.from_bytes(data[-3:], "big") + 1))
        except ValueError as error:
            self.faults[name] = state_of(error)
        return True

    def _take_in_old_tabs(self) -> None:
        """Their balances become entries, once: the totals remember each one's checksum."""
        roster, seats = self.roster, self.settings.seats
        entries: list[Entry] = []
        for at, (tab, checksum) in enumerate(self._old_tabs):
            is_a_copy = at and self.old and self.old.balances == tab.balances
            if checksum not in roster.adopted and not is_a_copy:
                self.rejoined = self.rejoined or bool(roster.entries or entries)
                entries += guests_leave(roster, list(roster.accounts)) + tab.entries(checksum)
                roster.settled = max(roster.settled, tab.settled)
                roster.faces = [ours + theirs for ours, theirs in zip(roster.faces, tab.faces)]
            self.old = tab
        if BOOK in self.faults or not roster.volume:
            self.unwritten = volumes.opening(roster)
        for entry in entries:
            entry.number, entry.match = roster.entries + 1, roster.settled
            apply(entry, roster, seats)
            self.unwritten.append(volumes.pack(entry))
        names = (self.old or OldTab()).names()
        for seat, person in enumerate(self._old_seats[: self.settings.players]):
            seats[seat] = "" if names[person] in seats else names[person]
        seating.arrange(self.settings)

    def losses(self) -> list[str]:
        """A sentence for each fault."""
        faults, found = self.faults, []
        if SETTINGS_FILE in faults:
            then = "are reset" if self.has_tab else "are reset, with the tab"
            found.append("The settings were %s, and %s." % (faults[SETTINGS_FILE], then))
        if TAB_FILE in faults:
            whole = self.has_tab and BOOK not in faults
            then = "It is rebuilt: no money is lost" if whole else "It is lost"
            found.append("The tab was %s. %s." % (faults[TAB_FILE], then))
        if BOOK in faults:
            found.append("The book was damaged. Some entries are lost.")
        if self.rejoined:
            found.append("An older version kept a tab of its own. It is added to this one.")
        return found


def _last_record(read: "Reader") -> int:
    """Matches are numbered on from the records, so that the oldest is replaced first."""
    last = 0
    for slot in range(RECORDS):
        try:
            last = max(last, Record(read(file_name(slot)) or b"").number)
        except ValueError:
            continue
    return last


def _convert_match(disk: "Disk", stored: Stored, old: OldTab) -> None:
    """Give it the names of its people, while the old tab is still here to say who they are."""
    save, data = Save(disk), match_loader.find(disk)
    try:
        if data and data[1:2] in (b"\2", b"\3"):
            match_loader.load(save, data, stored.settings, old.names())
            save.number = stored.roster.settled + (save.number > old.settled)
            save.write()
    except ValueError:
        pass  # it is set aside when it is to be resumed


def load(disk: "Disk", first_ante: int) -> Stored:
    """Also notes any loss, sets aside what cannot be used, and converts an earlier version's."""
    stored = Stored(disk.read, first_ante, disk.read_part)
    disk.close(*disk.open_files)
    disk.states.update(stored.states)
    losses.note(disk, stored.losses())
    for name in stored.faults:
        if name != BOOK:
            disk.set_aside(name)
    if stored.old:
        _convert_match(disk, stored, stored.old)
    if fields.write_book(disk, stored.roster, stored.unwritten) and TAB_FILE not in stored.states:
        fields.write_tab(disk, stored.roster)  # before the settings, which may be all that is there
    if stored.faults or stored.roster.entries or None in stored.states.values():
        fields.store(disk, stored.settings, stored.roster, stored.unwritten)
    if stored.old and not disk.unsaved:
        disk.remove(COPY_FILE)
    if not stored.old and disk.size(fields.RESERVE_FILE) < 0:  # that start is slow enough
        fields.reserve(disk)
    return stored
