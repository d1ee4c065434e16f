"""`refusal-tower play`: the simulated tower in a browser."""

import asyncio
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

from engine.bots import LEVELS
from firmware.config.defaults import BUILDS
from host_tools.board.config import load
from host_tools.board.flasher import erase_backup
from host_tools.mock.board import Board
from host_tools.simulator import backups, browser, first_start
from host_tools.simulator.flash_folder import flash_folder
from host_tools.simulator.session import Session
from host_tools.user_path import UserPath

DEFAULT_PORT = 8517


@click.command("play")
@click.option(
    "--build",
    type=click.Choice(BUILDS),
    help="Which build of the device to simulate; overrides the file.  [default: tower]",
)
@click.option(
    "--config",
    "file",
    type=UserPath(readable=False),
    metavar="FILE",
    help="A tower.toml to take the settings from.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    show_default=True,
    metavar="N",
    help="The port to serve on; 0 takes any free one.",
)
@click.option(
    "--bots",
    type=click.Choice(LEVELS, case_sensitive=False),
    help="Set the table for you against bots of this level. KEEP 4 does the same.",
)
@click.option(
    "--flash",
    type=UserPath(readable=False),
    metavar="DIR",
    help="Keep the board's files in this folder.  [default: one in your data folder]",
)
@click.option("--throwaway", is_flag=True, help="Play on a new tower, and keep nothing of it.")
@browser.no_browser
def command(
    build: str | None,
    file: Path | None,
    port: int,
    bots: str | None,
    flash: Path | None,
    throwaway: bool,
    no_browser: bool,
) -> None:
    """Play on a simulated tower in your browser.

    The firmware runs on a mocked board, and the page shows its LEDs, screen and sound. Only this
    computer can reach it. Ctrl-C stops it, and the match and the tab are kept for the next run.
    """
    if flash and throwaway:
        raise click.UsageError("Give --flash or --throwaway, not both.")
    config = load(file, build=build)
    folder = None if throwaway else flash or erase_backup.folder() / "simulator"
    with flash_folder(folder) as home, suppress(KeyboardInterrupt):
        board = Board(config, str(home))
        backups.take_up(board, with_bar=file is None)
        first_start.forget_short_boots(board)
        if bots and not first_start.set_table(board, bots):
            click.echo("A match is in progress, so --bots is left out.", err=True)
        if folder and not flash:
            click.echo(f"The tower is kept in {folder}. For a new one: --throwaway", err=True)
        session = Session(board)
        switch_on = partial(session.switch, on=True)
        asyncio.run(
            browser.show(session, port, open_browser=not no_browser, once_serving=switch_on)
        )
        session.switch(on=False)
    click.echo("\nThe simulator has stopped.")
