"""Opens the page in the user's browser, and serves it until Ctrl-C."""

import asyncio
import signal
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress

import click

from host_tools.simulator.real_time import keep_time
from host_tools.simulator.server import serving
from host_tools.simulator.session import Audience

no_browser = click.option(
    "--no-browser", is_flag=True, help="Print the address without opening it."
)


async def show(
    session: Audience, port: int, *, open_browser: bool, once_serving: Callable[[], object] = bool
) -> None:
    async with serving(session, port) as address:
        once_serving()
        running = asyncio.create_task(keep_time(session))
        _cancel_on_signals(running)
        click.echo(f"Refusal Tower is at {address} (Ctrl-C stops it)")
        if open_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(asyncio.CancelledError):
            await running


def _cancel_on_signals(task: asyncio.Task[None]) -> None:
    """Stop between frames, so that the pages are told and the board's files are closed."""
    with suppress(NotImplementedError):  # on Windows, asyncio itself turns Ctrl-C into a cancel
        for stop in (signal.SIGINT, signal.SIGTERM):
            task.get_loop().add_signal_handler(stop, task.cancel)
