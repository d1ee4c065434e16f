"""Fills MicroPython's table of names with the firmware's, before any mock can add its own.

The table only grows, and in large steps. In this order the firmware is charged for every name and
every step that it would take on a board. So this module imports no mocked hardware.
"""

import sys

from host_tools.mock.in_use import live


class _Anything:
    def __getattr__(self, name: str) -> None:
        return None


def load_names(folder: str, modules: list[str]) -> int:
    """Import each module of the bundle in `folder`, and let all go. Returns the bytes that stay."""
    before, path = live(), sys.path[:]
    for name in ("machine", "time"):
        sys.modules[name] = _Anything()  # type: ignore[assignment]
    sys.path[:] = [folder]
    __import__("archive").mount(folder + "/tower.bin")
    from firmware import memory

    __import__("firmware.boot.heap").boot.heap.starting()
    for name in ["engine"] + modules:  # on the unix port, each nested import takes 4 KB of stack
        __import__(name)
        memory.unload()
    del memory
    __import__("vfs").umount("/app")
    for name in list(sys.modules):
        if name.startswith(("archive", "firmware")):
            sys.modules[name].__dict__.clear()  # or one stale pointer could keep them all
        if not name.startswith("host_tools"):
            del sys.modules[name]
    sys.path[:] = path
    return live() - before
