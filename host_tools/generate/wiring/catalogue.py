"""Every diagram, by its file name."""

from typing import Any

from firmware.config.builds import has_screen
from firmware.config.defaults import BUILDS, CHIPS, defaults
from host_tools.generate.wiring import board, breadboard, card, power, shifter
from host_tools.generate.wiring.sheet import Sheet


def as_listed(build: str) -> dict[str, Any]:
    """The build with the large screen of the parts list, if it has a screen."""
    config = defaults(build)
    if has_screen(config):
        config["screen"]["controller"] = "ssd1309"
    return config


def sheets() -> dict[str, Sheet]:
    drawn = {"pips-card.svg": card.draw()}
    starter = defaults("matrix", "esp32c3")
    for stage in breadboard.STAGES:
        drawn[f"matrix-esp32c3-stage-{stage}.svg"] = breadboard.draw(starter, stage)
    for build in BUILDS:
        drawn[f"{build}-power.svg"] = power.draw(as_listed(build))
        drawn[f"{build}-shifter.svg"] = shifter.draw(build)
        for chip in CHIPS:
            drawn[f"{build}-{chip}.svg"] = board.draw(defaults(build, chip))
    return drawn
