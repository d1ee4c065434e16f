"""`refusal-tower live`."""

import asyncio
from contextlib import suppress

import click

from host_tools.board import scratch
from host_tools.board.link import options, ports
from host_tools.board.link.connection import connect
from host_tools.live.session import LiveSession
from host_tools.simulator import browser


@click.command()
@options.port
@browser.no_browser
def command(port: str | None, no_browser: bool) -> None:
    """Play on a flashed board from your browser, whatever is wired to it.

    The firmware runs on the chip. The page shows its lights and screen, and presses its buttons.
    It plays on a scratch tab. Ctrl-C stops it, and the board is an ordinary tower again.
    """
    port = ports.choose(port)
    click.echo(f"Starting the tower on {port}. That takes a few seconds.")
    with suppress(KeyboardInterrupt), connect(port) as board:
        flashed = scratch.flashed_settings(board)
        with scratch.scratch(board):
            asyncio.run(browser.show(LiveSession(board, flashed), 0, open_browser=not no_browser))
            board.wake()
            scratch.keep_wiring(board)
    click.echo("\nThe board is an ordinary tower again.")
