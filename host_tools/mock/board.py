"""A whole mocked tower: the real firmware on a mocked chip, with its parts wired as configured."""

import sys

from host_tools.mock import machine, time
from host_tools.mock.chip import Chip
from host_tools.mock.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.app import App
    from firmware.config.builds import Config

BUTTONS = ("keep1", "keep2", "keep3", "keep4", "keep5", "roll", "call", "pass", "peek")


def install() -> None:
    """Give the firmware's drivers the mocked `machine` and `time`. Others keep the real `time`."""
    if sys.modules.get("time") is time:  # on a flashed board there are no others
        return
    sys.modules["machine"] = machine
    real = sys.modules.get("time")
    sys.modules["time"] = time
    try:
        __import__("firmware.drivers.clock")
    finally:
        del sys.modules["time"]
        if real:
            sys.modules["time"] = real


class Board:
    """`home` is the folder that stands for the flash. `roll` replaces the dice, for tests."""

    def __init__(
        self, config: "Config", home: str, roll: "Callable[[int], list[int]] | None" = None
    ) -> None:
        install()
        self.config = config  # how the parts are wired
        self.told = config  # and how the firmware is told that they are
        self.tested = True  # whether it has been through its first self-test
        self.home = home
        self.roll = roll
        self.chip = Chip(config["chip"])
        self.chip.resistors = config["pins"]["external_pullups"]
        self.chip.active_high = config["pins"]["active_high"]
        if self.has_screen():
            screen = config["screen"]
            self.chip.display = Oled(screen["controller"], screen["address"], screen["flip"])
        self.forgiving = True  # if not, an exception in the firmware comes out of `run`
        self.powered = False
        self.app: App

    def has_screen(self) -> bool:
        return bool(self.config["screen"]["controller"] != "none")

    @property
    def now_ms(self) -> int:
        return self.chip.now_us // 1000

    def start_firmware(self) -> "App":
        from firmware.boot.assembly import assemble
        from firmware.drivers.disk import Disk

        if self.tested:
            Disk(self.home).create("tested").close()
        return assemble(self.told, self.home)

    def close_files(self) -> None:
        if self.powered:
            for file in self.app.save.disk.open_files.values():
                file.close()

    def power_on(self) -> None:
        Chip.current = self.chip
        self.app = self.start_firmware()
        if self.roll:
            self.app.table.roll = self.roll
        self.powered = True
        self.run(1)

    def power_off(self) -> None:
        chip = self.chip
        self.close_files()
        self.powered = False
        setattr(self, "app", None)  # noqa: B010 (on MicroPython, `del` would keep it alive)
        chip.watchdog_ms = 0
        chip.bitten = chip.soft_reset = False
        chip.frames.clear()
        chip.frame_ends.clear()
        chip.garbled.clear()
        chip.handlers.clear()
        chip.tones.append((self.now_ms, 0))
        if chip.display:
            chip.display.power_on()

    def run(self, ms: int) -> None:
        """Let at least this much virtual time pass."""
        Chip.current = chip = self.chip
        until = chip.now_us + ms * 1000
        try:
            if self.powered and self.forgiving:
                self.app.run(lambda: self._goes_on(until))
            while self.powered and self._goes_on(until):
                self.app.tick()
        except SystemExit:
            self.close_files()
            self.power_on()
            self.run(max(0, until - chip.now_us) // 1000)
        chip.wait(max(0, until - chip.now_us))

    def _goes_on(self, until_us: int) -> bool:
        self.chip.fed()  # between ticks, as `boot.main` does
        return self.chip.now_us < until_us

    def steps(self) -> bytes:
        """The packed steps of the match that is on the table."""
        save = self.app.save
        return save.steps(0, save.length)

    def pin(self, button: str) -> int:
        pins = self.config["pins"]
        return int(pins["keep"][int(button[4]) - 1] if button.startswith("keep") else pins[button])

    def down(self, button: str) -> None:
        self.chip.switch(self.pin(button), True)

    def up(self, button: str) -> None:
        self.chip.switch(self.pin(button), False)

    def take_tones(self) -> list[tuple[int, int]]:
        """The piezo's changes since the last call, as (millisecond, hertz). 0 Hz is silence."""
        tones, self.chip.tones = self.chip.tones, []
        return tones
