"""The last steps of `restore` and `reset`, once the user has said yes."""

from pathlib import Path

import click

from host_tools.board.backup import local, transfer
from host_tools.board.backup.contents import Backup
from host_tools.board.bundle import Bundle
from host_tools.board.flasher import procedure
from host_tools.board.link.connection import Connection


def replace(
    board: Connection, old: Backup, new: Backup, wanted: Bundle, copy: Path, done: str
) -> None:
    """Save `old` to `copy`, and only then put `new` on the board, say `done` and start it."""
    local.write(copy, old)
    click.echo(f"What the tower held is in {local.name_of(copy)}")
    transfer.put(board, new, wanted)
    click.echo(done)
    procedure.start(board, wanted.stamp)
