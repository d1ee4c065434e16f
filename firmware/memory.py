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

# In each package, the modules whose names begin like this are unloaded between flows.
UNLOADED = (
    ("engine", "boss bots bottom calling leaving real_dice reasons tres"),
    ("firmware", "config flows.announce flows.menu flows.selftest flows.setup flows.turns"),
    ("firmware", "drivers.parts outputs.ring secrets ui.dialogs ui.hand_rows ui.terms wiring"),
    ("firmware.boot", "assembly heap lost_data recovery self_test startup"),
    ("firmware.game", "book entries ledger rewind scorebook seating statements"),
    ("firmware.storage", "book_loader losses match_loader old_formats playback reader records"),
    ("firmware.storage", "settings_loader volumes"),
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


def prefixes() -> tuple[str, ...]:
    return tuple([package + "." + name for package, names in UNLOADED for name in names.split()])


def unload(*kinds: str) -> None:
    """The modules whose names begin like these, or else all that UNLOADED lists."""
    if ON_CHIP:
        kinds = kinds or prefixes()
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
