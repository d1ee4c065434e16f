"""Towers' files with a book in them, written by the firmware's own code."""

from pathlib import Path
from tempfile import TemporaryDirectory

from firmware.drivers.disk import Disk
from firmware.game import book
from firmware.game.entries import Entry, posting
from firmware.game.lineup import TAB
from firmware.game.settings import Settings
from firmware.game.table import Table
from firmware.storage import fields, formats, settings_loader
from firmware.storage.saved_match import MATCH_FILE, SLOT_BYTES, Save


def win(match, winner="ANN", loser="BO"):
    """At an ante of 5, with a bot in third place."""
    postings = [posting(winner, 5, 1, 1, 0, 5, 1), posting(loser, -5, 1, 0, 3, -5, 2)]
    entry = Entry(TAB, f"Match {match}", [*postings, posting("@4", 0, 0, 0, 0, 0, 3)])
    entry.match, entry.ante = match, 5
    return entry


def booked(*batches, files=()):
    """The files after power-on with `files`, and these lists of entries."""
    with TemporaryDirectory() as home:
        disk = Disk(home)
        for name, data in dict(files).items():
            disk.patch(name, 0, data)
        stored = settings_loader.load(disk, 5)
        table = Table(stored.settings, stored.roster, stored.unwritten, Save(disk), None)
        if batches and MATCH_FILE not in files:
            disk.patch(MATCH_FILE, 0, bytes(SLOT_BYTES))  # as play would have left it
        for entries in batches:
            book.add(table, entries)
            book.store_totals(table)
        disk.close(*disk.open_files)
        disk.remove(fields.RESERVE_FILE)
        paths = (path for path in Path(home).rglob("*") if path.is_file())
        return {path.relative_to(home).as_posix(): path.read_bytes() for path in paths}


def after(matches):
    """ANN has beaten BO this many times."""
    wins = [win(match + 1) for match in range(matches)]
    return booked(*(wins[at : at + 50] for at in range(0, matches, 50)))


def with_totals(files, **changes):
    """Its checksum is valid."""
    roster = settings_loader.unpack_tab(files["tab"])
    vars(roster).update(changes)
    return files | {"tab": b"".join(fields.pack(formats.TAB, roster))}


def with_started(files, match):
    settings = Settings()
    settings.started = match
    return files | {"settings": b"".join(fields.pack(formats.SETTINGS, settings))}


def with_line(files, name, number, change):
    lines = files[name].splitlines(keepends=True)
    lines[number - 1] = change(lines[number - 1])
    return files | {name: b"".join(lines)}
