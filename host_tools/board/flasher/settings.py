"""Which settings a command uses: a file's, or else the board's own. There is no third choice.

The owner's [bar] settings go key by key, since a restore may have brought ones that no file has.
A file is checked before the chip is known, and again after.
"""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import click

from host_tools.board import bundle, config
from host_tools.board.config.texts import preview
from host_tools.board.flasher import erase_backup, settings_file
from host_tools.board.flasher.settings_file import NO_FILE, USUAL
from host_tools.board.link import modules
from host_tools.board.link.chips import CHIPS
from host_tools.board.link.connection import Connection
from host_tools.board.link.loader import Probe
from host_tools.board.link.survey import Survey
from host_tools.errors import Problem

_TO_RESET = f"To go back to the defaults, flash with an empty {USUAL}. That keeps [bar]."


class Chosen(NamedTuple):
    config: dict[str, Any]
    note: str = ""  # where they come from, if not from a file, and what deserves a second look


def choose(named: Path | None) -> Path | None:
    """The file to use, if there is one. A file that suits no chip is refused."""
    path = named or settings_file.find()
    if path is None:
        return None
    click.echo(f"Using the settings in {path}.")
    for chip in CHIPS:
        with suppress(Problem):
            config.load(path, chip.key)
            return path
    config.load_for_likely_chip(path)  # raises, in the words that check-config uses
    return path


def without_board(path: Path | None, chip: str | None) -> Chosen:
    if path is None:
        raise Problem(
            f"{NO_FILE}, so nothing says which build this is. Write one with a line such as "
            'build = "matrix", or name a file with --config (with make: CONFIG=).'
        )
    loaded, notes = config.load_with_notes(path, chip)
    unnamed = f"{path} names no build, so the default applies: {_summary(loaded)}."
    return _noted(loaded, notes, "" if "build" in config.named(path) else unnamed)


def known(path: Path | None, board: Connection, found: Survey) -> dict[str, Any] | None:
    """The file's settings, or else those that the board would keep. None for a new board."""
    if path:
        return config.load(path, found.chip.key)
    try:
        return _boards_own(board, found)
    except config.Unusable as damage:
        raise Problem(
            f"{NO_FILE}, and the settings of the board on {board.port} cannot be used.\n"
            f"{damage.message}\nThe defaults could draw too much current, so give the tower's "
            f"own file with --config (with make: CONFIG=). {_TO_RESET}"
        ) from damage


def known_in_loader(path: Path | None, probe: Probe, port: str) -> dict[str, Any] | None:
    """The same, for a board that cannot be read."""
    if path:
        return config.load(path, probe.chip.key)
    return _waiting(probe.identity, probe.chip.key, port)


def for_board(path: Path | None, board: Connection, found: Survey) -> Chosen:
    loaded, note = _first_there_is(path, board, found)
    modules.check(loaded, found.module, board.port)
    if path and config.named(path) & {"bar.name", "bar.currency"}:
        note = f"{preview(loaded['bar'])}\n{note}"
    return _noted(loaded, modules.port_notes(loaded, board.port), note)


def _noted(loaded: dict[str, Any], notes: list[str], before: str = "") -> Chosen:
    return Chosen(loaded, "\n".join([before, *(f"Note: {note}" for note in notes)]).strip())


def _first_there_is(path: Path | None, board: Connection, found: Survey) -> Chosen:
    if path:
        return _with_the_boards_bar(path, board, found)
    kept = known(None, board, found)
    if kept is None:
        return without_board(None, found.chip.key)
    note = f"{NO_FILE}, so the board keeps its settings: {_summary(kept)}.\n{_TO_RESET}"
    return Chosen(kept, note)


def _with_the_boards_bar(path: Path, board: Connection, found: Survey) -> Chosen:
    loaded, note = without_board(path, found.chip.key)
    try:
        own, named = (_boards_own(board, found) or loaded)["bar"], config.named(path)
    except config.Unusable:
        lost = f"The board's [bar] settings cannot be read, so only those in {path} apply."
        return Chosen(loaded, f"{lost}\n{note}")
    kept = [key for key in own if f"bar.{key}" not in named and own[key] != loaded["bar"][key]]
    if kept:
        keys = ", ".join(f"bar.{key}" for key in kept)
        note = f"The board keeps its {keys}, which {path} does not name.\n{note}"
    return Chosen(loaded | {"bar": loaded["bar"] | {key: own[key] for key in kept}}, note)


def _boards_own(board: Connection, found: Survey) -> dict[str, Any] | None:
    waiting = None if found.tower else _waiting(found.identity, found.chip.key, board.port)
    return waiting or on_board(board, found)


def _waiting(identity: str, chip: str, port: str) -> dict[str, Any] | None:
    """After an erase, a board's settings are on this computer."""
    data = erase_backup.settings(identity, port)
    return None if data is None else config.load_stored(data, f"The copy of {bundle.CONFIG}", chip)


def on_board(board: Connection, found: Survey) -> dict[str, Any] | None:
    """The board's settings, checked and filled in. None if it was never given any."""
    data = stored(board, found)
    if data is None and found.tower:
        raise config.Unusable(f"{bundle.CONFIG} is missing.")
    return None if data is None else config.load_stored(data, bundle.CONFIG, found.chip.key)


def bar_on_board(board: Connection, found: Survey) -> dict[str, Any] | None:
    """The owner's part of the board's settings, if it has any that can be used."""
    with suppress(config.Unusable):
        return (on_board(board, found) or {}).get("bar")
    return None


def stored(board: Connection, found: Survey) -> bytes | None:
    """With no whole tower to run, the settings that a cut left on their way in are the latest."""
    if not found.has_filesystem:
        return None
    if found.tower in (None, bundle.UNFINISHED) and (data := board.read(bundle.STAGED_CONFIG)):
        return data
    return board.read(bundle.CONFIG)


def _summary(loaded: dict[str, Any]) -> str:
    return f"{loaded['build']}, {loaded['leds']['budget_ma']} mA"
