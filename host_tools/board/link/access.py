"""Gets through to a board: to its MicroPython if that answers, or else to its loader."""

import time
from contextlib import ExitStack, suppress

from host_tools.board.link import loader
from host_tools.board.link.cable import Cable
from host_tools.board.link.connection import Connection, Lost, Silent, connect
from host_tools.board.link.ports import WillNotOpen
from host_tools.errors import Problem

NUDGE_S = 5.0  # for MicroPython to start after the probe's reset
OPEN_TRIES = 8  # a chip's own port may be going, or have come too lately to be open to its user


def reach(cable: Cable, held: ExitStack) -> Connection | loader.Probe:
    """A connection, which lasts as long as `held`, or else what the loader says of the board."""
    with suppress(Silent, Lost):
        return _connect(cable, held)
    probe = loader.probe(cable)
    if not probe.blank:  # the probe's reset may have freed a tower that was stuck
        with suppress(Silent):
            return reconnect(cable, held, NUDGE_S)
    cable.wait()
    return probe


def _connect(cable: Cable, held: ExitStack) -> Connection:
    for _ in range(OPEN_TRIES if cable.is_the_chips_own else 0):
        with suppress(WillNotOpen):
            return held.enter_context(connect(cable.wait()))
        time.sleep(0.3)
    return held.enter_context(connect(cable.wait()))


def reconnect(cable: Cable, held: ExitStack, seconds: float) -> Connection:
    """Connect after a reset. The loader's port may linger before MicroPython's replaces it."""
    cable.wait()
    deadline = time.monotonic() + seconds
    while True:
        try:
            return held.enter_context(connect(cable.port))
        except Problem as problem:
            if time.monotonic() > deadline:
                raise Silent(cable.port) from problem
        time.sleep(0.5)
        cable.wait()
