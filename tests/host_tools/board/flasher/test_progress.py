"""`flash` is never silent, even with no terminal. Each wait here lasts until it has spoken."""

import re
import time
from queue import Empty, Queue

import click
import pytest

from host_tools.board import bundle
from host_tools.board.flasher import images, procedure, progress
from host_tools.board.link import connection, loader, ports
from tests.host_tools.board.helpers import put, succeeds

pytestmark = pytest.mark.usefixtures("tiny")


@pytest.fixture
def pulses(monkeypatch):
    """Each line that says what is going on. They come quickly."""
    lines, echo = Queue(), click.echo

    def overheard(message=None, **options):
        echo(message, **options)
        if str(message).startswith("  ... "):
            lines.put(message)

    monkeypatch.setattr(progress, "PULSE_S", 0.01)
    monkeypatch.setattr(click, "echo", overheard)
    return lines


def next_after_now(pulses, seconds):
    while not pulses.empty():
        pulses.get()
    pulses.get(timeout=seconds)  # which may have been on its way
    return pulses.get(timeout=seconds)


def test_every_kind_of_wait_is_spoken_of(new_board, pulses, monkeypatch):
    heard = set()

    def stall(owner, name):
        real = getattr(owner, name)

        def stalled(*arguments, **options):
            heard.add(
                (name, re.match(r"  \.\.\. ([\w ']+\w)[, ]+[\d(]", next_after_now(pulses, 10))[1])
            )
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, stalled)

    expected = {
        (ports, "choose"): ["Looking for a board"],
        (bundle, "compiled"): ["Compiling the game"],
        (connection, "open_port"): ["Looking at the board", "Installing MicroPython"],
        (loader, "_esptool"): ["Looking at the board", "Erasing and writing"],
        (images, "urlopen"): ["Downloading"],
        (connection.Connection, "write"): ["Copying"],
        (procedure, "start"): ["Starting the tower"],
    }
    for owner, name in expected:
        stall(owner, name)
    new_board().plug_in()
    assert re.search(r"Copying, [1-9]\d?% \(\d+ s\)", succeeds("flash"))
    assert heard == {(name, title) for (_, name), titles in expected.items() for title in titles}


def test_a_question_is_not_talked_over(board, pulses, monkeypatch):
    def think_it_over(_question):
        with pytest.raises(Empty):
            next_after_now(pulses, 0.2)
        return True

    put(board, {"/main.py": b"print('mine')"})
    monkeypatch.setattr(click, "confirm", think_it_over)
    assert "Starting the tower" in succeeds("flash").partition("holds another program")[2]


def test_it_falls_silent_when_the_command_ends(board, pulses):
    succeeds("flash")
    count = pulses.qsize()
    time.sleep(0.1)
    assert pulses.qsize() == count > 0
