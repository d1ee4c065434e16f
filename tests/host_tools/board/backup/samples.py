"""Backups of what each version stored."""

from host_tools.board.backup.contents import Backup, blank, pack
from tests.firmware.storage.test_saves import SAVES

FOLDERS = {1: ("v1/settings", "v1/filed", "v1/record"), 2: ("v2/evening",), 3: ("v3/evening",)}
MARKED = ("utf-8", "utf-16-le", "utf-16-be")


def stored_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def evening(version, **bar):
    files = {}
    for folder in FOLDERS[version]:
        files |= stored_in(SAVES / folder)
    return Backup(files, blank().bar | bar)


def saved_again(backup, encoding):
    """As Notepad would: with a byte-order mark and returns."""
    return ("\ufeff" + pack(backup).decode().replace("\n", "\r\n")).encode(encoding)


def on_a_board(backup):
    return {f"/data/{name}": data for name, data in backup.files.items()}
