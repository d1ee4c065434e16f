"""The session of the static site. It runs on MicroPython's WebAssembly build, in a worker.

Only numbers and strings cross to JavaScript: any other object would leave a proxy behind.
"""

import builtins
import gc
import json
import os

from firmware.config.defaults import defaults
from host_tools.mock.board import Board
from host_tools.simulator import backups, first_start
from host_tools.simulator.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_CHIPS_ENOENT = 2
_EMSCRIPTENS_ENOENT = 44
_FRAMES_A_COLLECTION = 20


def adapt(random_hex: "Callable[[int], str]") -> None:
    """Give this port the chip's `os.urandom`, and the chip's error for a missing file."""
    plain_open = open

    def chips_open(path: str, mode: str = "r") -> "Any":
        try:
            return plain_open(path, mode)
        except OSError as error:
            missing = error.args[0] == _EMSCRIPTENS_ENOENT
            raise OSError(_CHIPS_ENOENT) if missing else error  # noqa: B904

    setattr(builtins, "open", chips_open)  # noqa: B010
    setattr(os, "urandom", lambda count: bytes.fromhex(random_hex(count)))  # noqa: B010


class Tower:
    """One board from power-on, for one page. `table` is "", "friends" or a level of bots."""

    def __init__(self, build: str, home: str, table: str) -> None:
        board = Board(defaults(build), home)
        backups.take_up(board)
        first_start.forget_short_boots(board)
        if table:
            first_start.set_table(board, None if table == "friends" else table)
        self._session = Session(board)
        self._viewer = self._session.admit()
        self._frames = 0
        self._session.switch(True)

    def obey(self, text: str) -> None:
        self._session.obey(self._viewer, text)

    def advance(self, elapsed_ms: float) -> str:
        """The news for the page, as JSON."""
        self._frames = (self._frames + 1) % _FRAMES_A_COLLECTION
        if not self._frames:
            gc.collect()  # it happens after this call. Left to itself, the heap would grow first.
        self._session.advance(elapsed_ms)
        return json.dumps(self._viewer.news())

    def unplug(self) -> None:
        self._session.switch(False)
