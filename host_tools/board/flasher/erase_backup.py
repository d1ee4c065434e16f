"""Carries a board's /data and settings across an erase, by way of a file on this computer.

The file is named after the chip's own number, so a later run finds it if this one is cut short.
"""

import os
import time
import zipfile
from pathlib import Path

import click
import platformdirs

from firmware.storage.fields import RESERVE_FILE
from host_tools.board.bundle import DATA, STAGED_CONFIG
from host_tools.board.flasher.update import verify
from host_tools.board.link.files import Files, digest
from host_tools.errors import Problem


def folder() -> Path:
    return platformdirs.user_data_path("refusal-tower", appauthor=False)


def _waiting(identity: str) -> Path:
    return folder() / f"board-{identity}.zip"


def save(files: Files, identity: str, config: bytes | None) -> None:
    """`config` comes back in the staging folder, where an update that is cut short leaves it."""
    hashes = files.hashes([DATA])
    hashes.pop(f"{DATA}/{RESERVE_FILE}", None)  # only padding, which the tower makes again
    if not hashes and config is None:
        return
    contents = {path: files.board.read(path) or b"" for path in hashes}
    verify(files, {path: digest(data) for path, data in contents.items()}, hashes)
    if config is not None:
        contents[STAGED_CONFIG] = config
    target = _waiting(identity)
    target.parent.mkdir(parents=True, exist_ok=True)
    with target.with_suffix(".part").open("wb") as file:
        with zipfile.ZipFile(file, "w") as archive:
            for path, data in contents.items():
                archive.writestr(path[1:], data)
        file.flush()
        os.fsync(file.fileno())
    _set_aside(target)
    target.with_suffix(".part").replace(target)
    click.echo(f"Copied the board's saved matches and settings to {target}")


def settings(identity: str, port: str) -> bytes | None:
    """The tower.json that is waiting for this board, if there is one."""
    source = _waiting(identity)
    return _contents(source, port).get(STAGED_CONFIG) if source.exists() else None


def restore(files: Files, identity: str, in_use: bool) -> None:
    """Put back what is waiting for this board, unless it has been `in_use` as a tower since."""
    source = _waiting(identity)
    if source.exists() and not in_use:
        contents = _contents(source, files.board.port)
        for path, data in contents.items():
            files.write(path, data)
        verify(files, files.hashes(contents), {p: digest(data) for p, data in contents.items()})
        click.echo("Put the saved matches and settings back.")
    _set_aside(source)


def _contents(source: Path, port: str) -> dict[str, bytes]:
    try:
        with zipfile.ZipFile(source) as archive:
            return {f"/{name}": archive.read(name) for name in archive.namelist()}
    except zipfile.BadZipFile as error:
        raise Problem(
            f"{source}, the copy of what was saved on {port}, is damaged. "
            "Move it away and run flash again to go on without it."
        ) from error


def _set_aside(path: Path) -> None:
    if path.exists():
        path.rename(path.with_stem(f"{path.stem}-{time.time_ns()}"))
