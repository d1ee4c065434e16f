"""Brings a board's files up to date, so that no cut leaves a mixture that runs.

New files wait in a folder of their own while the old version stays whole. For the moment in which
they are moved into place, main.py is a placeholder that starts nothing. The settings always go
first, and a staged copy is replaced in one step, so that the run after a cut can find them.
"""

from typing import NamedTuple

from host_tools.board.bundle import (
    CONFIG,
    FOLDERS,
    MAIN,
    PLACEHOLDER,
    STAGED_CONFIG,
    STAGING,
    Bundle,
)
from host_tools.board.flasher import progress
from host_tools.board.link.files import Files, digest
from host_tools.errors import Problem

_STAGED_PLACEHOLDER = "/placeholder"


class Changes(NamedTuple):
    copied: list[str]
    removed: list[str]


def update(files: Files, bundle: Bundle) -> Changes:
    wanted = {path: digest(data) for path, data in bundle.files.items()}
    present = files.hashes(wanted)
    changed = sorted(path for path in wanted if present.get(path) != wanted[path])
    if changed:
        parts = {path: bundle.files[path] for path in (CONFIG, *changed) if path != MAIN}
        stage(files, {**parts, MAIN: bundle.files[MAIN], _STAGED_PLACEHOLDER: PLACEHOLDER})
        files.move(STAGING + _STAGED_PLACEHOLDER, MAIN)
        for path in parts:
            files.move(STAGING + path, path)
        verify(files, files.hashes(wanted), {**wanted, MAIN: digest(PLACEHOLDER)})
        files.move(STAGING + MAIN, MAIN)
    unused = [folder for folder in FOLDERS if files.exists(folder)]
    files.remove([*unused, STAGING])
    return Changes(changed, unused)


def stage(files: Files, fresh: dict[str, bytes]) -> None:
    """Copy to the staging folder whatever an earlier try has not left there intact."""
    wanted = {STAGING + path: digest(data) for path, data in fresh.items()}
    present = files.hashes([STAGING])
    files.remove(p for p in present if present[p] != wanted.get(p) and p != STAGED_CONFIG)
    missing = [path for path in fresh if present.get(STAGING + path) != wanted[STAGING + path]]
    with progress.bar("Copying", sum(len(fresh[path]) for path in missing)) as reached:
        done = 0

        def wrote(size: int) -> None:
            nonlocal done
            done += size
            reached(done)

        for path in missing:
            files.write(STAGING + path, fresh[path], wrote)
    verify(files, files.hashes([STAGING]), wanted)


def verify(files: Files, found: dict[str, str], wanted: dict[str, str]) -> None:
    if wrong := sorted(found.items() ^ wanted.items()):
        raise Problem(
            f"{wrong[0][0]} on {files.board.port} differs from what was sent. A poor cable or "
            "weak power is the likely cause. Try again; if this repeats, try another board."
        )
