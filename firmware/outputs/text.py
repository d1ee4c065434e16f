"""Draws one line of `firmware.ui.markup` as one page of the screen: 128 columns of eight pixels."""

from firmware import const
from firmware.ui.font import PIP_AT, PIPS, columns
from firmware.ui.markup import (
    BOXED,
    CENTRED,
    DICE,
    INVERT,
    LOWER_HALF,
    MOVE,
    REVERT,
    RULE,
    TAB,
    UPPER_HALF,
    WIDTH,
)

_RULE_PIXEL = const(0x08)
_DOUBLED = b"\x00\x03\x0c\x0f\x30\x33\x3c\x3f\xc0\xc3\xcc\xcf\xf0\xf3\xfc\xff"


def render(line: str) -> bytearray:
    """The line's columns, from the left edge. A line that is too long comes back too long."""
    style = line[:1]
    if style == DICE:
        return _dice_row(int(line[1]), line[2:7], ord(line[7]) - 32, ord(line[8]) - 32)
    if style == BOXED:
        inside = (render(CENTRED + line[2:]) + bytes(WIDTH))[1 : WIDTH - 1]
        edge = (0, 0x01, 0x80)[ord(line[1])]
        return bytearray(b"\xff" + bytes(column | edge for column in inside) + b"\xff")
    if style not in (CENTRED, UPPER_HALF, LOWER_HALF):
        return _strip(line)
    strip = _strip(line[1:])[:-1]
    if style != CENTRED:
        shift = 4 if style == LOWER_HALF else 0
        small, strip = strip, bytearray(2 * len(strip))
        for x, column in enumerate(small):
            strip[2 * x] = strip[2 * x + 1] = _DOUBLED[column >> shift & 15]
    return bytearray(max(0, WIDTH - len(strip)) // 2) + strip


def _strip(text: str) -> bytearray:
    """Each glyph's columns and one blank column after it."""
    strip = bytearray()
    tab, fill, flip, moving = -1, 0, 0, False
    for code in text.encode():
        if moving:
            strip.extend(bytes([flip]) * (code - len(strip)))
            moving = False
        elif code == MOVE:
            moving = True
        elif code in (TAB, RULE):
            tab, fill = len(strip), _RULE_PIXEL if code == RULE else flip
        elif code in (INVERT, REVERT):
            flip = 0xFF if code == INVERT else 0
            strip.extend(b"\xff" if flip else b"")
        else:
            strip.extend(
                bytes([255 ^ column for column in columns(code)]) if flip else columns(code)
            )
            strip.append(flip)
    if tab < 0:
        return strip
    gap = bytearray(bytes([fill]) * max(WIDTH - len(strip), 3 if tab < len(strip) else 0))
    if fill == _RULE_PIXEL and len(gap) > 2:
        gap[0] = gap[1] = gap[-1] = gap[-2] = gap[-3] = 0
    return strip[:tab] + gap + strip[tab:]


def _dice_row(row: int, faces: str, solid: int, marked: int) -> bytearray:
    """A third of five dice, each 22 pixels square with 4-pixel pips."""
    body, edge, heavy = ((0xFE, 0x02, 0x06), (0xFF, 0, 0), (0x7F, 0x40, 0x60))[row]
    pip = (0xF0, 0x3C, 0x0F)[row]
    strip = bytearray(1)
    for i in range(5):
        die = bytearray([body if solid >> i & 1 else heavy if marked >> i & 1 else edge] * 22)
        die[0] = die[21] = body & ~edge
        if marked >> i & 1:
            die[1] = die[20] = body
        for n, (x, y) in enumerate(PIP_AT):
            if y == row and PIPS[int(faces[i])] >> n & 1:
                for column in range(3 + 6 * x, 7 + 6 * x):
                    die[column] ^= pip
        strip += die + bytearray(4 if i < 4 else 0)
    return strip
