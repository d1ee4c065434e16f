"""Takes a backup from a tower, and puts one on it."""

import json
from typing import Any

import click

from firmware import VERSION
from firmware.boot import health
from host_tools.board import bundle, config, saved_data
from host_tools.board.backup import soundness
from host_tools.board.backup.contents import NAMES, Backup, blank
from host_tools.board.flasher import settings
from host_tools.board.flasher.update import stage, verify
from host_tools.board.link import changeover
from host_tools.board.link.connection import Connection, Lost
from host_tools.board.link.files import Files, digest
from host_tools.board.link.survey import Survey, survey
from host_tools.errors import Problem


def take(board: Connection) -> Backup:
    """From this release or an older one. A dying flash gives what it can."""
    found = survey(board)
    saved_data.check_readable(board, found)
    if found.is_newer:
        raise Problem(
            f"The tower on {board.port} runs {found.tower}, which may hold files that this "
            f"version ({VERSION}) does not know. Update refusal-tower, and try again."
        )
    files, read = Files(board), saved_data.reader(board)
    held = {name: data for name in NAMES if (data := read(name)) is not None}
    if not (held or found.tower):
        raise _no_tower(board)
    sound = {f"{bundle.DATA}/{name}": digest(data) for name, data in held.items() if data}
    verify(files, files.hashes(sound), sound)
    return soundness.taken(held, _bar(board, found))


def _no_tower(board: Connection) -> Problem:
    return Problem(f"The board on {board.port} is not a tower. Run 'refusal-tower flash' first.")


def _bar(board: Connection, found: Survey) -> dict[str, Any]:
    bar = settings.bar_on_board(board, found)
    if bar is None:
        click.echo(f"{bundle.CONFIG} cannot be read, so [bar] is saved as its defaults.", err=True)
    return bar or blank().bar


def bundle_for(board: Connection, backup: Backup, name: str) -> bundle.Bundle:
    """What the tower runs now, but with the backup's [bar]. `name` is what a message calls that.

    The tower must run this very version: only that is known to open what this one accepts.
    """
    found = survey(board)
    if not found.tower:
        raise _no_tower(board)
    code = bundle.compiled()
    same = Files(board).hashes(code) == {path: digest(data) for path, data in code.items()}
    if not same or found.tower == bundle.UNFINISHED:
        raise Problem(
            f"The tower on {board.port} runs {found.tower}, which is not the version on this "
            "computer. Run 'refusal-tower flash' first: it keeps everything. Nothing has changed."
        )
    try:
        own = settings.on_board(board, found) or {}
    except config.Unusable as damage:
        raise Problem(f"{damage.message}\nFlash first, with the tower's tower.toml.") from damage
    wanted = json.dumps(own | {"bar": backup.bar}).encode()
    return bundle.build(code, config.load_stored(wanted, name, found.chip.key))


def put(board: Connection, backup: Backup, wanted: bundle.Bundle) -> None:
    """After a cut at any instant, the tower holds all that it held, or all of the backup."""
    fresh = {f"{bundle.DATA}/{name}": data for name, data in backup.files.items()}
    fresh |= {path: wanted.files[path] for path in (bundle.CONFIG, bundle.MAIN)}
    # Crashes that were counted against the old match must not count against the new.
    gone = [f"{bundle.DATA}/{name}" for name in (*NAMES, health.FILE) if name not in backup.files]
    files = Files(board)
    try:
        stage(files, fresh | {changeover.SCRIPT: changeover.script(list(fresh), gone)})
        files.make_folders(fresh)  # now, while running out of room does no harm
    except Lost:
        raise
    except Problem as problem:
        files.remove([bundle.STAGING])
        raise Problem(f"{problem.message} Nothing has changed.") from problem
    files.move(bundle.STAGING + changeover.SCRIPT, bundle.MAIN)
    changeover.finish(board)
