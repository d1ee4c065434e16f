"""What the self-test shows when a part is wired one way and the firmware is told another."""

import itertools
import json
from collections.abc import Iterator
from tempfile import TemporaryDirectory
from typing import Any

from PIL import Image, ImageDraw

from firmware.config.defaults import defaults
from host_tools.errors import Problem
from host_tools.generate.gallery import draw
from host_tools.mock import pictures
from host_tools.mock.board import BUTTONS, Board

Cure = dict[str, Any]
Card = tuple[Image.Image, str]
_PATIENCE_MS = 120_000


def _board_at(step: str, section: str, cure: Cure, build: str = "matrix") -> Board:
    """A board that needs `cure` and has not been given it, at a step of the self-test."""
    wired = defaults(build)
    for key, value in cure.items():
        wired[section][key] = [value] * 5 if isinstance(wired[section][key], list) else value
    with TemporaryDirectory() as home:
        board = Board(wired, home)
        board.told, board.tested = defaults(build), False
        board.power_on()
        board.chip.least_nap_ms = 16
        while board.app.ui.moment != f"test {step}":
            if board.now_ms > _PATIENCE_MS:
                raise Problem(f'The self-test stops at "{board.app.ui.moment}", before "{step}".')
            asked = board.app.ui.moment.removeprefix("test ").replace(" ", "").lower()
            asked = "roll" if asked == "offered" else asked
            board.run(400)
            if asked in BUTTONS:
                board.down(asked)
                board.run(50)
                board.up(asked)
                board.run(50)
        board.run(200)
    return board


def _caption(section: str, cure: Cure) -> str:
    lines = [f"{key} = {json.dumps(value)}" for key, value in cure.items()]
    return "\n".join([f"[{section}]", *lines]) if lines else "Correct"


def _sheet(cards: list[Card], across: int) -> Image.Image:
    width = max(picture.width for picture, _ in cards) + 175
    height = max(picture.height for picture, _ in cards) + 24
    size = (width * across, height * -(-len(cards) // across))
    sheet = Image.new("RGB", size, draw.BACKGROUND)
    for i, (picture, caption) in enumerate(cards):
        x, y = i % across * width + 12, i // across * height + 12
        sheet.paste(picture, (x, y))
        ImageDraw.Draw(sheet).text((x + picture.width + 10, y), caption, "white", font_size=14)
    return sheet


def _ways(**choices: tuple[object, ...]) -> list[Cure]:
    """Every mix of these. A key's first choice is its default, and needs no line."""
    mixes = (zip(choices, mix, strict=True) for mix in itertools.product(*choices.values()))
    return [{key: value for key, value in mix if value != choices[key][0]} for mix in mixes]


def _dice_card(step: str, section: str, cure: Cure) -> Card:
    return draw.dice(_board_at(step, section, cure), 7), _caption(section, cure)


def _die_card(build: str, cure: Cure, pitch: int) -> Card:
    """Die 2 alone."""
    dice = draw.dice(_board_at("panels", "panels", cure, build), pitch)
    top = dice.width + pitch
    return dice.crop((0, top, dice.width, top + dice.width)), _caption("panels", cure)


def _screen_card(cure: Cure) -> Card:
    board = _board_at("screen", "screen", cure, "tower")
    return draw.screen(pictures.screen(board) or b"", 2), _caption("screen", cure)


def sheets() -> Iterator[tuple[str, Image.Image]]:
    """Each file's name and picture."""
    mirror = (False, True)
    upright = _ways(serpentine=(True, False), mirror=mirror)
    # A matrix that is upside down also has its dice in the other order.
    cures = upright + [cure | {"rotation": 180, "die_one": "last"} for cure in upright]
    yield "self-test-matrix.png", _sheet([_dice_card("panels", "panels", c) for c in cures], 4)

    cures = [{}, {"order": "RGB"}, {"order": "GRBW"}]
    cards = [_dice_card("red", "leds", cure) for cure in cures]
    cards.append(_dice_card("panels", "panels", {"die_one": "last"}))
    yield "self-test-chain.png", _sheet(cards, 4)

    cures = _ways(serpentine=(False, True), mirror=mirror, rotation=(0, 90, 180, 270))
    yield "self-test-panels.png", _sheet([_die_card("tower", cure, 10) for cure in cures], 4)
    cures = _ways(mirror=mirror, rotation=(0, 180))
    yield "self-test-pips.png", _sheet([_die_card("pips", cure, 26) for cure in cures], 4)

    cures = [{}, {"ring_start": 6}, {"ring_reversed": True}]
    boards = (_board_at("ring", "leds", cure, "tower") for cure in cures)
    rings = (draw.ring(pictures.ring(board), 150) for board in boards)
    cards = [(ring, _caption("leds", cure)) for ring, cure in zip(rings, cures, strict=True)]
    yield "self-test-ring.png", _sheet(cards, 3)

    cures = [{}, {"controller": "sh1106"}, {"flip": True}]
    yield "self-test-screen.png", _sheet([_screen_card(cure) for cure in cures], 2)
