"""A scene: what is told or asked at one moment, as plain data that suits every build.

The dice show pages in turn. A page is five cells and how long they stay. Five more cells may
follow the first, to stand in for them on dice that cannot spell.

A cell is a number: a glyph, plus a colour shifted by COLOUR_SHIFT, plus KEPT or DIM. Glyphs 1 to 6
are dice, 32 to 126 are characters, and the others are named below.
"""

from firmware import assets
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Page = tuple[tuple[int, ...], int]
    # A button's key, or 0 for the KEEPs. Then what it does: in a few words, and as a sign.
    # The words of two share a line of the screen; "" takes its half, and None does not.
    Button = tuple[int, str | None, str]

HIDDEN, BLANK = 7, 32  # the back of a die; nothing
SPINNING = 8  # plus 0 to 3: a die in mid-air, turning
NUMBER = 128  # plus n: the two-digit number n
LOPSIDED = NUMBER + 100  # plus n: a picture that shows how die n is wired
GLYPH, COLOUR_SHIFT = 255, 8
KEPT, DIM = 1 << 12, 1 << 13
NO_BUTTON = 0, "", ""  # leaves a gap in the list of buttons

# The ring is a byte a seat: its pencils (or DARK), plus any of these. Or it is a colour for
# each of the 24 lamps.
LAMPS = 24  # of the seat ring: three a seat, on however many LEDs it has
PENCILS = DARK = 3
UP, HAMMER, CUP, SITTING_OUT, CHASING, GOLDEN = 4, 8, 16, 32, 64, 128


class Scene:
    """`outputs.presenter` decides which part of a build shows each of these.

    For the whole table:

    pages     go round and round, after `intro` has played once
    tumble    the dice of the first page that fall into place
    ring      the seats; None leaves them as they are

    For the player who is up:

    title     the question or subject, with `note` beside it
    rows      lines of text, in `firmware.ui.markup`
    large     lines that take the place of the rows on a small screen, as `large_note` may
    tip       one more line, just above the buttons
    buttons   what each live button does. With no screen they follow the pages, so if those are
              long, `hint` is spelled first.
    secret    pages that only this player should see. `private` says that they hold hidden dice.
              Neither they nor the rows may change the timing or brightness of the rest.
    """

    intro: "Sequence[Page]" = ()
    secret: "list[Page] | None" = None
    large: "list[str] | None" = None
    ring: "bytes | None" = None
    tumble = 0
    tip = hint = large_note = ""
    private = False

    def __init__(
        self,
        pages: "list[Page]",
        rows: list[str],
        title: str = "",
        note: str = "",
        buttons: "Sequence[Button]" = (),
    ) -> None:
        self.pages, self.rows = pages, rows
        self.title, self.note, self.buttons = title, note, buttons


def cell(glyph: int, colour: int) -> int:
    return glyph | colour << COLOUR_SHIFT


def dice(hand: "Sequence[int]", seat: int, kept: int = 0, ms: int = 0, style: int = 0) -> "Page":
    """A page of dice. Kept ones are filled with the seat's colour; hidden ones are drawn in it."""
    cells = []
    for i, face in enumerate(hand):
        is_kept = kept >> i & 1
        colour = theme.WHITE if face and not is_kept else seat
        cells.append((face or HIDDEN) | colour << COLOUR_SHIFT | KEPT * is_kept | style)
    return tuple(cells), ms or theme.DICE_MS


def sign(text: str, colour: int, ms: int = theme.WORD_MS, style: int = 0) -> "list[Page]":
    """Pages that spell the text, a word a page. A long word climbs the tower letter by letter."""
    pages: list[Page] = []
    for word in text.encode().upper().split():
        glyphs = list(word)
        if len(word) == 6 and word[-2:].isdigit():
            glyphs[4:] = [NUMBER + int(word[-2:])]
        cells = [glyph | colour << COLOUR_SHIFT | style for glyph in glyphs]
        spare = max(0, 5 - len(cells))
        cells = [BLANK] * (spare // 2) + cells + [BLANK] * (spare - spare // 2)
        last = len(cells) - 5
        for at in range(last + 1):
            stays = ms if at in (0, last) else theme.STEP_MS
            pages.append((tuple(cells[at : at + 5]), stays))
    return pages


def phrase(text: str, colour: int, ms: int) -> "list[Page]":
    """A sign whose words share this time."""
    return sign(text, colour, max(theme.STEP_MS, ms // len(text.split())))


def or_else(pages: "list[Page]", cells: "Sequence[int]") -> "list[Page]":
    """The same pages, with cells that stand in for the first on dice that cannot spell."""
    return [(pages[0][0] + tuple(cells), pages[0][1])] + pages[1:]


def length(pages: "Sequence[Page]") -> int:
    return sum([page[1] for page in pages])


def spell(text: str, colour: int, ms: int) -> "list[Page]":
    """A sign in which some long words are swapped for short ones. It would garble prose."""
    swaps, words = b" " + assets.entry("short words") + b" ", []
    for word in text.encode().upper().split():
        core = word.rstrip(b",:.?!")
        at = swaps.find(b" " + core + b"=") + 1
        short = swaps[at + len(core) + 1 : swaps.find(b" ", at)] if at else core
        words.append(short + word[len(core) :].strip(b",:"))
    return sign(b" ".join(words).decode(), colour, ms)
