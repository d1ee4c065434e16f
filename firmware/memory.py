"""Loads and unloads code, since all of it would not fit the heap at once."""

import gc
import sys

from firmware import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MOST_GARBAGE = const(18_000)  # bytes
ON_CHIP = sys.implementation.name == "micropython"
anchor: list[bytearray] = []  # a piece at the heap's far end, so that the heap does not shrink

# The modules whose names begin like this are unloaded between flows. Any other stays.
UNLOADED = (
    "engine.boss",
    "engine.bots",
    "engine.bottom",
    "engine.calling",
    "engine.leaving",
    "engine.real_dice",
    "engine.reasons",
    "engine.tres",
    "firmware.boot.assembly",
    "firmware.boot.heap",
    "firmware.boot.lost_data",
    "firmware.boot.recovery",
    "firmware.boot.self_test",
    "firmware.boot.startup",
    "firmware.config.",
    "firmware.drivers.parts",
    "firmware.flows.announce.",
    "firmware.flows.menu.",
    "firmware.flows.selftest.",
    "firmware.flows.setup.",
    "firmware.flows.turns.",
    "firmware.game.book",
    "firmware.game.entries",
    "firmware.game.ledger",
    "firmware.game.rewind",
    "firmware.game.scorebook",
    "firmware.game.seating",
    "firmware.game.statements",
    "firmware.secrets",
    "firmware.storage.book_loader",
    "firmware.storage.losses",
    "firmware.storage.match_loader",
    "firmware.storage.old_formats",
    "firmware.storage.playback",
    "firmware.storage.reader",
    "firmware.storage.records",
    "firmware.storage.settings_loader",
    "firmware.storage.volumes",
    "firmware.ui.dialogs",
    "firmware.ui.hand_rows",
    "firmware.wiring.",
)


def load(name: str) -> "Any":
    """The function at this path under `firmware`. If it must be loaded, room is made first."""
    module, function = ("firmware." + name).rsplit(".", 1)
    if module not in sys.modules:
        unload()
        collect()
        collect_often(True)
        __import__(module)
    return getattr(sys.modules[module], function)


def unload(kinds: tuple[str, ...] = UNLOADED) -> None:
    if ON_CHIP:
        # Backwards, so that a package goes after its modules.
        for name in sorted([name for name in sys.modules if name.startswith(kinds)])[::-1]:
            package, leaf = name.rsplit(".", 1)
            del sys.modules[name]
            delattr(sys.modules[package], leaf)


def collect_often(often: bool) -> None:
    """Collect before the garbage has spread through the heap, or else only when that is full.

    MicroPython never moves an object. Those that are made amid much garbage end up strewn about,
    and leave no large piece free.
    """
    if ON_CHIP:
        gc.threshold(_MOST_GARBAGE if often else -1)


def collect() -> None:
    """Free the garbage. It takes about 20 ms, so call it only when nobody is waiting."""
    if ON_CHIP:
        gc.collect()
