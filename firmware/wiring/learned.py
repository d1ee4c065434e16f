"""The wiring that the self-test has learned.

For each setting that it overrides, the file keeps the flashed value and the learned one. The
learned one wins until another is flashed. That of the lights and the screen is void once the parts
are other parts. The buttons' pins win or lose together, so that no two buttons ever share one.
"""

import json

from firmware.storage.formats import WIRING, checksummed
from firmware.storage.reader import contents

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.config.builds import Config
    from firmware.drivers.disk import Disk

FILE = "wiring"
# Nothing here can raise the current budget, or move a pin but among the nine buttons.
_LEARNABLE = (
    "leds.order leds.ring_order leds.ring_start leds.ring_reversed panels.die_one panels.chain "
    "panels.serpentine panels.rotation panels.mirror screen.controller screen.address screen.flip "
    "pins.keep pins.roll pins.call pins.pass pins.peek"
)


def _parts(config: "Config") -> "list[Any]":
    panels = config["panels"]
    return [config["build"], panels["size"], panels["layout"], config["leds"]["ring_size"]]


def copy_of(config: "Config") -> "Config":
    copy: Config = json.loads(json.dumps(config))
    return copy


def pack(flashed: "Config", learned: "Config") -> bytes:
    changes = {}
    for key in _LEARNABLE.split():
        section, name = key.split(".")
        if flashed[section][name] != learned[section][name]:
            changes[key] = [flashed[section][name], learned[section][name]]
    return b"".join(checksummed(WIRING, [json.dumps([_parts(flashed), changes]).encode()]))


def _only_reorders(pins: "Config", changes: "Config") -> bool:
    """Whether the buttons that were moved have the pins that they had, and only trade them."""
    before: list[int] = []
    after: list[int] = []
    for key in _LEARNABLE.split()[-5:]:
        if key in changes:
            was, value = changes[key]
            if pins[key[5:]] != was:
                return False
            before += was if isinstance(was, list) else [was]
            after += value if isinstance(was, list) else [value]
    return sorted(before) == sorted(after)


def overrides(flashed: "Config", data: "bytes | None") -> "list[tuple[str, Any, bool]]":
    """Each setting that was learned: its key, its value, and whether it wins."""
    try:
        parts, changes = json.loads(contents(WIRING, data or b"")[1])
    except ValueError:
        return []
    found = []
    for key in _LEARNABLE.split():
        if key in changes:
            section, name = key.split(".")
            was, value = changes[key]
            if section == "pins":
                wins = _only_reorders(flashed["pins"], changes)
            else:
                wins = parts == _parts(flashed) and flashed[section][name] == was
            found.append((key, value, wins))
    return found


def applied(flashed: "Config", data: "bytes | None") -> "Config":
    config = copy_of(flashed) if data else flashed
    for key, value, wins in overrides(flashed, data):
        if wins:
            section, name = key.split(".")
            config[section][name] = value
    return config


def settings(flashed: "Config", disk: "Disk") -> "Config":
    return applied(flashed, disk.read(FILE))
