"""Writes the book's new lines, and the two files that hold an object's attributes as JSON.

Those are `settings`, and the book's totals in `tab`. A new attribute needs no new version of its
file. `settings_loader` reads them.
"""

import json

from firmware.storage.formats import SETTINGS, TAB, checksummed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.disk import Disk
    from firmware.game.roster import Roster
    from firmware.game.settings import Settings

SETTINGS_FILE, TAB_FILE = "settings", "tab"
SEASON_FILE = "season.last"  # the tab as it was when the last season ended
RESERVE_FILE = "reserve"  # holds room for those, should anything else fill the flash
VOLUMES = 6  # of the book are kept


def book_file(volume: int) -> str:
    """There is one name to spare, so a new volume never takes the place of one in use."""
    return "book/%d" % (volume % (VOLUMES + 1))


def _pieces(value: object) -> "Iterator[bytes]":
    """JSON, with a line for each key, so that no large piece of memory is needed."""
    if not (isinstance(value, dict) and value):
        yield json.dumps(value, separators=(",", ":")).encode()
        return
    before = "{"
    for name in sorted(value):
        yield ("%s%s: " % (before, json.dumps(name))).encode()
        yield from _pieces(value[name])
        before = ",\n"
    yield b"}"


def pack(kind: bytes, thing: object) -> "Iterator[bytes]":
    return checksummed(kind, _pieces(thing.__dict__))


def write_book(disk: "Disk", roster: "Roster", unwritten: list[bytes]) -> bool:
    name = book_file(roster.volume)
    if unwritten and not roster.length:
        disk.remove(name)
    if unwritten and disk.patch(name, roster.length, *unwritten):
        if not roster.length:
            disk.remove(book_file(roster.volume - VOLUMES))
        roster.length += sum([len(line) for line in unwritten])
        unwritten.clear()
    return not unwritten


def tab_state(roster: "Roster") -> object:
    """The totals cannot change unless this does."""
    return roster.volume, roster.length, roster.settled


def write_tab(disk: "Disk", roster: "Roster") -> bool:
    return disk.update(TAB_FILE, tab_state(roster), pack(TAB, roster))


def _write_settings(disk: "Disk", settings: "Settings") -> bool:
    pieces = list(pack(SETTINGS, settings))
    return disk.update(SETTINGS_FILE, pieces[-1], pieces)


def store(disk: "Disk", settings: "Settings", roster: "Roster", unwritten: list[bytes]) -> None:
    """Write whichever has changed. The totals go last, as the next start can catch them up."""

    def write() -> bool:
        return (
            write_book(disk, roster, unwritten)
            and _write_settings(disk, settings)
            and write_tab(disk, roster)
        )

    if not write():
        disk.remove(RESERVE_FILE)
        write()
        reserve(disk)


def reserve(disk: "Disk") -> None:
    """Take four of littlefs's blocks, or else one."""
    for size in (16_000, 4000):
        if disk.write(RESERVE_FILE, [bytes(250)] * (size // 250)):
            break
    disk.unsaved.discard(RESERVE_FILE)
