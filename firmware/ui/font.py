"""The font of the screen and the tower, read from `assets/font.txt`.

Six characters are pictures: ^ High, _ Low, | a pencil, ~ the Hammer, @ a bot, * the cup.
Codes 1 to 6 are small dice, and 7 is a hidden one.
"""

from firmware import assets, const

# The pips of each face. Bits 0 to 6: top left and right, the middle three, bottom left and right.
PIPS = (0, 0b0001000, 0b0100010, 0b0101010, 0b1100011, 0b1101011, 0b1110111)
PIP_AT = ((0, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (2, 2))
SIGNS = (("£", "{"), ("€", "}"), ("¥", "`"))  # beyond ASCII, and the characters that draw them
_INK = const(35)  # the # of a font's file


def read_font(name: str, size: int) -> bytearray:
    """`size` bytes a character: its width, then its columns, with the top pixel in bit 0."""
    table = bytearray(128 * size)
    names: list[bytes] = []
    bit = 1
    for line in assets.lines(name):
        words = line.split()
        if not words or not names:
            names, bit = words, 1
            continue
        for character, word in zip(names, words):
            at = character[0] * size
            table[at] = len(word)
            for pixel in word:
                at += 1
                if pixel == _INK:
                    table[at] |= bit
        bit <<= 1
    return table


def _load() -> bytes:
    table = read_font("font.txt", 8)
    table[32 * 8] = 2
    for face in range(1, 7):
        table[face * 8 : face * 8 + 8] = b"\x07" + b"\x7f" * 7
        for pip, (x, y) in enumerate(PIP_AT):
            if PIPS[face] >> pip & 1:
                table[face * 8 + 2 + 2 * x] ^= 2 << 2 * y
    table[56:64] = b"\x07\x7f\x41\x41\x41\x41\x41\x7f"
    return bytes(table)


_TABLE = _load()


def glyph_width(code: int) -> int:
    return _TABLE[code * 8]


def columns(code: int) -> bytes:
    at = code * 8
    return _TABLE[at + 1 : at + 1 + _TABLE[at]]
