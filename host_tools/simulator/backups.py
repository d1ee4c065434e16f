"""Saves and loads the file that `refusal-tower backup` writes, on a mocked board."""

from firmware.boot import health
from firmware.drivers.disk import Disk
from host_tools.board.backup.contents import NAMES, Backup, Refused, pack, unpack
from host_tools.board.backup.soundness import taken
from host_tools.board.backup.summary import summary, warnings
from host_tools.mock.board import Board

_LOADING = "loading"  # the whole backup, until all its files are in place
_BAR = "bar"  # a backup with no files. A real board keeps [bar] in its tower.json.


def take(board: Board) -> Backup:
    read = Disk(board.home).read
    files = {name: data for name in NAMES if (data := read(name)) is not None}
    return taken(files, board.told["bar"])


def compare(board: Board, new: Backup) -> dict[str, object]:
    old = take(board)
    return {"old": summary(old), "new": summary(new), "warnings": warnings(old, new)}


def put(board: Board, backup: Backup) -> None:
    """The board must be off. Raises OSError."""
    if not Disk(board.home).write(_LOADING, [pack(backup)]):
        raise OSError("its folder is full, or cannot be written")
    take_up(board)


def take_up(board: Board, with_bar: bool = True) -> None:
    """Before power-on: finish a load that was cut short, and use the [bar] that was last loaded."""
    disk = Disk(board.home)
    if backup := _stored(disk, _LOADING):
        for name in NAMES + (health.FILE,):
            disk.remove(name)
        for name, data in (backup.files | {_BAR: pack(Backup({}, backup.bar))}).items():
            with disk.create(name, "w+b") as file:
                file.write(data)
        disk.remove(_LOADING)
    if with_bar and (backup := _stored(disk, _BAR)):
        board.told = board.told | {"bar": backup.bar}


def _stored(disk: Disk, name: str) -> "Backup | None":
    try:
        return unpack(disk.read(name) or b"")
    except Refused:
        return None
