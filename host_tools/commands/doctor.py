"""`refusal-tower doctor`."""

import platform
from contextlib import ExitStack
from importlib.metadata import version

import click

from firmware import VERSION
from host_tools.board.doctor import checkup, timings
from host_tools.board.link import loader, options, ports
from host_tools.board.link.access import reach
from host_tools.board.link.cable import Cable
from host_tools.board.link.connection import Connection, Silent
from host_tools.board.scratch import flashed_settings
from host_tools.errors import Problem

_LABEL = 13


@click.command()
@options.port
@click.option("--bench", is_flag=True, help="Also time the game on the board, against its budgets.")
def command(port: str | None, bench: bool) -> None:
    """Report on the ports, the board, its settings, wiring, screen, saved data and last crash.

    It changes none of the tower's files. The board restarts afterwards.
    """
    tools = ", ".join(f"{name} {version(name)}" for name in ("esptool", "mpremote", "mpy-cross"))
    _show("Computer", f"Refusal Tower {VERSION}, Python {platform.python_version()}, {tools}")
    listed = (f"{found.name}  {found.description}" for found in ports.usb_ports())
    _show("Ports", "\n".join(listed) or "none on USB")
    cable = Cable(ports.choose(port))
    _show("Board", cable.port)
    with ExitStack() as held:
        reached = reach(cable, held)
        if isinstance(reached, loader.Probe):
            _show("Chip", reached.chip.title)
            if reached.blank:
                raise Problem(f"The board on {cable.port} is blank. Run 'refusal-tower flash'.")
            raise Silent(cable.port)
        for label, text in checkup.findings(reached):
            _show(label, text)
        if bench:
            _bench(reached)


def _bench(board: Connection) -> None:
    flashed_settings(board)
    click.echo("\nTiming the game with 8 seats. It lights and rattles, and may take some minutes.")
    timings.measure(board, click.echo)


def _show(label: str, text: str) -> None:
    lines = ("".join(c if c.isprintable() else "?" for c in line) for line in text.splitlines())
    click.echo(label.ljust(_LABEL) + ("\n" + " " * _LABEL).join(lines))
