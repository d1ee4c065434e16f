"""A new board's first tower.toml, from its builder's answers.

The build is never guessed, because it sets how much current the LEDs may draw.
"""

from pathlib import Path
from typing import Any, NamedTuple

import click

from firmware.config.builds import has_screen
from firmware.config.defaults import BUILDS, defaults
from host_tools.board.flasher import questions
from host_tools.board.flasher.settings_file import NO_FILE, USUAL
from host_tools.errors import Problem

_DICE = {
    "matrix": "One 32x8 LED matrix. The place to start.",
    "tower": "Five 8x8 LED panels and a ring.",
    "pips": "A string of pixels pushed through card, on USB power.",
    "bare": "Five 8x8 LED panels, with no ring or sound.",
}
SCREENS = {
    "ssd1309": "2.42 inch, as in the parts list.",
    "sh1106": "Most 1.3 inch screens.",
    "ssd1306": "Most 0.96 inch screens.",
    "none": "No screen.",
}
GIVE_THE_BUILD = (
    f'Name its build with --build (with make: ARGS="--build matrix"): {", ".join(_DICE)}.'
)


class Answers(NamedTuple):
    """Those that the command line gave."""

    build: str | None
    screen: str | None


def write(given: Answers, chip: str) -> Path:
    """Ask what is still open. With --build, nothing is."""
    build, screen = given
    if build:
        screen = screen or _listed_screen(build)
    elif questions.has_terminal():
        click.echo(f"{NO_FILE}, and the board has no settings of its own.")
        builds = _DICE | {name: "" for name in BUILDS if name not in _DICE}
        build = questions.pick("Which build is it, or will it be?", builds)
        if build and not screen:
            question = "Which screen will it have? It need not be wired yet."
            screen = questions.pick(question, SCREENS, _listed_screen(build))
    if not (build and screen):
        raise Problem(
            f"{NO_FILE}, and the board has no settings of its own. Nothing was changed. "
            f"{GIVE_THE_BUILD} If its screen is not the one in the parts list, add --screen."
        )
    with USUAL.open("x", encoding="utf-8") as file:
        file.write(
            "# This tower's settings. After a change, flash it again.\n"
            "# docs/building/configuration.md lists every key.\n"
            f'build = "{build}"\nchip = "{chip}"\nscreen.controller = "{screen}"\n'
        )
    shown = "no screen" if screen == "none" else f"an {screen.upper()} screen"
    click.echo(f"Wrote {USUAL}: the {build} build, with {shown}. Edit it if that changes.")
    return USUAL


def check(given: Answers, settings: dict[str, Any], path: Path | None) -> None:
    """Settings that exist may hold more than two answers, so no flag replaces them."""
    for flag, key, wanted, found in (
        ("--build", "build", given.build, settings["build"]),
        ("--screen", "screen.controller", given.screen, settings["screen"]["controller"]),
    ):
        if wanted and wanted != found:
            start = "" if path else " Start that file from the lines that doctor prints."
            raise Problem(
                f'{flag} is for a new board, and {path or "the board"} already has "{found}". '
                f'Nothing was changed. Write {key} = "{wanted}" in {path or USUAL}, or leave '
                f"{flag} out.{start}"
            )


def _listed_screen(build: str) -> str:
    return next(iter(SCREENS)) if has_screen(defaults(build)) else "none"
