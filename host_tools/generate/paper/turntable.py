"""The turntable of a card case: a round stand that turns on a square plate, about a hollow tube.

The leads come up the tube, a tab meets a stop, and friction holds it still under a press. That
friction is enough for a push high on the box to tip it, so it is turned by corks on the stand.
"""

import math
from typing import NamedTuple

from host_tools.generate.enclosure.scad import Facts
from host_tools.generate.paper.sheet import (
    BLACK,
    GREY,
    GUIDE,
    MARGIN,
    PALE,
    WHITE,
    Ink,
    Point,
    Sheet,
)

SIZE = 280  # the plate's side, and the stand's diameter
HEIGHT = 18  # rubber feet, two pads, the plate and the stand's two layers: 3 mm each
HOLE = 25
BAG_GRAMS = 2000
PAD = 16
_REACH = (SIZE - PAD) / 2
FEET = [(x * _REACH, y * _REACH) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]
# Each as its middle and size, from the axis, with Y towards the back corner of the plate.
TAB: tuple[Point, Point] = (0, -SIZE / 2), (20, 50)
STOP: tuple[Point, Point] = (0, SIZE / 2 + 15), (20, 20)
CORK, _CORK_HEIGHT, _CORK_ARM = 24, 45, 125
CORKS = [
    (x * _CORK_ARM / math.sqrt(2), y * _CORK_ARM / math.sqrt(2)) for x in (-1, 1) for y in (-1, 1)
]

_CARD_GRIP = 0.3  # assumed, of card on card
_RUBBER_GRIP = 0.5  # assumed, on a dry bar
_NEWTONS = BAG_GRAMS * 9.81e-3
_PLAN_SCALE = 1 / 3


class Limits(NamedTuple):
    """The newtons at one place that it takes. Only the bags' weight is counted."""

    tips: float
    slides: float
    turns: float


def limits(height: float, arm: float) -> Limits:
    """`arm` is from the axis. A disc that rests evenly rubs at two thirds of its radius."""
    return Limits(
        tips=_NEWTONS * _REACH / height,
        slides=_NEWTONS * _RUBBER_GRIP,
        turns=_NEWTONS * _CARD_GRIP * SIZE / 3 / arm,
    )


BY_A_CORK = limits(HEIGHT + _CORK_HEIGHT, _CORK_ARM)


def draw_plan(sheet: Sheet, top: float, footprint: Point, facts: Facts) -> float:
    """From above, with the front at the bottom. Returns where it ends down the page."""
    corner = SIZE / math.sqrt(2)

    def at(x: float, y: float) -> Point:
        return MARGIN + (corner + x) * _PLAN_SCALE, top + (corner - y) * _PLAN_SCALE

    def block(middle: Point, size: Point, ink: Ink) -> None:
        sheet.box_around(at(*middle), (size[0] * _PLAN_SCALE, size[1] * _PLAN_SCALE), ink)

    sheet.line([at(0, corner), at(corner, 0), at(0, -corner), at(-corner, 0), at(0, corner)])
    sheet.circle(at(0, 0), SIZE * _PLAN_SCALE, Ink(fill=PALE))
    block((0, 0), footprint, GUIDE)
    for x, y in FEET:
        foot = at((x - y) / math.sqrt(2), (x + y) / math.sqrt(2))
        sheet.circle(foot, facts["rubber_foot"] * _PLAN_SCALE, GUIDE)
    for cork in CORKS:
        sheet.circle(at(*cork), CORK * _PLAN_SCALE, Ink(fill=WHITE))
        sheet.label(at(*cork), "cork", 7)
    for name, (middle, size) in (("tab", TAB), ("stop", STOP)):
        block(middle, size, Ink(fill=BLACK))
        sheet.label(at(0, middle[1]), name, 7, colour=WHITE)
    sheet.circle(at(0, 0), HOLE * _PLAN_SCALE, Ink(fill=WHITE))
    for words, x, y in (
        ("plate", -corner + 42, 0),
        ("stand", 0, SIZE / 2 - 22),
        ("tube", 0, -24),
        ("the box's face", 0, -footprint[1] / 2 + 9),
        ("From above, a third of its size", -corner + 66, corner - 8),
    ):
        sheet.label(at(x, y), words, 8, colour=GREY)
    return at(0, -corner)[1]


def draw_pieces(sheet: Sheet, top: float) -> float:
    """The small ones, at full size."""
    x = float(MARGIN)
    for name, size in (("tab", TAB[1][::-1]), ("stop x 4", STOP[1]), ("pad x 16", (PAD, PAD))):
        sheet.box((x, top), size)
        sheet.label((x + size[0] / 2, top + size[1] / 2), name, 8, colour=GREY)
        x += size[0] + 6
    top += 24
    length, height = 1.5 * math.pi * HOLE, 50
    sheet.box((MARGIN, top), (length, height))
    sheet.line([(MARGIN + end, top + height - 12) for end in (0, length)], GUIDE)
    sheet.label((MARGIN + length / 2, top + 18), "tube, of thin card", 8, colour=GREY)
    sheet.label((MARGIN + length / 2, top + height - 14), "the top of the stand", 8, colour=GREY)
    middle = MARGIN + length + 32, top + height / 2
    for diameter in (HOLE, 2 * HOLE):
        sheet.circle(middle, diameter)
    sheet.label((middle[0], middle[1] - 0.75 * HOLE), "washer", 8, colour=GREY)
    return top + height
