"""The keys that a config file may hold."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Any

from firmware.config.defaults import BUILDS, CHIPS
from host_tools.board.config import texts, values
from host_tools.board.config.faults import Fault

_SINGLE_PINS = (
    "roll",
    "call",
    "pass",
    "peek",
    "drop",
    "dice",
    "ring",
    "sda",
    "scl",
    "screen_reset",
)

READERS: dict[str, values.Reader] = {
    "build": values.word(*BUILDS),
    "chip": values.word(*CHIPS),
    "module": values.word("wroom", "wrover", "pico"),
    "pins.keep": values.keep_pins,
    **{f"pins.{name}": values.pin for name in _SINGLE_PINS},
    "pins.piezo": values.pin_or_none,
    "pins.external_pullups": values.pins,
    "pins.active_high": values.pins,
    "pins.allow_strapping": values.pins,
    "leds.order": values.colour_order,
    "leds.ring_order": values.colour_order,
    "leds.budget_ma": values.number(0, 20_000),
    "leds.timing": values.timing,
    "leds.skip": values.number(0, 16),
    "leds.ring_size": values.ring_size,
    "leds.ring_chained": values.flag,
    "leds.ring_start": values.number(0, values.LARGEST_RING - 1),
    "leds.ring_reversed": values.flag,
    "panels.size": values.number(3, 8),
    "panels.chain": values.chain,
    "panels.layout": values.word("tower", "row"),
    "panels.die_one": values.word("first", "last"),
    "panels.serpentine": values.each_die(values.flag),
    "panels.rotation": values.each_die(values.rotation),
    "panels.mirror": values.each_die(values.flag),
    "screen.controller": values.word("ssd1306", "sh1106", "ssd1309", "none"),
    "screen.address": values.address,
    "screen.flip": values.flag,
    "bar.name": texts.name,
    "bar.currency": texts.currency,
    "bar.ante": values.ante,
    "bar.sleep_minutes": values.number(0, 24 * 60),
    "bar.code": texts.code,
}
_SECTIONS = sorted({key.partition(".")[0] for key in READERS if "." in key})
_KEY_BY_NAME = {key.rpartition(".")[2]: key for key in READERS}


def settings_in(table: dict[str, Any]) -> tuple[dict[str, Any], list[Fault]]:
    """The good settings by dotted key, and a fault for each of the rest."""
    settings: dict[str, Any] = {}
    faults = []
    for key, value in _flatten(table):
        try:
            if key not in READERS:
                raise values.BadValue(_why_unknown(key, value))
            if key in settings:
                raise values.BadValue("this key is given twice")
            settings[key] = READERS[key](value)
        except values.BadValue as error:
            faults.append(Fault(key, value, str(error)))
    return settings, faults


def _flatten(table: dict[str, Any]) -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if key.lower() in _SECTIONS and isinstance(value, dict):
            yield from ((f"{key}.{name}".lower(), item) for name, item in value.items())
        else:
            yield key.lower(), value


def _why_unknown(key: str, value: object) -> str:
    if key in _SECTIONS:
        return f"this is a heading; write [{key}] on a line of its own, with its keys below"
    section, _, name = key.rpartition(".")
    if isinstance(value, dict) and not section:
        headings = get_close_matches(name, _SECTIONS, 1) or _SECTIONS
        return "unknown heading; did you mean " + " or ".join(f"[{h}]" for h in headings) + "?"
    nearest = get_close_matches(name, _KEY_BY_NAME, 1)
    if not nearest:
        names = (name for name, key in _KEY_BY_NAME.items() if key.rpartition(".")[0] == section)
        return f"unknown key; the keys here are {', '.join(names)}"
    home = _KEY_BY_NAME[nearest[0]].rpartition(".")[0]
    where = f"under [{home}]" if home else "above the first heading"
    if nearest[0] == name:
        return f"this key belongs {where}"
    return f"unknown key; did you mean {nearest[0]}{'' if home == section else f', {where}'}?"
