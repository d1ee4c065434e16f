"""A board's book, seasons and past matches. The match in progress is never read."""

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from firmware.game.entries import Entry, apply
from firmware.game.lineup import STAKES
from firmware.game.roster import Roster
from firmware.storage import fields, losses, settings_loader
from firmware.storage.reader import state_of
from firmware.storage.saved_match import MATCH_FILE, STEPS_FILE
from host_tools.board.bundle import DATA
from host_tools.board.link.connection import Connection, Lost
from host_tools.board.link.files import Files
from host_tools.board.link.survey import Survey
from host_tools.errors import Problem
from host_tools.game import book
from host_tools.game.records.stored import Record, past_matches
from host_tools.game.tab import as_written

Reader = Callable[[str], bytes | None]

_FULL, _NEARLY_FULL = 8 << 10, 64 << 10  # bytes free. One record may take the first.
_LOG = re.compile(rb"([\t -~]+\n)+")  # it has no checksum, so only its form can be checked


class Saved(NamedTuple):
    roster: Roster
    last_season: Roster | None
    entries: list[Entry]
    log: list[str]  # an earlier version's
    records: list[Record]  # the sound ones, oldest first
    troubles: list[str]  # a sentence for each thing that is damaged, lost or set aside


def check_readable(board: Connection, found: Survey) -> None:
    if not found.has_filesystem:
        raise Problem(f"The board on {board.port} has a filesystem that MicroPython cannot read.")


def reader(board: Connection) -> Reader:
    """Reads the stored files, each once. One that cannot be read comes back empty, so damaged."""

    @cache
    def read(name: str) -> bytes | None:
        try:
            return board.read(f"{DATA}/{name}")
        except Lost:
            raise
        except Problem:
            return b""

    return read


def fetch(board: Connection, found: Survey) -> Saved:
    check_readable(board, found)
    read, files = reader(board), Files(board)
    stored, last_season = settings_loader.Stored(read), None
    entries = book.entries(read, stored)
    said = [_fault(*fault) for fault in stored.faults.items() if fault[0] != settings_loader.BOOK]
    said += dict.fromkeys(stored.losses() + losses.untold(read(losses.FILE)))
    said += book.faults(read, stored) + _missing_match(files, stored, entries)

    def skip(name: str, state: str) -> None:
        said.append(_fault(name, state))

    try:
        if (data := read(fields.SEASON_FILE)) is not None:
            last_season = _season(data)
    except ValueError as error:
        skip(fields.SEASON_FILE, state_of(error))
    records = past_matches(read, stored, skip)
    logs = {name: data for name in losses.OLD_LOGS if (data := read(name)) is not None}
    said += [_fault(name, "damaged") for name, data in logs.items() if not _LOG.fullmatch(data)]
    log = [as_written(line) for data in logs.values() for line in data.splitlines()]
    aside = (path for path in files.inside(DATA) if path.endswith(".aside"))
    said += [f"{path} is a file that the tower set aside as unusable." for path in aside]
    return Saved(stored.roster, last_season, entries, log, records, said)


def _missing_match(files: Files, stored: settings_loader.Stored, entries: list[Entry]) -> list[str]:
    """The tower never removes that file, so any sign of play shows that it should be there."""
    started, settled = stored.settings.started, (stored.old or stored.roster).settled
    is_there = files.exists(f"{DATA}/{MATCH_FILE}") or files.exists(f"{DATA}/match")
    if is_there or 0 < started == settled:
        return []
    if started > settled:
        return [f"{_fault(MATCH_FILE, 'missing')} The match in progress is lost."]
    played = files.exists(f"{DATA}/{STEPS_FILE}") or any(each.kind in STAKES for each in entries)
    return [f"{_fault(MATCH_FILE, 'missing')} If a match was in progress, it is lost."] * played


def _season(data: bytes) -> Roster:
    """From either version of the tab. Raises ValueError."""
    tab = settings_loader.unpack_tab(data)
    if isinstance(tab, Roster):
        return tab
    roster = Roster()
    for entry in tab.entries(0):
        apply(entry, roster, [])
    return roster


def _fault(name: str, state: str) -> str:
    return f"{DATA}/{name} is {state}." + " Update refusal-tower to read it." * ("newer" in state)


def lack_of_room(found: Survey) -> list[str]:
    """A sentence if the flash is full, or nearly."""
    if found.free_flash >= _NEARLY_FULL:
        return []
    state = "full, so results may go unsaved" if found.free_flash < _FULL else "nearly full"
    cure = f"Remove {', '.join(found.foreign) or 'files of your own'} with 'refusal-tower repl'."
    return [f"The flash is {state}: {found.free_flash:,} bytes are free. {cure}"]
