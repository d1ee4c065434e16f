"""A folder on the board that stands for its saved data, so that trials leave the real tab alone."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

from firmware.wiring import learned
from host_tools.board import bundle, learned_wiring
from host_tools.board.link.connection import Connection
from host_tools.board.link.files import Files
from host_tools.board.link.survey import survey
from host_tools.errors import Problem

WIRING = f"{bundle.SCRATCH}/{learned.FILE}"


def flashed_settings(board: Connection) -> dict[str, Any]:
    """Code that the computer sends imports this version's modules, so it suits no other."""
    release = survey(board).tower
    if not release:
        raise Problem(f"There is no tower on {board.port}. Run 'refusal-tower flash'.")
    with suppress(ValueError):
        config: dict[str, Any] = json.loads(board.read(bundle.CONFIG) or b"")
        if release.endswith(bundle.build(bundle.compiled(), config).stamp):
            return config
    raise Problem(
        f"The tower on {board.port} is not the version on this computer. "
        "Run 'refusal-tower flash' first: it keeps everything."
    )


@contextmanager
def scratch(board: Connection) -> Iterator[None]:
    """`bundle.SCRATCH` holds a new tower that has had its self-test, wired as the real one is."""
    files = Files(board)
    files.remove([bundle.SCRATCH])
    try:
        files.write(f"{bundle.SCRATCH}/tested", b"")
        if wiring := board.read(learned_wiring.PATH):
            files.write(WIRING, wiring)
        board.wake()
        yield
    finally:
        with suppress(Problem):  # the next run clears what a lost board is left with
            board.wake()
            Files(board).remove([bundle.SCRATCH])


def keep_wiring(board: Connection) -> bytes | None:
    """Give the real tower whatever the self-test has learned on the scratch one, and return it."""
    wiring = board.read(WIRING)
    if wiring and wiring != board.read(learned_wiring.PATH):
        files = Files(board)
        files.make_folders([learned_wiring.PATH])
        files.move(WIRING, learned_wiring.PATH)
        files.write(WIRING, wiring)
    return wiring
