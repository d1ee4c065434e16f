"""`refusal-tower dev`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import click

from host_tools.board import compiler
from host_tools.board.bundle import SCRATCH
from host_tools.board.flasher import settings
from host_tools.board.link import options, ports
from host_tools.board.link.connection import connect
from host_tools.board.link.survey import survey
from host_tools.board.scratch import scratch
from host_tools.errors import Problem


@click.command()
@options.port
@options.config
def command(port: str | None, config: Path | None) -> None:
    """Run this computer's code on a board, without flashing it.

    The board reads the code over the cable, and plays on a scratch tab that starts empty. Ctrl-C
    stops it, and the board goes back to what was flashed, with its real tab untouched.
    """
    config = settings.choose(config)
    port = ports.choose(port)
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        compiler.compile_into(Path(folder))
        with connect(port) as board:
            found = survey(board)
            if not (found.runs_our_code and found.has_filesystem):
                raise Problem(
                    f"MicroPython {found.micropython} on {port} cannot run the tower as it is. "
                    "Run 'refusal-tower flash' once."
                )
            loaded, note = settings.for_board(config, board, found)
            if note:
                click.echo(note)
            # No watchdog: reading code over the cable can take longer than it allows.
            code = "from firmware.boot.main import main\n"
            code += f"main('dev', {loaded!r}, {SCRATCH!r}, watchdog=None)"
            with scratch(board):
                click.echo(f"Running on {port}, with a scratch tab. Ctrl-C stops it.")
                error = board.run_mounted(Path(folder), code, lambda b: click.echo(b, nl=False))
    raise Problem(f"The tower on {port} stopped.\n{error}".strip())
