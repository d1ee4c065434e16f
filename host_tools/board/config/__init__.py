"""`tower.toml`: read, checked, and filled in from the firmware's defaults."""

from pathlib import Path
from typing import Any, NamedTuple

from host_tools.board.config.faults import Fault, refusal
from host_tools.board.config.keys import settings_in
from host_tools.board.config.parts import added_parts_advice, filled_in, part_faults, part_notes
from host_tools.board.config.pins import pin_faults, pin_notes
from host_tools.board.config.power import budget_faults, budget_notes
from host_tools.board.config.stored import stored_table
from host_tools.board.config.toml_file import read_table
from host_tools.errors import Problem

__all__ = ["Unusable", "load", "load_for_likely_chip", "load_stored", "load_with_notes", "named"]

_NAME_THE_CHIP = 'Name yours on its first line: chip = "esp32c3", "esp32" or "esp32s3".'


class Unusable(Problem):
    """A board's settings are missing, damaged, or fail the checks."""


class Loaded(NamedTuple):
    config: dict[str, Any]
    notes: list[str]  # what is allowed, but worth a second look


def load(path: Path | None, chip: str | None = None, *, build: str | None = None) -> dict[str, Any]:
    """The whole config, in the shape of `firmware.config.defaults`. No path gives the defaults.

    `chip` is the one on the board: a file that names none takes it, and one that names another is
    refused. `build` overrides the file. Raises Problem, with all of the file's faults.
    """
    return _checked(read_table(path) if path else {}, str(path), chip, build).config


def named(path: Path) -> set[str]:
    """The dotted keys that a file gives."""
    return set(settings_in(read_table(path))[0])


def load_with_notes(path: Path, chip: str | None = None) -> Loaded:
    return _checked(read_table(path), str(path), chip, None)


def load_for_likely_chip(path: Path) -> Loaded:
    """With no board to ask. A file that names no chip gets the one in its build's parts list.

    A `matrix` file that suits only an ESP32 is taken to be for one.
    """
    table, source = read_table(path), str(path)
    given, _ = settings_in(table)
    if "chip" in table:
        return _checked(table, source, None, None)
    likely = ("esp32c3", "esp32") if given.get("build") == "matrix" else ("esp32",)
    problems = []
    for chip in likely:
        guess = f"The file names no chip, so this is for an {chip.upper()}. {_NAME_THE_CHIP}"
        try:
            config, notes = _checked(table, source, chip, None)
        except Problem as problem:
            about_pins = "GPIO" in problem.message
            problems.append(Problem(problem.message + f"\n{guess}" * about_pins))
        else:
            return Loaded(config, [guess, *notes])
    raise problems[0]


def load_stored(data: bytes, name: str, chip: str) -> dict[str, Any]:
    """The same, from the JSON that a board holds. `name` is what a message calls it."""
    try:
        return _checked(stored_table(data, name), name, chip, None).config
    except Problem as problem:
        raise Unusable(problem.message) from problem


def _checked(table: dict[str, Any], source: str, chip: str | None, build: str | None) -> Loaded:
    given, faults = settings_in(table)
    if build:
        given["build"] = build
    if chip and given.setdefault("chip", chip) != chip:
        reason = f'the board is an {chip.upper()}; write "{chip}", or leave this key out'
        faults.append(Fault("chip", given["chip"], reason))
    clashes = _clashes(given, {fault.key for fault in faults})
    if faults or clashes:
        raise refusal(source, faults + clashes, added_parts_advice(given) if clashes else [])
    config = filled_in(given)
    return Loaded(config, part_notes(config) + pin_notes(config) + budget_notes(config))


def _clashes(given: dict[str, Any], bad: set[str]) -> list[Fault]:
    """The faults of good values together. A default that stands in for a `bad` one causes none."""
    if bad & {"build", "panels.size", "leds.ring_size"}:
        return []
    config = filled_in(given)
    pins = [] if "chip" in bad else pin_faults(config, set(given), bad)
    return pins + budget_faults(config) + part_faults(config)
