"""Loads the firmware ahead of the players, so that the memory of each can be told apart."""

import sys

from host_tools.mock import machine, time
from host_tools.mock.in_use import live

_SPARE_NAMES = 400


def load_resident() -> int:
    """Import the firmware's resident code, without starting it. Returns the bytes that it takes."""
    # The mocks' names overflow the table of names. That must happen now, not on our count.
    for number in range(_SPARE_NAMES):
        hasattr(sys, "_%d" % number)
    before = live()
    sys.modules["machine"], sys.modules["time"] = machine, time
    __import__("archive").mount("/tower.bin")
    __import__("engine")
    gc = __import__("gc")  # CPython's has no threshold
    gc.threshold(18_000)  # as the start has it
    for name in ("boot.main", "boot.assembly", "flows.turns.bot"):
        __import__("firmware." + name)
    sys.modules["firmware.memory"].unload()
    gc.threshold(-1)
    return live() - before
