"""Sets up the chip, the screen and the buttons as the settings say."""

import machine
from machine import I2C, Pin

from firmware import const
from firmware.drivers.buttons import Buttons, ButtonsWithDrop
from firmware.drivers.clock import sleep_ms
from firmware.drivers.oled import Oled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.config.builds import Config

# ESP-IDF counts this in ticks of 10 ms, and the first tick may end at once.
_TIMEOUT_US = const(30_000)

# Commands follow: 64 rows, no offset, first row, row wiring, show RAM, not inverted.
_SET_UP = b"\x00\xa8\x3f\xd3\x00\x40\xda\x12\xa4\xa6"
_USUAL = b"\xd5\x80\xd9\xf1\xdb\x30"  # clock, precharge, VCOM
_PUMP_AND_PAGES = b"\x8d\x14\x20\x02"  # charge pump on; page addressing
_CONTROLLERS = (
    ("ssd1306", _USUAL + _PUMP_AND_PAGES, 0),
    ("sh1106", _USUAL + b"\xad\x8b", 2),  # converter on; it has page addressing only
    # It has no pump, and takes 0x14 for a column. With the command, an SSD1306 lights too.
    ("ssd1309", b"\xd5\xa0\xd9\xd3\xdb\x20" + _PUMP_AND_PAGES, 0),
)


def full_speed(chip: str) -> None:
    machine.freq(160_000_000 if chip == "esp32c3" else 240_000_000)


def restarted_by_watchdog() -> bool:
    return bool(machine.reset_cause() == machine.WDT_RESET)


def restarted_by_software() -> bool:
    return bool(machine.reset_cause() == machine.SOFT_RESET)


def oled(config: "Config") -> Oled:
    pins, screen = config["pins"], config["screen"]
    if pins["screen_reset"] is not None:
        for level in (0, 1):
            Pin(pins["screen_reset"], Pin.OUT, value=level)
            sleep_ms(5)
    bus = I2C(0, sda=Pin(pins["sda"]), scl=Pin(pins["scl"]), freq=400_000, timeout=_TIMEOUT_US)
    _, own, column = next(kind for kind in _CONTROLLERS if kind[0] == screen["controller"])
    way_up = b"\xa0\xc0" if screen["flip"] else b"\xa1\xc8"
    return Oled(bus, screen["address"], _SET_UP + own + way_up, column)


def input_pin(pins: "Config", number: int) -> Pin:
    if number in pins["external_pullups"]:
        return Pin(number, Pin.IN)
    return Pin(number, Pin.IN, Pin.PULL_DOWN if number in pins["active_high"] else Pin.PULL_UP)


def button_pins(pins: "Config") -> list[int]:
    """The nine, in the order of their bits."""
    return list(pins["keep"]) + [pins[name] for name in ("roll", "call", "pass", "peek")]


def buttons(pins: "Config") -> Buttons:
    numbers = button_pins(pins) + [pins["drop"]]
    inputs = [input_pin(pins, number) for number in numbers if number is not None]
    high = sum([1 << i for i, number in enumerate(numbers) if number in pins["active_high"]])
    return (Buttons if pins["drop"] is None else ButtonsWithDrop)(inputs, high)
