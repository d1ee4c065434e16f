"""Time and restarts. All other code counts elapsed milliseconds, so ticks wrap only here."""

from time import sleep_ms, sleep_us, ticks_diff, ticks_ms, ticks_us

import machine

from firmware import const

__all__ = ["Stopwatch", "Watchdog", "restart", "sleep_ms", "sleep_us", "ticks_diff", "ticks_us"]

WATCHDOG_MS = 8000
_A_DAY_MS = const(24 * 3_600_000)


class Stopwatch:
    def __init__(self) -> None:
        self._last = ticks_ms()

    def lap(self) -> int:
        """The milliseconds since the last lap."""
        now = ticks_ms()
        elapsed = ticks_diff(now, self._last)
        self._last = now
        return elapsed


class Watchdog:
    """Restarts the chip unless it is fed. Once armed it cannot be stopped, only made patient."""

    def __init__(self) -> None:
        self._timer = machine.WDT(timeout=WATCHDOG_MS)

    def feed(self) -> bool:
        self._timer.feed()
        return True

    def relax(self) -> None:
        machine.WDT(timeout=_A_DAY_MS)


def restart() -> None:
    """Start MicroPython afresh. Unlike a reset of the chip, this keeps a USB port open."""
    machine.soft_reset()
