"""The screen: sends the lines that changed, one a tick, so that it never holds up a press."""

from firmware import const
from firmware.outputs.text import render
from firmware.ui import theme
from firmware.ui.markup import OR, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.oled import Oled

_ALL_PAGES = const(255)
_CHECK_MS = const(2000)
_TURNS = const(60)  # after so many, up to six lines that take turns are all back at the first


class Screen:
    def attach(self, oled: "Oled") -> None:
        """Call this first."""
        self._oled = oled
        self._lines = [""] * 8
        self._private = self._secret = False
        self._awake = True
        self._lit = False
        self._stale = self._age = 0  # the age of the lines that take turns
        self._check_ms = _CHECK_MS
        self._check()

    @property
    def present(self) -> bool:
        return self._oled.present

    def _check(self) -> None:
        """Notice a screen that has come loose, or come back."""
        if self._oled.present:
            self._oled.refresh()
            self._oled.switch(self._lit)
        elif self._oled.connect():
            self._lit, self._stale = False, _ALL_PAGES

    def repaint(self) -> None:
        self._stale = _ALL_PAGES

    def show(self, lines: list[str], secret: bool, private: bool) -> None:
        """`secret` lines are for one player, and `private` ones also hold hidden dice."""
        if self._private and not private:
            self._switch(False)  # the secret goes at once, not a page at a time
        if secret or self._secret:
            self._stale = _ALL_PAGES  # or the time that this takes would depend on the secret
        self._private, self._secret = private, secret
        for page, line in enumerate(lines):
            if line != self._lines[page]:
                self._lines[page] = line
                self._stale |= 1 << page
                if OR in line and not secret:
                    self._start_turns(0)
        if secret:
            self._age = 0

    def _start_turns(self, age: int) -> None:
        self._age = age
        for page, line in enumerate(self._lines):
            self._stale |= (self._secret or OR in line) << page

    def rest(self, dim: bool, asleep: bool) -> None:
        self._oled.contrast(8 if dim else 0x7F)
        self._awake = not asleep
        if asleep:
            self._switch(False)

    def update(self, elapsed: int) -> bool:
        """Send one page, if any is due. True if there was something to do."""
        if not self._awake:
            return False
        self._check_ms -= elapsed
        if self._check_ms <= 0:
            self._check_ms = _CHECK_MS
            self._check()
            return True
        if not self._oled.present:
            return False
        turn = self._age // theme.TURN_MS
        self._age += elapsed
        if self._age // theme.TURN_MS != turn:
            self._start_turns((turn + 1) % _TURNS * theme.TURN_MS)
        if not self._stale:
            self._switch(True)
            return False
        page = 0
        while not self._stale >> page & 1:
            page += 1
        self._stale ^= 1 << page
        lines = self._lines[page].split(OR)
        line = lines[self._age // theme.TURN_MS % len(lines)]
        self._oled.page[:] = (render(line) + bytes(WIDTH))[:WIDTH]
        self._oled.send_page(page)
        return True

    def _switch(self, on: bool) -> None:
        if on != self._lit:
            self._lit = on
            self._oled.switch(on)
