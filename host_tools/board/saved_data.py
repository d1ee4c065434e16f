"""A board's tab, seasons and past matches. The match in progress is never read."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from firmware.game.entries import Entry, apply
from firmware.game.roster import Roster
from firmware.storage import fields, settings_loader
from firmware.storage.formats import state_of
from firmware.storage.losses import FILE as LOSSES_FILE
from firmware.storage.losses import OLD_LOGS, printable, untold
from firmware.ui.font import SIGNS
from host_tools.board.bundle import DATA
from host_tools.board.link.connection import Connection, Lost
from host_tools.board.link.files import Files
from host_tools.board.link.survey import Survey
from host_tools.errors import Problem
from host_tools.game import book
from host_tools.game.records.stored import Record, past_matches

Reader = Callable[[str], bytes | None]

_FULL, _NEARLY_FULL = 8 << 10, 64 << 10  # bytes free. One record may take the first.
_AS_WRITTEN = str.maketrans({stand_in: sign for sign, stand_in in SIGNS})


class Saved(NamedTuple):
    roster: Roster
    last_season: Roster | None
    entries: list[Entry]
    log: list[str]  # an earlier version's
    records: list[Record]  # the sound ones, oldest first
    troubles: list[str]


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
    read = reader(board)
    stored = settings_loader.Stored(read)
    said, last_season = losses(board, read), None

    def skip(name: str, state: str) -> None:
        said.append(_fault(name, state))

    try:
        if (data := read(fields.SEASON_FILE)) is not None:
            last_season = _season(data)
    except ValueError as error:
        skip(fields.SEASON_FILE, state_of(error))
    records = past_matches(read, stored, skip)
    lines = (line for name in OLD_LOGS for line in (read(name) or b"").splitlines())
    log = [printable(line).translate(_AS_WRITTEN) for line in lines]
    return Saved(
        stored.roster,
        last_season,
        book.entries(read, stored),
        log,
        records,
        said + lack_of_room(found),
    )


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


def losses(board: Connection, read: Reader) -> list[str]:
    """A sentence for each thing that is damaged, lost or set aside."""
    stored = settings_loader.Stored(read)
    said = [_fault(*fault) for fault in stored.faults.items()]
    said += dict.fromkeys(stored.losses() + untold(read(LOSSES_FILE)))
    aside = (path for path in Files(board).inside(DATA) if path.endswith(".aside"))
    return said + [f"{path} is a file that the tower set aside as unusable." for path in aside]


def lack_of_room(found: Survey) -> list[str]:
    """A sentence if the flash is full, or nearly."""
    if found.free_flash >= _NEARLY_FULL:
        return []
    state = "full, so results may go unsaved" if found.free_flash < _FULL else "nearly full"
    cure = f"Remove {', '.join(found.foreign) or 'files of your own'} with 'refusal-tower repl'."
    return [f"The flash is {state}: {found.free_flash:,} bytes are free. {cure}"]
