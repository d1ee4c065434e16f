"""Lines of text for a scene, with their emphasis. `outputs.text` draws them.

Within a line, [brackets] are drawn inverted; a tab sends the rest to the right edge, and a form
feed does so with a rule; `at(x)` moves to a column. The other functions make whole lines, whose
first character says what they are. Lines that are joined by OR take turns.
"""

from firmware.ui.font import glyph_width

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

WIDTH = 128  # pixels
CENTRED, UPPER_HALF, LOWER_HALF, DICE, BOXED = "\x10", "\x11", "\x12", "\x13", "\x14"
OR = "\x7f"  # no column or mask of dice has this code
TAB, MOVE, RULE, INVERT, REVERT = 9, 11, 12, 91, 93  # the codes of the marks within a line


def at(x: int) -> str:
    return "\v%c" % x


def padded(text: str, length: int) -> str:
    """With marks that take no room, so that a secret takes as long to draw whatever it says."""
    return text + "]" * (length - len(text))


def centred(text: str) -> str:
    return CENTRED + text


def large(text: str) -> list[str]:
    """Two lines: the text at double size if it fits, centred."""
    if width(text) * 2 > WIDTH:
        return [centred(text), ""]
    return [UPPER_HALF + text, LOWER_HALF + text]


def large_dice(hand: "Sequence[int]", solid: int, marked: int = 0) -> list[str]:
    """Three lines of five dice. `solid` ones are filled in, and `marked` ones get a heavy edge."""
    dice = "%d%d%d%d%d%c%c" % (tuple(hand) + (32 + solid, 32 + marked))
    return ["%s%d%s" % (DICE, row, dice) for row in range(3)]


def width(text: str) -> int:
    """In pixels, of text with no markup but brackets, of which only the opening one takes room."""
    return sum([glyph_width(code) + 1 for code in text.encode() if code != REVERT]) - 1


def wrap(text: str, room: int = WIDTH) -> list[str]:
    lines: list[list[str]] = [[]]
    used = 0
    for word in text.split():
        size = width(word) + 1
        if used and used + size - 1 > room:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += size + 3
    return [" ".join(words) for words in lines]
