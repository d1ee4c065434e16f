"""`refusal-tower bundle`."""

from pathlib import Path

import click

from firmware.config.defaults import CHIPS
from host_tools.board import bundle
from host_tools.board.flasher import settings
from host_tools.board.flasher.exports import export
from host_tools.board.link import options
from host_tools.board.link.chips import RELEASE
from host_tools.game.records.text import printable
from host_tools.user_path import UserPath

_NEXT = f"""
1. The board needs MicroPython {RELEASE} or later.
2. If it is already a tower, hold PASS as you power it on, then let go. That is safe mode, in
   which no watchdog restarts the board during the copy.
3. Copy these files to the board's root, main.py last, and restart it.
4. If it has the folders {" and ".join(bundle.FOLDERS)} from an older tower, you can delete them.
   Keep {bundle.DATA}, which holds the matches and the tab."""


@click.command()
@click.argument("folder", metavar="DIR", type=UserPath(file_okay=False))
@options.config
@click.option(
    "--chip",
    type=click.Choice(CHIPS, case_sensitive=False),
    help="The chip on your board, if the settings do not name it.  [default: esp32]",
)
def command(folder: Path, config: Path | None, chip: str | None) -> None:
    """Write the tower's files to a folder, to copy with Thonny or another tool.

    They are the files that flash puts on a board, with the settings of tower.toml or --config. An
    earlier bundle in DIR is replaced, and nothing else there is touched.
    """
    loaded, note = settings.without_board(settings.choose(config), chip)
    if note:
        click.echo(note)
    wanted = bundle.build(bundle.compiled(), loaded)
    export(wanted, folder)
    names = ", ".join(path[1:] for path in wanted.files)
    click.echo(f"Wrote {names} to {printable(str(folder))}.")
    click.echo(f"They make the {loaded['build']} build on an {loaded['chip'].upper()}.")
    click.echo(_NEXT)
