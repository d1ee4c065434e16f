"""What follows from the parts that a file names."""

from typing import Any

from firmware.config.builds import display_of, has_screen
from firmware.config.defaults import defaults
from firmware.ui.scene import LAMPS
from host_tools.board.config.faults import Fault

Config = dict[str, Any]

# Naming any of these on a build that lacks the part adds it.
_NAMES_A_PART = {
    "ring": ("pins.ring", "leds.ring_chained"),
    "screen": ("pins.sda", "pins.scl", "pins.screen_reset", "screen.controller"),
    "piezo": ("pins.piezo",),
}
_TURNED = {0: "upright (0)", 90: "sideways (90)", 180: "upside down (180)", 270: "sideways (270)"}


def _named_parts(given: dict[str, Any]) -> dict[str, list[str]]:
    """Each part that these settings name, and the keys that name it."""
    return {
        part: named
        for part, keys in _NAMES_A_PART.items()
        if (named := [key for key in keys if given.get(key, False) is not False])
    }


def filled_in(given: dict[str, Any]) -> Config:
    """The defaults of its build and chip, with these settings by their dotted keys."""
    config = defaults(given.get("build", "tower"), given.get("chip", "esp32"))
    leds, panels = config["leds"], config["panels"]
    named = _named_parts(given)
    if "ring" in named:
        leds["ring_size"] = LAMPS
    if "screen" in named and not has_screen(config):
        config["screen"]["controller"] = "ssd1306"
    if "pins.ring" in given:
        leds["ring_chained"] = False
    if "panels.size" in given:
        panels["serpentine"] = [False] * 5
    for key, value in given.items():
        section, _, name = key.rpartition(".")
        (config[section] if section else config)[name] = value
    # A matrix is one piece, so either of these turns all of it.
    if display_of(config).margin and (
        panels["die_one"] == "last" or panels["rotation"] == [180] * 5
    ):
        panels["die_one"] = "last"
        if not any(panels["rotation"]):
            panels["rotation"] = [180] * 5
    return config


def added_parts_advice(given: dict[str, Any]) -> list[str]:
    """The fault that an added part causes may be blamed on another key, so name those that add."""
    if given.get("build") != "bare":
        return []
    return [
        f"If the tower has no {part}, remove {' and '.join(keys)}."
        for part, keys in _named_parts(given).items()
    ]


def part_faults(config: Config) -> list[Fault]:
    panels, leds, display = config["panels"], config["leds"], display_of(config)
    faults = []
    turns = panels["rotation"]
    if not set(turns) <= set(display.turns):
        ways = " or ".join(_TURNED[turn] for turn in display.turns)
        reason = f"a die of the {config['build']} build can only be {ways}"
        faults.append(Fault("panels.rotation", turns if len(set(turns)) > 1 else turns[0], reason))
    if display.margin:
        whole = "the matrix is one piece, so"
        for name in ("serpentine", "rotation", "mirror"):
            if len(set(panels[name])) > 1:
                faults.append(Fault(f"panels.{name}", panels[name], f"{whole} give one value"))
        if panels["chain"] != sorted(panels["chain"]):
            reason = f'{whole} its dice are in order; if they run backwards, set die_one = "last"'
            faults.append(Fault("panels.chain", panels["chain"], reason))
    if leds["ring_start"] >= (leds["ring_size"] or LAMPS):
        reason = f"must be a whole number from 0 to {(leds['ring_size'] or LAMPS) - 1}"
        faults.append(Fault("leds.ring_start", leds["ring_start"], reason))
    return faults


def parts_of(config: Config) -> list[str]:
    """In words, for a builder to check against the bench."""
    display, leds, size = display_of(config), config["leds"], config["panels"]["size"]
    dice = f"five {display.width}x{display.height} panels"
    if display.margin:
        dice = "one 32x8 matrix"
    elif not size and display.leds < display.width * display.height:
        dice = f"{display.leds} pixels a die"
    ring = f"a ring of {leds['ring_size']}" + " after the dice" * leds["ring_chained"]
    return [
        dice,
        ring if leds["ring_size"] else "no ring",
        f"an {config['screen']['controller'].upper()}" if has_screen(config) else "no screen",
        "no piezo" if config["pins"]["piezo"] is None else "a piezo",
    ]


def part_notes(config: Config) -> list[str]:
    if display_of(config).spells or has_screen(config):
        return []
    return ["These dice cannot spell and there is no screen, so nothing can show a word."]
