"""What a new ESP32-C3 Super Mini does on the chip's own USB port. None of it was seen on a board.

- With nothing to boot, the ROM prints "invalid header" until a watchdog restarts the chip, and the
  port goes with each restart. It is steady in the loader. (Stack Overflow, question 78049570; the
  log at esp32.com, post 95091. The two times below are guesses.)
- A program that never reads its port leaves the computer's writes in the driver, and Linux blocks
  once all its buffers are taken (ACM_NW, in drivers/usb/class/cdc-acm.h).
- After BOOT was held at power-on, a reset over USB leads back to the loader. Only the watchdog's
  reset reads the pin again. ("Leaving Download Mode in USB-Serial/JTAG Mode", in esptool's
  docs/en/troubleshooting.rst.)
- Some are sold with no flash: see `has_flash` in loader.py.
"""

import fcntl
import os
import struct
import termios
import time

from tests.host_tools.board.fake.board import SYNC, FakeBoard
from tests.host_tools.board.fake.loader import Loader

PRESENT_S, ABSENT_S = 2.0, 0.6
WRITE_BUFFERS = 2  # Linux has 16, which would only take longer to fill
DEMO = b"\xe9 a maker's demo"


class SuperMini(FakeBoard):
    def __init__(self, folder, micropython, chip, listed):
        super().__init__(folder, micropython, chip)
        (folder / "espressif").touch()
        self.listed = listed
        self.boot_held = False  # as it is plugged in, and then let go
        self._boot_pin_low = False
        self.unread = 0  # the writes that wait in the driver, which closing the port waits for

    def with_demo(self):
        self.write_flash(0, DEMO)
        return self

    def plug_in(self):
        """A blank one has just dropped its port, which is the worst moment to look for it."""
        super().plug_in()
        while self._is_blank() and not self.boot_held and self.port in self.listed:
            time.sleep(0.005)
        return self

    def will_answer(self):
        return not self._boot_pin_low and b"<MicroPython" in self.read_flash(0, 0x20000)

    def _is_blank(self):
        return self.read_flash(0, 1) == b"\xff"

    def _power_on(self):
        self._boot_pin_low, self._restarts_at = self.boot_held, 0
        self._reset()

    def _reset(self):
        super()._reset()
        if self._boot_pin_low:
            self._halt()
            self._loader = Loader(self)

    def _reset_by_watchdog(self):
        self._boot_pin_low = False
        self.listed.remove(self.port)
        self._close_port()
        time.sleep(ABSENT_S)
        self._pending = self._unsent = b""
        self._open_port()
        self.listed.append(self.port)
        self._restarts_at = time.monotonic() + PRESENT_S
        self._reset()

    def _pass_time(self):
        if not self._loader and time.monotonic() > self._restarts_at and self._is_blank():
            self._reset_by_watchdog()

    def _open_port(self):
        super()._open_port()
        fcntl.ioctl(self._master, termios.TIOCPKT, struct.pack("i", 1))  # to hear of flushes

    def _read_port(self):
        packet = os.read(self._master, 65536)
        status, data = packet[0], packet[1:]
        if status & termios.TIOCPKT_FLUSHWRITE:
            self.unread = 0
            termios.tcflow(self._slave, termios.TCOON)
        if not data:
            return
        if self._loader or data.startswith(SYNC) or self.read_flash(0, len(DEMO)) != DEMO:
            self._from_computer(data)
            return
        self.unread += 1
        if self.unread >= WRITE_BUFFERS:
            termios.tcflow(self._slave, termios.TCOOFF)
