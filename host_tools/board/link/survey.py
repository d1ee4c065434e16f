"""What a board that runs MicroPython is, and what it holds."""

import re
from typing import NamedTuple

from firmware import VERSION
from host_tools.board import bundle
from host_tools.board.link import changeover, chips, modules
from host_tools.board.link.connection import Connection
from host_tools.programs import OLDEST_MICROPYTHON

BYTECODE = 6  # the major version of what the pinned mpy-cross writes

_LOOK = """
import binascii, gc, machine, os, sys
def start_of(path):
 try:
  with open(path, 'rb') as file:
   return file.read(600)
 except OSError:
  return b''
def names():
 try:
  return os.listdir('/') if os.statvfs('/')[2] else None
 except OSError:
  return None
gc.collect()
"""
_FACTS = """(
 gc.mem_free(), os.uname().machine, os.uname().release, getattr(sys.implementation, '_mpy', 0),
 binascii.hexlify(machine.unique_id()).decode(), names(), start_of('/boot.py'), start_of('/main.py')
)"""


class Survey(NamedTuple):
    chip: chips.Chip
    module: modules.Module | None
    identity: str
    micropython: str
    runs_our_code: bool  # whether this MicroPython is new enough, and reads our bytecode
    has_filesystem: bool
    free_heap: int
    free_flash: int
    tower: str | None  # its version and stamp, if the board is a tower
    foreign: list[str]  # the top-level paths that are not the tower's

    @property
    def is_newer(self) -> bool:
        """Whether it is a tower of a later version than this one."""
        return _version(self.tower or "") > _version(VERSION)


def _version(release: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", release.partition(" ")[0])]


def survey(board: Connection) -> Survey:
    """A restore that was cut short is finished first, as it would be at power-on."""
    board.run(_LOOK)
    heap, machine, release, mpy, identity, names, boot, main = board.evaluate(_FACTS)
    if main.startswith(bundle.CHANGING_OVER.encode()):
        changeover.finish(board)
        return survey(board)
    version = tuple(int(number) for number in re.findall(r"\d+", release)[:2])
    tower = bundle.release_in(main.decode(errors="replace"))
    harmless = {bundle.DATA, bundle.STAGING, bundle.SCRATCH, *(bundle.ROOTS if tower else ())}
    if len(boot) < 600 and not re.search(rb"(?m)^\s*[^#\s]", boot):
        harmless.add("/boot.py")  # MicroPython makes one that holds only comments
    chip = chips.named(machine.rpartition(" with ")[2], board.port)
    return Survey(
        chip=chip,
        module=modules.told_by_micropython(board) if chip.key == "esp32" else None,
        identity=bytes.fromhex(identity).hex(),
        micropython=release,
        runs_our_code=version >= OLDEST_MICROPYTHON and mpy & 0xFF == BYTECODE,
        has_filesystem=names is not None,
        free_heap=heap,
        free_flash=0 if names is None else _free_flash(board),
        tower=tower,
        foreign=sorted({f"/{name}" for name in names or ()} - harmless),
    )


def _free_flash(board: Connection) -> int:
    """littlefs may count a block twice, so on a full flash the count of free ones can wrap."""
    size, _, blocks, free = board.evaluate("os.statvfs('/')[:4]")
    return int(size * free) if 0 <= free <= blocks else 0
