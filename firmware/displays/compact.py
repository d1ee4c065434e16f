"""A die of five to seven pixels a side. Its pips are of one pixel.

A face is five pixels across the line of dice but only three along it, so that its pips are nearer
to each other than to the next die's.
"""

from firmware.displays import Display, pixels_of
from firmware.ui import font
from firmware.ui.scene import GLYPH, LOPSIDED, NUMBER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from firmware.ui.scene import Page

# Its small letters are a die in mid-air (a to d), a narrow F and 1 (f, l), a die's back (q),
# the faces (r to w), and the 3, 5 and 6 as they are turned for a row (x to z).
_SMALL = bytes(font.read_font("small_font.txt", 6)[6 * 32 :])


def _small(codes: bytes) -> bytes:
    """These characters' columns in the font of five rows, with a blank one between them."""
    places = [6 * (code - 32) for code in codes]
    return b"\0".join([_SMALL[at + 1 : at + 1 + _SMALL[at]] for at in places])


class Compact(Display):
    spells = slides = True
    lopsided = "An F on every die, upright"

    def __init__(self, panels: "dict[str, Any]") -> None:
        size = panels["size"]
        self.lay_out(size, size, size, panels["layout"] == "row")
        self.glints = [self._corner + y * size + x for y in (0, 4) for x in (0, 4)]

    def lay_out(self, width: int, height: int, room: int, in_a_row: bool) -> None:
        """Glyphs keep to the first `room` columns."""
        self.width, self.height, self.leds, self._room = width, height, width * height, room
        self.most = 25 if height > 6 else 21
        self._corner = (height - 5) // 2 * width + (room - 5) // 2
        # A kept die's body is as large as it can be without touching the next.
        rows = b"\x7f" if height > 6 else b"\x1f"
        self._kept = pixels_of(rows * (7 if room > 6 else 5), 0, width)
        # The glyphs of a roll, which must start at once, are worked out beforehand.
        codes = b" rsxuyzqabcd" if in_a_row else b" rstuvwqabcd"
        self._ready = [self._centred(_small(bytes([code])), 5) for code in codes]

    def _centred(self, columns: bytes, rows: int) -> bytes:
        first = (self.height - rows) // 2 * self.width + (self._room - len(columns)) // 2
        return pixels_of(columns, first, self.width)

    def pixels(self, glyph: int, drop: int) -> bytes:
        if glyph < len(self._ready):
            return self._ready[glyph]
        if glyph >= NUMBER:
            tens, ones = divmod(glyph - NUMBER, 10)
            if self._room > 6:
                codes = bytes([b"0123456789f"[tens], 48 + ones])
            else:
                codes = b"F" if glyph >= LOPSIDED else bytes([ord("l"), 48 + ones])
            return self._centred(_small(codes), 5)
        tall = font.columns(glyph)
        if self.height > 6 and len(tall) <= self._room and max(tall or b"\0") < 128:
            return self._centred(tall, 7)
        return self._centred(_small(bytes([glyph])), 5)

    def ground(self, glyph: int, kept: bool) -> bytes:
        return self._kept if kept else b""

    def fit(self, pages: "Sequence[Page]", lasting: bool) -> "Sequence[Page]":
        """A narrow die has room for 10 to 19. Any other number scrolls on to its second digit."""
        if self._room > 6:
            return pages
        fitted: list[Page] = []
        for cells, ms in pages:
            number, style = (cells[4] & GLYPH) - NUMBER, cells[4] & ~GLYPH
            if 0 <= number < 100 and number // 10 != 1:
                tens, ones = [style | ord(digit) for digit in "%02d" % number]
                fitted += [(cells[:4] + (tens,), ms), (cells[1:4] + (tens, ones), ms)]
            else:
                fitted.append((cells, ms))
        return fitted


DISPLAY = Compact
