"""The wiring that a tower has learned, as lines for a `tower.toml`."""

import json
from typing import Any, NamedTuple

from firmware.storage.formats import WIRING
from firmware.storage.reader import contents
from firmware.wiring import learned
from host_tools.board.bundle import DATA
from host_tools.board.config.differences import line

PATH = f"{DATA}/{learned.FILE}"

_TO_PASTE = (
    "# In tower.toml, each replaces any line for the same key.",
    "# Under a heading such as [leds], leave out the name's first part.",
)


class Report(NamedTuple):
    config: dict[str, Any]  # the settings in force
    text: str


def report(flashed: dict[str, Any], data: bytes | None) -> Report:
    """`flashed` are the settings, and `data` is the board's file at PATH."""
    unreadable = Report(flashed, f"{PATH} cannot be read; run the self-test again")
    try:
        if data:
            json.loads(contents(WIRING, data)[1])
        config = learned.applied(flashed, data)
        rows = [_row(flashed, config, *override) for override in learned.overrides(flashed, data)]
    except (ValueError, TypeError):
        return unreadable
    if not rows:
        return Report(config, "nothing")
    width = max(len(setting) for setting, _ in rows)
    lines = [f"{setting:{width}}  # {verdict}" for setting, verdict in rows]
    return Report(config, "\n".join([*lines, *_TO_PASTE]))


def _row(
    flashed: dict[str, Any], config: dict[str, Any], key: str, value: object, wins: bool
) -> tuple[str, str]:
    """An override that has lost is a comment, so that pasting every line changes nothing."""
    section, name = key.split(".")
    was = flashed[section][name]
    if key == "leds.ring_order":  # which a file cannot leave to follow the dice, except by silence
        value, was = value or config["leds"]["order"], was or flashed["leds"]["order"]
    setting, other = line(key, value), line(key, was).partition(" = ")[2]
    if value == was:
        return setting, "the same as was flashed"
    if wins:
        return setting, f"wins over the flashed {other}"
    return f"# {setting}", f"loses to the flashed {other}, as the settings have changed since"
