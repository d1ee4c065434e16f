"""A copy of what a real board puts out, kept in the form that the simulator's page is fed from."""

import time
from base64 import b64decode
from contextlib import suppress
from typing import Any

from host_tools.mock.board import BUTTONS, Board

_OFF, _ON = b"\x00\xae", b"\x00\xaf"
_PAGE_HEAD = 7  # the bytes before a page's pixels


class Glass:
    """The screen as it should look, whichever way up the real one is."""

    def __init__(self) -> None:
        self._pages, self._on = [bytes(128)] * 8, False
        self.changed = True

    def receive(self, data: bytes) -> None:
        if data[0]:
            self._pages[data[1] & 7] = data[_PAGE_HEAD:].ljust(128, b"\0")[:128]
        elif data in (_OFF, _ON):
            self._on = data == _ON
        self.changed = True

    def glass(self) -> bytes:
        return b"".join(self._pages) if self._on else bytes(1024)


class Mirror(Board):
    """`to_send` gathers the letters for the board. `real` says what is wired to it and down."""

    def __init__(self, config: dict[str, Any]) -> None:
        super().__init__(config, "")
        self._glass = Glass()
        if self.has_screen():
            self.chip.display = self._glass  # type: ignore[assignment]
        self.to_send = b""
        self.real: dict[str, object] | None = None
        self._pieces: list[tuple[int, int, bytes]] = []
        self.powered = True

    @property
    def now_ms(self) -> int:
        return round(time.monotonic() * 1000)

    def down(self, button: str) -> None:
        self.to_send += bytes([ord("A") + BUTTONS.index(button)])

    def up(self, button: str) -> None:
        self.to_send += bytes([ord("a") + BUTTONS.index(button)])

    def hear(self, line: str) -> None:
        """A line that the cable has damaged is dropped. The board soon sends its news again."""
        with suppress(ValueError, IndexError):
            match line.replace("_", "AAAA").split():
                case ["~leds", chain, start, size, kinds, numbers]:
                    pin = self.config["pins"][("dice", "ring")[int(chain)]]
                    pairs, step = b64decode(kinds, validate=True), int(size)
                    places = [step * number for number in b64decode(numbers, validate=True)]
                    piece = b"".join(pairs[at : at + step] for at in places)
                    self._pieces.append((pin, int(start), piece))
                case ["~shown"]:
                    self._show()
                case ["~screen", data]:
                    self._glass.receive(b64decode(data, validate=True))
                case ["~tone", hz, duty]:
                    self.chip.tones.append((self.now_ms, int(hz) if int(duty) else 0))
                    self.chip.loudness = int(duty) or self.chip.loudness
                case ["~real", mask, screen]:
                    down = [name for bit, name in enumerate(BUTTONS) if int(mask) >> bit & 1]
                    self.real = {"down": down, "screen": screen == "1"}

    def _show(self) -> None:
        for pin, start, piece in self._pieces:
            frame = self.chip.frames.setdefault(pin, bytearray())
            frame += bytes(max(0, start - len(frame)))
            frame[start : start + len(piece)] = piece
        self._pieces.clear()
