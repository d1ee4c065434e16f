"""The state of the mocked chip: its clock, its pins, and what is wired to them."""

from host_tools.mock.faults import PowerCut, Reset

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from host_tools.mock.oled import Oled

_RISING, _FALLING = 1, 2
_SCHEDULER_DEPTH = 8  # ports/esp32/mpconfigport.h


class Chip:
    current: "Chip"  # the one that `machine` and `time` stand for

    def __init__(self, name: str, now_us: int = 0) -> None:
        self.name = name
        self.now_us = now_us
        self.grounded: set[int] = set()  # the inputs that are closed; these close to 3V3:
        self.active_high: list[int] = []
        self.resistors: list[int] = []
        self.pins: dict[int, Any] = {}
        self.handlers: dict[int, tuple[Callable[[Any], None], int]] = {}  # and their edges
        self.due: list[tuple[int, int, bool]] = []  # (microsecond, pin, closed), soonest first
        self.frames: dict[int, bytearray] = {}  # what the LEDs on each pin hold
        self.thrifty = False  # `on_frame` gets those bytes themselves, and must not keep them
        self.frame_ends: dict[int, int] = {}
        self.garbled: set[int] = set()  # the pins whose last frame an interrupt broke into
        self.longest_garbled_us = self.interrupts = 0
        self.display: Oled | None = None
        self.tones: list[tuple[int, int]] = []
        self.tones_kept = 500
        self.loudness = 0  # the duty of the latest tone
        self.watchdog_ms = self.fed_at_us = 0
        self.bitten = False  # by the watchdog, since the power came on
        self.soft_reset = False  # whether there has been one since then
        self.power_failed = False  # in the middle of a write to the flash
        self.least_nap_ms = 0  # longer naps make a long run quicker
        self.led_faults = 0  # how many of the next LED writes raise
        self.bus_faults = 0  # and of the next I2C writes
        self.bus_held = False  # by a screen that has lost its power and holds a line low
        self.spun_us = 0  # waiting for the PWM, with interrupts off
        self.on_feed: Callable[[], None] | None = None
        self._blocked = self._masked = False
        self._scheduled: list[int] = []  # the pins whose handlers are waiting to run
        self.on_frame: Callable[[int, Any], None] | None = None

    def has_pin(self, number: int) -> bool:
        """Whether MicroPython takes the number (ports/esp32/machine_pin.h)."""
        if self.name == "esp32":
            return 0 <= number <= 39 and number not in (24, 28, 29, 30, 31)
        if self.name == "esp32c3":
            return 0 <= number <= 21
        return 0 <= number <= 48 and not 22 <= number <= 25

    def wired_to_flash(self, number: int) -> bool:
        first, last = {"esp32": (6, 11), "esp32s3": (26, 32), "esp32c3": (12, 17)}[self.name]
        return first <= number <= last

    def input_only(self, number: int) -> bool:
        return self.name == "esp32" and number >= 34

    def switch(self, pin: int, closed: bool) -> None:
        """Close an input, or open it.

        An edge only schedules its handler (ports/esp32/machine_pin.c), which waits for any call
        into C to return. Edges beyond the scheduler's depth are lost. While interrupts are masked,
        each pin remembers one edge.
        """
        if closed == (pin in self.grounded):
            return
        (self.grounded.add if closed else self.grounded.discard)(pin)
        edge = _RISING if closed == (pin in self.active_high) else _FALLING
        wanted = pin in self.handlers and self.handlers[pin][1] & edge
        self.interrupts += bool(wanted)
        merged = self._masked and pin in self._scheduled
        if wanted and len(self._scheduled) < _SCHEDULER_DEPTH and not merged:
            self._scheduled.append(pin)
        if not self._blocked:
            self._run_scheduled()

    def _run_scheduled(self) -> None:
        while self._scheduled:
            pin = self._scheduled.pop(0)
            if pin in self.handlers:
                self.handlers[pin][0](self.pins[pin])

    def block(self, us: int, masked: bool = False) -> None:
        """Spend time in a call into C. Using the flash masks the pins' interrupts."""
        self._blocked, self._masked = True, masked
        try:
            self.wait(us)
        finally:
            self._blocked = self._masked = False
        self._run_scheduled()

    def fed(self) -> None:
        self.fed_at_us = self.now_us
        if self.on_feed:
            self.on_feed()

    def wait(self, us: int) -> None:
        """Let time pass, and with it any switching that is due."""
        if self.power_failed:
            self.power_failed = False
            raise PowerCut
        until = self.now_us + us
        while self.due and self.due[0][0] <= until:
            at, pin, closed = self.due.pop(0)
            self.now_us = max(self.now_us, at)
            self.switch(pin, closed)
        self.now_us = until
        if self.watchdog_ms and self.now_us - self.fed_at_us > self.watchdog_ms * 1000:
            self.watchdog_ms, self.bitten = 0, True
            raise Reset("the watchdog")
