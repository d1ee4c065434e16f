"""`refusal-tower reset`."""

from pathlib import Path

import click

from host_tools.board.backup import contents, local, prompts, transfer
from host_tools.board.backup.replacement import replace
from host_tools.board.link import options, ports
from host_tools.board.link.connection import connect
from host_tools.user_path import UserPath


@click.command()
@options.port
@prompts.yes
@click.argument("file", type=UserPath(), required=False)
def command(port: str | None, yes: bool, file: Path | None) -> None:
    """Wipe a tower to new, after saving a backup.

    It asks first. The people, the tab, the seasons, the book, the matches, the preferences and the
    [bar] settings go to FILE (default: tower-DATE.backup), and leave the tower. Its pins, parts and
    learned wiring stay.
    """
    file, new = file or local.dated(Path()), contents.blank()
    local.check_free(file)
    with connect(ports.choose(port)) as board:
        wanted = transfer.bundle_for(board, new, "The default [bar]")
        old = transfer.take(board)
        prompts.show(f"The tower on {board.port} holds", old)
        prompts.ask("Wipe it?", yes)
        replace(board, old, new, wanted, file, "The tower is wiped.")
