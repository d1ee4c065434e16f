"""From the settings file to a tower that is ready to run, unless PASS asks for safe mode."""

import json

import engine  # noqa: F401 (first and on its own, as each nested import takes stack)
from firmware import const
from firmware.boot import heap
from firmware.drivers import parts
from firmware.drivers.clock import sleep_ms
from firmware.drivers.disk import Disk
from firmware.drivers.leds import Chain
from firmware.wiring import learned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App
    from firmware.config.builds import Config


CONFIG_FILE = "/tower.json"
_STUCK_MS = const(8000)
_MOST_LEDS = const(320)  # of any dice; the last LED passes the rest on to nothing


def _stored_config() -> "Config":
    with open(CONFIG_FILE) as file:
        config: Config = json.load(file)
    return config


def start(config: "Config | None", home: str) -> "App | None":
    """With these settings, or else the stored ones. None if safe mode is asked for."""
    config = config or _stored_config()
    parts.full_speed(config["chip"])
    _light(config, 0xFFA000, 6, range(0, 35, 3))  # a sign of life, as the rest is loaded
    if _wants_safe_mode(config, home):
        return None
    heap.starting()
    from firmware.boot.assembly import assemble

    return assemble(config, home)


def _light(config: "Config", colour: int, level: int, lit: range) -> None:
    """These LEDs, and no others: after a reset they all hold their last picture."""
    leds = config["leds"]
    frame = bytearray((leds["skip"] + _MOST_LEDS + leds["ring_size"]) * len(leds["order"]))
    chain = Chain(config["pins"]["dice"], frame, leds["order"], leds["timing"])
    pixel = chain.pixel(colour, level)
    for led in lit:
        at = (leds["skip"] + led) * len(pixel)
        frame[at : at + len(pixel)] = pixel
    chain.send()


def _is_down(pins: "Config", number: int) -> bool:
    button = parts.input_pin(pins, number)
    sleep_ms(2)  # for the resistor to charge the wire
    return bool(button.value() == (number in pins["active_high"]))


def _wants_safe_mode(config: "Config", home: str) -> bool:
    """PASS held at power-on, then let go. A PASS that never lets go is stuck, not a request."""
    pins = config["pins"]
    held = [number for number in parts.button_pins(pins) if _is_down(pins, number)]
    if not held:
        return False
    config = learned.settings(config, Disk(home))
    number = config["pins"]["pass"]
    if number not in held:
        return False
    _light(config, 0x0000FF, 16, range(7))
    for _ in range(_STUCK_MS // 50):
        sleep_ms(48)
        if not _is_down(pins, number):
            return True
    return False
