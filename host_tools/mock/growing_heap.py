"""Stands for `gc` on a plain ESP32, whose heap grows in steps. For MicroPython only.

The heap starts at 56 KB (ports/esp32/mpconfigport.h). It doubles, or takes what ESP-IDF has left,
only when an allocation still fails after a collection (`gc_try_add_heap` in py/gc.c). The unix
port's heap is one large piece, so here its collector is set off as often as the chip's would be.
At the last step it is left alone, so give the port a heap of that size: a threshold also counts
what is freed at once, such as a function's frame (`gc_alloc`), which never fills the chip's heap.
The mock sees what is live only when the firmware calls it, and does not give an empty area back.
"""

import gc
import sys

from host_tools.mock.in_use import live

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

STEPS = (56 * 1024, 112 * 1024, 163_968, 177_920)
_LEAST_ROOM = 1024  # with less, some allocation soon fails
# The same objects take about 45% more on a 64-bit port.
_PERCENT = 145 if sys.maxsize > 1 << 32 else 100

_gc: "Any" = gc  # CPython's has none of what is used here


class GrowingHeap:
    """`others` is what the mocks take, which the chip would not have to hold."""

    def __init__(self) -> None:
        self.others = live()
        self.size = self.room = STEPS[0]
        self._asked = -1
        sys.modules["gc"] = self  # type: ignore[assignment]

    def threshold(self, amount: int) -> None:
        self._asked = amount
        self._set_off()

    def _used(self) -> int:
        return int(_gc.mem_alloc() - self.others) * 100 // _PERCENT

    def mem_alloc(self) -> int:
        self.collect()
        return self._used()

    def collect(self) -> None:
        gc.collect()
        used = self._used()
        while self.size - used < _LEAST_ROOM and self.size < STEPS[-1]:
            self.size = STEPS[STEPS.index(self.size) + 1]
        self.room = max(_LEAST_ROOM, self.size - used)
        self._set_off()

    def _set_off(self) -> None:
        limits = [self.room] * (self.size < STEPS[-1]) + [self._asked] * (self._asked > 0)
        _gc.threshold(min(limits) * _PERCENT // 100 if limits else -1)
