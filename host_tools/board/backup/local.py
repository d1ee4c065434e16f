"""Backups as files on this computer."""

import itertools
import os
import time
from pathlib import Path

from host_tools.board.backup import contents, soundness
from host_tools.errors import Problem
from host_tools.game.records.text import printable
from host_tools.text_file import read_text


def name_of(path: Path) -> str:
    return printable(str(path))


def dated(folder: Path) -> Path:
    """A name that is free."""
    stem = time.strftime("tower-%Y-%m-%d")
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}.backup" for n in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise Problem(f"{name_of(path)} exists. Name a new file, or none to get today's date.")


def write(path: Path, backup: contents.Backup) -> None:
    """When this returns, it is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = path.open("xb")
    try:
        with file:
            file.write(contents.pack(backup))
            file.flush()
            os.fsync(file.fileno())
    except BaseException:
        path.unlink()  # or half a backup could be taken for a whole one
        raise


def read(path: Path) -> contents.Backup:
    try:
        text = read_text(path, "a Refusal Tower backup", contents.LARGEST)
        backup = contents.unpack(text.encode())
        soundness.check(backup)
    except Problem as problem:
        raise Problem(f"{problem.message}. Nothing has changed.") from problem
    except contents.Refused as why:
        raise Problem(f"{name_of(path)} {why}. Nothing has changed.") from why
    return backup
