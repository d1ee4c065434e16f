"""`refusal-tower restore`."""

from pathlib import Path

import click

from host_tools.board.backup import local, prompts, transfer
from host_tools.board.backup.replacement import replace
from host_tools.board.backup.summary import warnings
from host_tools.board.flasher import erase_backup
from host_tools.board.link import options, ports
from host_tools.board.link.connection import connect
from host_tools.user_path import UserPath


@click.command()
@options.port
@prompts.yes
@click.argument("file", type=UserPath(exists=True, dir_okay=False))
def command(port: str | None, yes: bool, file: Path) -> None:
    """Put a backup on a tower, in place of all that it holds.

    It shows both and asks, and keeps a copy of what it replaces. The tower may be a new one, of
    any chip: flash it first. It keeps its own pins, parts and learned wiring. If the restore is
    cut short, the tower has the old state or the new, whole.
    """
    new, name = local.read(file), local.name_of(file)
    with connect(ports.choose(port)) as board:
        wanted = transfer.bundle_for(board, new, name)
        old = transfer.take(board)
        prompts.show(f"The tower on {board.port} holds", old)
        prompts.show(f"{name} holds", new)
        for warning in warnings(old, new):
            click.echo(warning)
        prompts.ask("Replace what the tower holds?", yes)
        copy = local.dated(erase_backup.folder())
        replace(board, old, new, wanted, copy, "The backup is restored.")
