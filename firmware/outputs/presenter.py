"""Decides how this build shows a scene. With no screen, the dice do the screen's work too."""

from firmware import const
from firmware.input.keys import CALL, PASS, PEEK
from firmware.ui import theme
from firmware.ui.markup import wrap
from firmware.ui.scene import DARK, length, sign, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.outputs.lights import Lights
    from firmware.outputs.screen import Screen
    from firmware.ui.scene import Button, Page, Scene

_LINES = const(8)
_LETTERS_A_LINE = const(28)  # of the usual mix of wide and narrow ones
_COLOURS = {CALL: theme.GREEN, PASS: theme.RED, PEEK: theme.BLUE}  # of the buttons


def _legend(buttons: "Sequence[Button]") -> list[str]:
    """What the buttons do, two to a line where they fit."""
    lines: list[str] = []
    has_room = False
    for _, words, _ in buttons:
        if words is None:
            continue
        if has_room and len(lines[-1]) + len(words) <= _LETTERS_A_LINE:
            lines[-1], has_room = "%s\t%s" % (lines[-1], words), False
        else:
            lines.append(words)
            has_room = True
    return lines


def _lines(scene: "Scene", small: bool, notice: str) -> list[str]:
    rows, note = scene.rows, scene.note
    if small:
        rows, note = scene.large or rows, scene.large_note or note
    top = ["%s\f%s" % (scene.title, note)] if scene.title else []
    foot = ([scene.tip] if scene.tip else []) + _legend(scene.buttons)
    lines = (top + rows + [""] * _LINES)[: _LINES - len(foot)] + foot
    if notice:
        rows = ["[%s\t]" % row for row in wrap(notice[0].upper() + notice[1:], 126)]
        lines[_LINES - len(rows) :] = rows
    return lines


class Presenter:
    """`has_screen` changes only in `check_screen`, so a secret never moves to the dice unasked.

    `small_screen` says that only its large letters can be read at arm's length, and
    `ring_counts` that the ring shows the pencils. A scene knows only seats: `places` gives each
    its lamps on the ring, and with them its colour. `seats` is the last ring that a scene had.
    """

    small_screen = ring_counts = False

    def __init__(self, lights: "Lights", screen: "Screen | None") -> None:
        self.lights, self.screen = lights, screen
        self.has_screen = False
        self.places: Sequence[int] = range(8)
        self.seats = b""

    def check_screen(self) -> bool:
        """Whether the screen has come loose, or come back. The scene must then be made again."""
        had_screen, self.has_screen = self.has_screen, bool(self.screen and self.screen.present)
        return had_screen != self.has_screen

    def show(self, scene: "Scene", notice: str = "") -> int:
        """`notice` says why a press did nothing. Returns how long that takes to read, in ms."""
        intro: Sequence[Page] = scene.intro
        pages, private = scene.pages, False
        if self.screen:
            lines = _lines(scene, self.small_screen, notice)
            self.screen.show(lines, scene.secret is not None, scene.private)
        if not self.has_screen:
            pages, private = list(scene.secret or pages), scene.private
            for key, _, spelled in scene.buttons if not private else ():
                pages += sign(spelled, _COLOURS.get(key, theme.WHITE), 500)
            if notice:
                intro = spell(notice, theme.RED, 450)
            elif scene.hint:
                intro = sign(scene.hint, theme.GREEN, 500)
        self.lights.tower.sprites.places = self.places
        # Hidden dice always start afresh, or the timing would tell whether they had changed.
        self.lights.tower.show(intro, pages, scene.tumble, scene.private)
        self.lights.show(self._placed(scene.ring), private)
        return max(theme.NOTICE_MS, length(intro)) if notice else 0

    def _placed(self, seats: "bytes | None") -> "bytes | None":
        if seats is None or len(seats) > 8:  # no change, or a colour for each lamp
            return seats
        self.seats, ring = seats, bytearray([DARK] * 8)
        for place, state in zip(self.places, seats):
            ring[place] = state
        return bytes(ring)
