"""The five dice: turns a scene's pages and tumble into the frame of their LED chain."""

from firmware.outputs.sprites import Sprites
from firmware.outputs.tumble import Tumble
from firmware.ui import theme
from firmware.ui.scene import BLANK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.drivers.leds import Chain
    from firmware.outputs.sprites import Sprite
    from firmware.ui.scene import Page

_UNDRAWN: "list[Sprite]" = [(b"", 0)] * 5


class Tower:
    """`load` is the sum of the frame's channels, and `peak` the most that this roll will reach."""

    def __init__(self, chain: "Chain", sprites: Sprites, starts: list[int], in_a_row: bool) -> None:
        """`starts` are where the five dice begin in the chain's frame."""
        self.chain, self.sprites, self._row = chain, sprites, in_a_row
        self.display = sprites.display
        size, frame = self.display.leds * len(chain.pixel(0, 0)), memoryview(chain.frame)
        self._slots = [frame[start : start + size] for start in starts]
        self._first = starts.index(min(starts))
        lit = 1 + max([sprites.maps[self._first][at] for at in self.display.glints or (0,)])
        self.glint_end = min(starts) + lit * size // self.display.leds  # the bytes that it needs
        self._drawn = list(_UNDRAWN)
        self._wanted = list(_UNDRAWN)
        self._pages: list[Page] = [((BLANK,) * 5, 1000)]
        self._intro = self._at = self._age = self._mask = self._frame = 0
        self.tumble: Tumble | None = None
        self._ready: Tumble | None = None
        self.load = self.peak = 0

    def show(self, intro: "Sequence[Page]", pages: "list[Page]", tumble: int, afresh: bool) -> None:
        """Unless `afresh`, pages that are already going round carry on from where they are."""
        intro, fitted = self.display.fit(intro, False), self.display.fit(pages, True)
        if afresh or intro or tumble or self._mask or fitted != self._pages[self._intro :]:
            self._pages, self._intro, self._mask = list(intro), len(intro), tumble
            self._pages += fitted
            self._at = self._age = self._frame = 0

    def kept_load(self, lit: int, level: int) -> int:
        """The most that five kept dice can draw at this level, with this many pixels in a glyph."""
        display = self.display
        mix = display.colours(theme.WHITE, True, False, level)
        behind = len(display.ground(6, True) or range(display.leds))
        return 5 * 3 * (lit * mix[1] + (behind - lit) * mix[3])

    def expect_roll(self, soon: bool) -> None:
        """Paint what every roll needs before it is asked for, or let go of that."""
        self._ready = Tumble(self.sprites, self._row) if soon else None
        self.sprites.forget()

    def paint(self, level: int) -> None:
        """Get the sprites ready at this brightness, and draw."""
        self.sprites.set_level(level)
        self.tumble = None
        if self._mask:
            ready, self._ready = self._ready, None
            if not ready or ready.level != level:
                ready = Tumble(self.sprites, self._row)
            self.tumble = ready
            self.tumble.start(self._pages[0][0], self._mask)
            self.tumble.pick(self._frame, self._wanted)
            self.sprites.forget()
        else:
            self._pick_page()
        self.peak = self.tumble.peak if self.tumble else 0
        self.draw()

    def update(self, elapsed: int) -> bool:
        """Move on in time. True if a frame is due."""
        self._age += elapsed
        tumble = self.tumble
        if tumble and self._age < tumble.ms:
            frame = self._age // theme.FRAME_MS
            if frame == self._frame:
                return False
            self._frame = frame
            tumble.pick(frame, self._wanted)
        elif tumble:
            tumble.pick(tumble.last, self._wanted)
            self.tumble, self._mask, self._age = None, 0, 0
        elif self._age < self._pages[self._at][1]:
            return False
        else:
            self._age = 0
            self._at = self._at + 1 if self._at + 1 < len(self._pages) else self._intro
            self._pick_page()
        self.draw()
        return True

    def _pick_page(self) -> None:
        cells = self._pages[self._at][0]
        for die in range(5):
            self._wanted[die] = self.sprites.get(die, cells[die])
        self.sprites.forget()

    def draw(self) -> None:
        load, drawn, wanted = 0, self._drawn, self._wanted
        for die in range(5):
            sprite = wanted[die]
            load += sprite[1]
            if sprite is not drawn[die]:
                drawn[die] = sprite
                self._slots[die][:] = sprite[0]
        self.load = load

    def glint(self, pixel: bytes) -> None:
        """Light a few LEDs of the first die on the wire until the next `draw`."""
        self._drawn[:] = _UNDRAWN
        slot, leds = self._slots[self._first], self.sprites.maps[self._first]
        for at in self.display.glints:
            slot[leds[at] * len(pixel) : (leds[at] + 1) * len(pixel)] = pixel
