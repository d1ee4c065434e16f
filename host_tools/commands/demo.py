"""`refusal-tower demo`."""

from tempfile import TemporaryDirectory

import click

from engine import Match, Rules
from firmware.config.defaults import BUILDS
from firmware.storage import playback
from host_tools import programs
from host_tools.board import compiler
from host_tools.game.records.write import record_text
from host_tools.mock import demo


@click.command()
@click.option("--players", type=click.IntRange(2, 8), default=4, show_default=True, help="Seats.")
@click.option("--seed", type=int, default=1, show_default=True, help="Decides dice and choices.")
@click.option(
    "--build",
    type=click.Choice(BUILDS, case_sensitive=False),
    default="tower",
    show_default=True,
    help="The build to play on.",
)
@click.option("--micropython", is_flag=True, help="Run the compiled firmware on real MicroPython.")
def command(players: int, seed: int, build: str, micropython: bool) -> None:
    """Play a match on the mocked buttons and print its record.

    To read it in words: refusal-tower demo | refusal-tower replay -
    """
    with TemporaryDirectory(prefix="refusal-tower-") as home:
        if micropython:
            programs.find("micropython")  # before the work of compiling
            call = f"play({players}, {seed}, {build!r}, {home!r})"
            code = f"from host_tools.mock.demo import play; print({call}.hex())"
            with compiler.compiled_with_mocks() as library:
                steps = bytes.fromhex(compiler.run_micropython(library, code).splitlines()[-1])
        else:
            steps = demo.play(players, seed, build, home)
    click.echo(record_text(players, Rules(), playback.replay(Match(players), steps)), nl=False)
