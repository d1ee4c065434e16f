"""`refusal-tower backup`."""

from pathlib import Path

import click

from host_tools.board.backup import local, prompts, transfer
from host_tools.board.link import options, ports
from host_tools.board.link.connection import connect
from host_tools.user_path import UserPath


@click.command()
@options.port
@click.argument("file", type=UserPath(), required=False)
def command(port: str | None, file: Path | None) -> None:
    """Save all that a tower holds to one file, for 'restore'.

    FILE (default: tower-DATE.backup) gets the people, the tab, the seasons, the book, the records,
    the preferences and the [bar] settings. It also gets the owner's code, and the match in
    progress with its hidden dice. No file is overwritten, here or on the board.
    """
    file = file or local.dated(Path())
    local.check_free(file)
    with connect(ports.choose(port)) as board:
        backup = transfer.take(board)
    local.write(file, backup)
    prompts.show(f"Saved to {local.name_of(file)}", backup)
