"""The kinds of LED die. Each module here describes one, and names its class DISPLAY."""

from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from firmware.ui.scene import Page

NO_LED = 255


class Display:
    """One die: a rectangle of pixels, of which some or all have an LED.

    width, height  in pixels. They are numbered row by row, from the top left.
    leds           how many LEDs it has. They are numbered along the wire, from the die's first.
    most           the most pixels that any glyph lights
    margin         if the five dice are one part, its spare LEDs before them, and as many after
    lying          whether that part lies on its side, so that its mirror image is top for bottom
    spells         whether it can show letters
    slides         whether a glyph can move up and down it
    turns          the rotations at which it can be mounted
    glints         pixels that can flash to answer a press; if it can be, ones that no face uses
    lopsided       what the self-test calls its LOPSIDED glyphs
    """

    width = height = leds = most = margin = 0
    spells = slides = lying = False
    turns: tuple[int, ...] = (0, 90, 180, 270)
    glints: "Sequence[int]" = ()
    lopsided = ""

    def __init__(self, panels: "dict[str, Any]") -> None:
        """`panels` is that section of the settings."""

    def led_at(self, x: int, y: int, serpentine: bool) -> int:
        """The LED at this place on the part as it is made, or NO_LED."""
        return y * self.width + (self.width - 1 - x if serpentine and y & 1 else x)

    def pixels(self, glyph: int, drop: int) -> "Sequence[int]":
        """The pixels of a glyph in its place. `drop` matters only to a die that cannot slide it."""
        raise NotImplementedError

    def ground(self, glyph: int, kept: bool) -> "bytes | None":
        """The pixels behind a glyph, if they are not the whole die."""
        return None

    def colours(self, colour: int, kept: bool, hidden: bool, level: int) -> tuple[int, ...]:
        """The colour and level of a glyph's pixels, then those of its ground."""
        if not kept:
            return colour, level, colour, 0
        behind = level + 5 >> 3
        if not theme.PALETTE[colour] & 0x8000:  # with little green in it, it looks far darker
            behind += behind + 1 >> 1
        return theme.WHITE, level, colour, behind

    def fit(self, pages: "Sequence[Page]", lasting: bool) -> "Sequence[Page]":
        """The pages as this die can show them. Of `lasting` ones, at least one is left."""
        return pages

    def moved(self, drop: int, led_map: bytes) -> bytes:
        """The map for a glyph that is `drop` eighths of a die below its place, or above it.

        A pixel that has left the die gets the LED after the last.
        """
        shift = self.width * (drop * self.height // 8) * self.slides
        if not shift:
            return led_map
        gone = bytes([self.leds]) * abs(shift)
        return led_map[shift:] + gone if shift > 0 else gone + led_map[:shift]


def pixels_of(columns: bytes, first: int, width: int) -> bytes:
    """The lit pixels of columns that have their top pixel in bit 0, and start at pixel `first`."""
    pixels = []
    for top, column in enumerate(columns, first):
        at, bits = top, column
        while bits:
            if bits & 1:
                pixels.append(at)
            at, bits = at + width, bits >> 1
    return bytes(pixels)
