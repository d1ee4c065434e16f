"""A mocked tower that starts as a real one does: from `main.py`, on littlefs. MicroPython only."""

import json
import sys

from host_tools.mock import machine, time
from host_tools.mock.board import Board
from host_tools.mock.chip import Chip

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.config.builds import Config
    from host_tools.mock.flash import Drive


class _Running(BaseException):
    """Leaves `main.py` when it first feeds the watchdog. `Board.run` then carries its loop on."""


def _stop_at_first_feed() -> None:
    raise _Running


def _run_file(name: str) -> None:
    with open(name) as file:
        code = compile(file.read(), name, "exec")
    exec(code, {"__name__": "__main__"})


def flashed_config() -> "Config":
    with open("/tower.json") as file:
        config: Config = json.load(file)
    return config


class FlashedBoard(Board):
    """`drive` holds what `refusal-tower bundle` writes."""

    def __init__(self, config: "Config", drive: "Drive") -> None:
        sys.modules["machine"], sys.modules["time"] = machine, time
        super().__init__(config, "/data")
        self.drive = drive
        drive.stall = lambda us: self.chip.block(us, True)

    def has_screen(self) -> bool:
        """Nothing of the firmware can be imported yet, so there is one, used or not."""
        return True

    def make_parts(self) -> None:
        """Make the pins and the LEDs before the firmware uses them: they are not in its heap."""
        Chip.current = self.chip
        pins = self.config["pins"]
        for number in pins["keep"] + [pin for pin in pins.values() if isinstance(pin, int)]:
            self.chip.handlers[number] = (print, 0)
            machine.Pin(number)
        self.chip.frames = {pins["dice"]: bytearray(1200), pins["ring"]: bytearray(72)}

    def start_firmware(self) -> "App":
        if self.chip.soft_reset:
            self.drive.power_cycle()
        self.chip.on_feed = _stop_at_first_feed
        try:
            _run_file("/boot.py")
            _run_file("/main.py")
        except _Running:
            running = sys.modules["firmware.boot.main"].running
            app: App = running[0]
            running[0] = None
            return app
        finally:
            self.chip.on_feed = None
        raise RuntimeError("main.py ended")

    def close_files(self) -> None:
        """A power cut closes nothing."""
        self.drive.flash.dead = True
