"""What a builder can pick on the page, and the settings that each pick stands for."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from firmware.config.builds import has_screen
from firmware.config.defaults import BUILDS, defaults
from host_tools.board import config


class Board(NamedTuple):
    key: str
    chip: str
    title: str
    hint: str  # how to tell it from the others
    part: str  # words that only its row has, in the parts list


STARTER = "matrix"  # the build that wiring.md goes through in stages
SPARING = "wrover"  # the board that leaves GPIO 16 and 17 alone
BOARDS = (
    Board("esp32c3", "esp32c3", "ESP32-C3", "Such as the thumb-sized Super Mini", "Super Mini"),
    Board("esp32", "esp32", "ESP32", "Its metal can says WROOM", "DevKitC, 38"),
    Board("esp32s3", "esp32s3", "ESP32-S3", "Its metal can says S3", "S3-DevKitC"),
    Board(SPARING, "esp32", "WROVER or PICO", "An ESP32 marked WROVER, PICO or MINI-1", "WROVER"),
)
BLURBS = {
    "matrix": "One flexible LED matrix, a screen and sound. The place to start.",
    "tower": "Five LED panels, a screen, sound and a ring that shows whose turn it is.",
    "pips": "A string of pixels pushed through card. It runs on USB, with no soldering.",
    "bare": "Five LED panels and nine buttons. The dice spell out the rest.",
}
ORDER = (*BLURBS, *(build for build in BUILDS if build not in BLURBS))


def settings_file(build: str, board: Board) -> str:
    """The tower.toml that wiring.md asks for, with the parts that it lists."""
    standard = defaults(build, board.chip)
    lines = [f'build = "{build}"', f'chip = "{board.chip}"']
    if board.key == SPARING:
        lines.append('module = "wrover"')
        if standard["leds"]["ring_size"]:
            lines.append("leds.ring_chained = true")
    if has_screen(standard):
        lines.append('screen.controller = "ssd1309"')
    return "\n".join(lines) + "\n"


def settings(build: str, board: Board) -> dict[str, Any]:
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        path = Path(folder, "tower.toml")
        path.write_text(settings_file(build, board), encoding="utf-8")
        return config.load(path)
