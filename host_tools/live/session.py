"""A real board, and the pages that watch it and press its buttons."""

import time
from typing import Any

import click

from host_tools.board import bundle, learned_wiring, scratch
from host_tools.board.link.connection import Connection, Lost
from host_tools.errors import Problem
from host_tools.live.mirror import Mirror
from host_tools.simulator.session import Audience, Viewer

HEARTBEAT_S = 0.5
LOST_S = 15.0  # the board speaks every two seconds, once it has started

# A restart by the firmware comes back to the raw REPL, past the last line.
_RUN = f"""{bundle.MOUNT}
import json, machine
from firmware import live
if live.run(json.load(open({bundle.CONFIG!r})), {bundle.SCRATCH!r}, %r):
 machine.reset()
print('~stopped')
"""


class LiveSession(Audience):
    def __init__(self, board: Connection, flashed: dict[str, Any]) -> None:
        self._connection, self._flashed = board, flashed
        self._mirror = Mirror(flashed)
        super().__init__(self._mirror)
        self._outputs["live"] = True
        self._wants_self_test = False
        self._launch()

    def _launch(self) -> None:
        """Start the firmware afresh, and draw it as it is now known to be wired."""
        self._connection.wake()
        wiring = scratch.keep_wiring(self._connection)
        self._mirror.config = learned_wiring.report(self._flashed, wiring).config
        self._connection.launch(_RUN % self._wants_self_test)
        self._wants_self_test, self._unread, self._last_words = False, "", "nothing"
        self._heard_at = self._sent_at = time.monotonic()
        self._mirror.real = None

    def request(self, viewer: Viewer, message: dict[str, object]) -> None:
        self._wants_self_test |= message.get("ask") == "self-test"

    def advance(self, elapsed_ms: float) -> None:
        self._fingers.move()
        now, letters = time.monotonic(), self._mirror.to_send
        if letters or now > self._sent_at + HEARTBEAT_S:
            letters, self._mirror.to_send, self._sent_at = letters or b".", b"", now
        said = self._unread + self._connection.exchange(letters).decode(errors="replace")
        said, has_ended, error = said.partition("\x04")
        *lines, self._unread = said.split("\n")
        for line in lines:
            self._hear(line.strip())
        if error.strip("\x04>").startswith("Traceback"):
            raise self._stopped(error.partition("\x04")[0].strip().rpartition("\n")[2])
        if has_ended or self._wants_self_test:
            self._launch()
        elif now > self._heard_at + LOST_S:
            raise Lost(self._connection.port)
        self._look()
        self._show({"power": True, "fault": "", "real": self._mirror.real})

    def _hear(self, line: str) -> None:
        if line == "~stopped":
            raise self._stopped(self._last_words)
        if line.startswith("~"):
            self._heard_at = time.monotonic()
            self._mirror.hear(line)
        elif line and line.isprintable():
            self._last_words = line
            click.echo(line)

    def _stopped(self, why: str) -> Problem:
        return Problem(f"The tower on {self._connection.port} stopped. It said: {why}")
