"""Shows that work goes on: a line every few seconds, or a bar where a terminal can draw one.

The lines come from a thread of their own, so they cover any wait without its knowing.
"""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass

import click
from rich.console import Console
from rich.progress import Progress, TimeElapsedColumn

PULSE_S = 3.0


@dataclass
class _Work:
    title: str = "Working"
    fraction: float | None = None

    def __str__(self) -> str:
        return self.title if self.fraction is None else f"{self.title}, {self.fraction:.0%}"


_work = _Work()
_floor = threading.Lock()  # whoever holds it has the user's attention


@contextmanager
def never_silent() -> Iterator[None]:
    """Say what is going on at every pulse, until the block ends."""
    began, ended = time.monotonic(), threading.Event()

    def pulse() -> None:
        while not ended.wait(PULSE_S):
            if _floor.acquire(blocking=False):
                with suppress(OSError):  # a closed pipe is for the command to notice
                    click.echo(f"  ... {_work} ({time.monotonic() - began:.0f} s)", err=True)
                _floor.release()

    thread = threading.Thread(target=pulse, daemon=True)
    thread.start()
    try:
        yield
    finally:
        ended.set()
        thread.join()


def now(title: str) -> None:
    """Name the work that starts here."""
    _work.title, _work.fraction = title, None


@contextmanager
def paused() -> Iterator[None]:
    """For a question, which no line may interrupt."""
    with _floor:
        yield


@contextmanager
def bar(title: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the amount done so far."""
    console = Console(file=sys.stderr)
    drawn = sys.stderr.isatty() and console.is_interactive
    columns = (*Progress.get_default_columns()[:-1], TimeElapsedColumn())
    bars = Progress(
        *columns, console=console, transient=True, disable=not drawn, redirect_stdout=False
    )
    task, before = bars.add_task(title, total=total), _work.title

    def reached(done: float) -> None:
        bars.update(task, completed=done)
        _work.fraction = done / total if total else None

    now(title)
    try:
        with paused() if drawn else nullcontext(), bars:
            yield reached
    finally:
        now(before)
