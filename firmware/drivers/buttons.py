"""The nine buttons and the optional second ROLL. Each takes its pin to ground, or else high."""

from machine import Pin

from firmware import const
from firmware.drivers.clock import ticks_diff, ticks_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

DROP = 9  # the place of the second ROLL
_SHORTEST_US = const(500)  # a falling die breaks a beam for about 8,000


class Buttons:
    """Reads the inputs as masks: bits 0 to 4 are KEEP, then ROLL, CALL, PASS, PEEK, the drop."""

    interrupted = False  # set at every edge, for the LEDs' driver

    def __init__(self, pins: list[Pin], high: int) -> None:
        """`high` is the mask of the inputs that go high when they close."""
        self._pins, self._high, self._fell = pins, high, 0
        for i, pin in enumerate(pins[:DROP]):
            pin.irq(self._on_edge, Pin.IRQ_RISING if high >> i & 1 else Pin.IRQ_FALLING)

    def _on_edge(self, pin: Pin) -> None:
        Buttons.interrupted = True
        self._fell |= 1 << self._pins.index(pin)

    def closed(self) -> int:
        """The inputs that are closed at this instant."""
        mask, bit = 0, 1
        for pin in self._pins:
            if not pin.value():
                mask |= bit
            bit <<= 1
        return mask ^ self._high

    def fell(self) -> int:
        """The inputs that have closed, however briefly, since the last call."""
        mask = self._fell
        self._fell ^= mask
        return mask


class ButtonsWithDrop(Buttons):
    """The second ROLL may be a sensor, whose blips are no roll."""

    def __init__(self, pins: list[Pin], high: int) -> None:
        super().__init__(pins, high)
        self._closed_at: Any = None  # in ticks
        pins[DROP].irq(self._on_drop, Pin.IRQ_FALLING | Pin.IRQ_RISING)

    def _on_drop(self, pin: Pin) -> None:
        Buttons.interrupted = True
        self._time_it()
        self._closed_at = ticks_us() if pin.value() == self._high >> DROP else None

    def _time_it(self) -> None:
        since = self._closed_at
        if since is not None and ticks_diff(ticks_us(), since) >= _SHORTEST_US:
            self._fell |= 1 << DROP
            self._closed_at = None

    def fell(self) -> int:
        self._time_it()
        return Buttons.fell(self)  # `super()` would allocate
