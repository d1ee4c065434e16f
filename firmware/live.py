"""The board's side of `refusal-tower live`. It is loaded only when a computer asks.

The computer sends A to I when a button goes down, a to i when it comes up, and dots to say that it
is still there. The board prints what its drivers put out, in lines that start with `~`.
"""

import select
import sys
from binascii import b2a_base64, crc32

from firmware import const
from firmware.boot import main
from firmware.drivers.buttons import Buttons
from firmware.drivers.clock import Stopwatch, Watchdog
from firmware.drivers.oled import Oled
from firmware.drivers.piezo import Piezo
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from firmware.config.builds import Config
    from firmware.ui.prompts import Flow, Ui

_LOOK_MS = const(15)  # between two looks for a new frame
_FRAME_MS = const(50)  # or after one that is sent
_BLINK_MS = const(2000)
_ALONE_MS = const(5000)
_PAIRS = const(32)  # of LEDs, in a line


def _text(data: bytes) -> str:
    """In base64, but shorter where there are many zeros."""
    return b2a_base64(data, newline=False).decode().replace("AAAA", "_")


def announce(ui: "Ui") -> "Flow":
    pages = sign("LIVE", theme.BLUE, 2500)
    shown = widgets.banner(pages, "A computer is watching", "Live", "The real tab is left alone")
    yield from ui.pause("say", shown)


class Link:
    """It stands in for the watchdog, and so is fed between every two ticks."""

    def __init__(self, config: "Config", self_test: bool) -> None:
        self._config, self._self_test = config, self_test
        self._keyboard = select.poll()
        self._keyboard.register(sys.stdin, select.POLLIN)
        self._sent: dict[object, int] = {}  # the checksum of each piece that the computer has
        self._held = self._real = self._frame_ms = self._blink_ms = self.silent_ms = 0
        self._has_screen = False
        closed, tone = Buttons.closed, Piezo.tone
        setattr(Buttons, "closed", lambda buttons: self._closed(closed(buttons)))  # noqa: B010
        setattr(Oled, "send", lambda oled, data, _=0: self._to_screen(oled, data))  # noqa: B010
        setattr(Piezo, "tone", lambda *call: print("~tone", *call[1:]) or tone(*call))  # noqa: B010

    def start(self) -> "Link":
        app: Any = main.running[0]
        app.ui.bar["name"], app.lights.glint = "LIVE", app.lights.glint_of(theme.BLUE)
        if self._self_test:
            app.ui.hand_back("boot.self_test.run", app.health, self._config, app.presenter)
        app.ui.hand_back("live.announce")
        app.ui.show_fully = self._at_once(app.ui.show_fully)
        app.lights.acknowledge = self._at_once(app.lights.acknowledge)
        self._lights, self._dog, self._watch = app.lights, Watchdog(), Stopwatch()
        return self

    def _at_once(self, show: "Any") -> "Any":
        """Slow work may follow what this shows, so its frame cannot wait for the tick to end."""

        def shown(*scene: object) -> None:
            show(*scene)
            self._send_frame()

        return shown

    def relax(self) -> None:
        self._dog.relax()

    def feed(self) -> bool:
        """Returns whether the computer is still there."""
        elapsed = self._watch.lap()
        self.silent_ms += elapsed
        self._frame_ms -= elapsed
        self._blink_ms -= elapsed
        if self._keyboard.poll(0):  # one letter a tick, so that no press is too short to be seen
            self._hear(sys.stdin.buffer.read(1)[0])
        if self._blink_ms <= 0 and not self._lights.tower.tumble:
            self._blink_ms = _BLINK_MS
            self._sent.clear()  # so that a line that was lost is made good
            self._lights.acknowledge()
        if self._is_new("real", bytes((self._real & 255, self._real >> 8, self._has_screen))):
            print("~real", self._real, int(self._has_screen))
        if self._frame_ms <= 0:
            self._frame_ms = _LOOK_MS
            self._send_frame()
        return self._dog.feed() and self.silent_ms < _ALONE_MS

    def _hear(self, letter: int) -> None:
        if ord("A") <= letter <= ord("I"):
            self._held |= 1 << letter - ord("A")
        elif ord("a") <= letter <= ord("i"):
            self._held &= ~(1 << letter - ord("a"))
        elif letter != ord("."):
            return  # noise from a cable that is out
        self.silent_ms = 0

    def _closed(self, real: int) -> int:
        self._real = real
        return real | self._held

    def _is_new(self, piece: object, data: "Any") -> bool:
        before, self._sent[piece] = self._sent.get(piece), crc32(data)
        return before != self._sent[piece]

    def _send_frame(self) -> None:
        """A piece has few different pairs of LEDs, so each is sent once, and then numbered."""
        ring, chains = self._lights.ring, [self._lights.tower.chain]
        if ring and not ring.chain.follows:
            chains.append(ring.chain)
        for line, chain in enumerate(chains):
            size, frame = 2 * len(chain.pixel(0, 0)), memoryview(chain.frame)
            for start in range(0, len(frame), _PAIRS * size):
                piece = bytes(frame[start : start + _PAIRS * size])
                if self._is_new((line, start), piece):
                    pairs = [piece[at : at + size] for at in range(0, len(piece), size)]
                    kinds = sorted(set(pairs), key=len)[::-1]  # a lone last LED goes last
                    numbers = bytes([kinds.index(pair) for pair in pairs])
                    print("~leds", line, start, size, _text(b"".join(kinds)), _text(numbers))
                    self._frame_ms = _FRAME_MS
        if self._frame_ms == _FRAME_MS:
            print("~shown")

    def _to_screen(self, oled: Oled, data: "bytes | bytearray") -> None:
        """With no screen wired, the firmware is left to think that the page's is one."""
        if not data[0] or self._is_new(data[1], data):
            print("~screen", _text(bytes(data).rstrip(b"\0")))
        if self._has_screen or not data[0]:  # each command looks for it again
            try:
                oled.bus.writeto(oled.address, data)
                self._has_screen = True
            except OSError:
                self._has_screen = False


def run(config: "Config", home: str, self_test: bool) -> bool:
    """Run the tower on the files in `home`. Returns whether the computer has gone."""
    link = Link(config, self_test)
    main.main("live", config, home, link.start)
    return link.silent_ms >= _ALONE_MS
