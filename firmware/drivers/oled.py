"""A 128x64 OLED on I2C, written one page of eight pixel rows at a time."""

from firmware import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C

WIDTH = 128
_TRIES = const(3)

_ON, _OFF = b"\x00\xaf", b"\x00\xae"


class Oled:
    """`present` goes false when a write keeps failing, and nothing more is sent until `connect`."""

    def __init__(self, bus: "I2C", address: int, set_up: bytes, column: int) -> None:
        """`set_up` is the commands that it needs first, and `column` where its glass begins."""
        self.bus, self.address, self._set_up = bus, address, set_up
        # Three single commands (page, column low, column high), then the data.
        self._packet = bytearray((0x80, 0xB0, 0x80, column, 0x80, 0x10, 0x40)) + bytearray(WIDTH)
        self.page = memoryview(self._packet)[7:]
        self.present = False

    def connect(self) -> bool:
        """Set the screen up, switched off. False if it does not answer."""
        self.present = True
        self.send(_OFF, 1)  # once: a bus that is held low costs the whole timeout
        self.refresh()
        return self.present

    def refresh(self) -> None:
        """Send the set-up again: a screen that lost power for an instant has forgotten it."""
        self.send(self._set_up)

    def switch(self, on: bool) -> None:
        self.send(_ON if on else _OFF)

    def contrast(self, value: int) -> None:
        self.send(bytes((0, 0x81, value)))

    def send_page(self, number: int) -> None:
        """Send what `page` holds. This blocks for about 3 ms."""
        self._packet[1] = 0xB0 | number
        self.send(self._packet)

    def send(self, data: "bytes | bytearray", tries: int = _TRIES) -> None:
        while self.present:
            try:
                self.bus.writeto(self.address, data)
                return
            except OSError:
                tries -= 1
                self.present = tries > 0
