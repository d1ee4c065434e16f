"""The board's end of the cable. One thread passes bytes to the loader or to MicroPython."""

import hashlib
import json
import os
import random
import re
import select
import shutil
import socket
import struct
import subprocess
import threading
import time
import tty
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from host_tools.board.compiler import compile_into
from tests.host_tools.board.fake.loader import CHIP_IDS, Loader

HERE = "tests/host_tools/board/fake"
RESET, POWER_CUT, SOFT_RESET = 10, 11, 12
FILESYSTEM = 0x200000
PARTITIONS = (  # ports/esp32/partitions-4MiBplus.csv
    (1, 2, 0x9000, 0x6000, b"nvs"),
    (1, 1, 0xF000, 0x1000, b"phy_init"),
    (0, 0, 0x10000, 0x1F0000, b"factory"),
)
SYNC = b"\xc0\x00\x08\x24\x00"
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"


@cache
def compiled_prelude():
    """A temporary folder. Compiling at each boot would be most of a boot's work."""
    folder = TemporaryDirectory()
    mocks = ("__init__", "chip", "costs", "faults", "machine", "oled", "time")
    parts = ("host_tools/__init__.py", *(f"host_tools/mock/{name}.py" for name in mocks))
    compile_into(Path(folder.name), (*parts, f"{HERE}/prelude.py"))
    return folder


def offset_of(chip):
    return 0x1000 if chip == "ESP32" else 0


def image(chip="ESP32", release="1.29.0", partitions=PARTITIONS):
    """The shape of a firmware file. A board boots from one only if its last bytes are in place."""
    header = (b"\xe9\x03\x02\x20" + bytes(8) + bytes([CHIP_IDS[chip]])).ljust(24, b"\0")
    bootloader = header.ljust(0x8000 - offset_of(chip), b"\xff")
    # Entries as in ESP-IDF's components/partition_table/gen_esp32part.py, and then their MD5.
    table = b"".join(struct.pack("<2sBBII16sI", b"\xaa\x50", *entry, 0) for entry in partitions)
    table += b"\xeb\xeb".ljust(16, b"\xff") + hashlib.md5(table).digest()
    body = table.ljust(0xC00, b"\xff") + random.Random(1).randbytes(36_932)
    return bootloader + body + f"<MicroPython {release} for {chip}>".encode().ljust(64)


class FakeBoard:
    """Its attributes are its faults and its wiring. They take effect when it next boots."""

    def __init__(self, folder, micropython, chip="ESP32", size=4 << 20):
        self.folder, self.micropython, self.chip, self.size = folder, micropython, chip, size
        folder.mkdir()
        self.flash = folder / "flash.bin"
        self.port = str(folder / "tty")
        self.identity = "board1"  # six bytes, which are also its MAC address
        self.blocks = (size - FILESYSTEM) // 4096
        self.has_flash = True
        self.screen = 0x3C
        self.package = 0  # in a plain ESP32's eFuses
        self.psram = 0  # the bytes of it that its MicroPython uses
        self.loses_long_writes = False
        self.tapped = []  # pins that are held as it boots, and let go
        self.held = []  # and those that stay down
        self.enters_loader = True
        self.forced_into_loader = False  # an S3's FORCE_DOWNLOAD_BOOT, which outlasts a reset
        self.fastest_baud = 921600
        self.deaf_for = 0  # how many Ctrl-Cs are lost after plugging in
        self.cut_after = -1  # how many writes to the filesystem succeed before the cable comes out
        self.cut_in_loader = False
        self.own_usb = None  # the computer's list of ports, if each reset renames its own in it
        self.lingers = 0  # for how many seconds the old name outlasts a reset
        self.hung = False  # it hears nothing until esptool has reset it
        self.resets_when_opened = False
        self.said = b""
        self.erasures = -1
        self._thread = self._process = None
        self._library = compiled_prelude().name
        self.erase()

    def erase(self):
        self.flash.write_bytes(b"\xff" * self.size)
        self.erasures += 1

    def read_flash(self, at, size):
        with self.flash.open("rb") as file:
            file.seek(at)
            return file.read(size)

    def write_flash(self, at, data):
        with self.flash.open("r+b") as file:
            file.seek(at)
            file.write(data)
        if self.cut_in_loader and self._thread:
            self.cut_in_loader = False
            raise ConnectionError

    def with_micropython(self, release="1.29.0"):
        self.write_flash(offset_of(self.chip), image(self.chip, release))
        return self

    def copy_of(self, flash):
        shutil.copy(flash, self.flash)
        return self

    @property
    def events(self):
        return (self.folder / "events").read_text().splitlines()

    def plug_in(self):
        self.unplug()
        self.said = b""
        (self.folder / "events").write_text("")
        self._open_port()
        self._stopping = False
        self._heard = threading.Condition()
        self._thread = threading.Thread(target=self._serve)
        self._thread.start()
        return self

    def unplug(self):
        if self._thread:
            self._stopping = True
            self._thread.join()
            self._thread = None

    def wait_for(self, pattern, since=0):
        """The first match in what it has printed since it was plugged in."""

        def search():
            return re.search(pattern, self.said[since:].decode(errors="replace"))

        with self._heard:
            assert self._heard.wait_for(search, 60), self.said[-2000:]
        return search()

    def _serve(self):
        self._loader, self._pending, self._unsent = None, b"", b""
        try:
            self._power_on()
            while not self._stopping:
                self._pass_time()
                sources = [self._master] + ([self._uart] if self._process else [])
                sinks = [self._master] if self._unsent else []
                readable, writable, _ = select.select(sources, sinks, [], 0.02)
                if writable:
                    self._unsent = self._unsent[os.write(self._master, self._unsent) :]
                if self._process and self._uart in readable:
                    self._from_micropython()
                elif self._master in readable:
                    self._read_port()
        except ConnectionError:
            pass
        finally:
            self._halt()
            self._close_port()

    def _power_on(self):
        self._boot()

    def _pass_time(self):
        """For what a board does by itself."""

    def _read_port(self):
        self._from_computer(os.read(self._master, 65536))

    def _open_port(self):
        self._master, self._slave = os.openpty()
        tty.setraw(self._slave)
        os.set_blocking(self._master, False)
        Path(self.port).symlink_to(os.ttyname(self._slave))

    def _close_port(self):
        Path(self.port).unlink()
        os.close(self._master)
        os.close(self._slave)

    def _rename_port(self):
        """The chip's own USB port goes with a reset, and comes back as another."""
        if self.own_usb is None:
            return
        if self.lingers:
            os.write(self._master, self._unsent)
            time.sleep(self.lingers)
        self.own_usb.remove(self.port)
        self._close_port()
        time.sleep(0.4)
        self._pending = self._unsent = b""
        self.port += "+"
        self._open_port()
        self.own_usb.append(self.port)

    def _reset(self):
        self._halt()
        self._loader = None
        self._rename_port()
        if self.forced_into_loader and self.own_usb is not None:
            self._loader = Loader(self)
        else:
            self._boot()

    def _reset_by_watchdog(self):
        self._reset()

    def _reset_by_rts(self):
        self._reset()

    def _say(self, data):
        self._unsent += data
        with self._heard:
            self.said += data
            self._heard.notify_all()

    def _from_computer(self, data):
        if data.startswith(SYNC) and not self._loader:
            if not self.enters_loader:
                return
            was_running = self._process is not None
            self._halt()  # a pseudo-terminal has no reset line, so the greeting stands for it
            self._loader, self.hung = Loader(self), False
            if was_running and self.own_usb is not None:  # MicroPython's port is not the loader's
                self.forced_into_loader = True
                self._rename_port()
                return
        if self._loader and not self._pending and not data.startswith(b"\xc0"):
            self._reset_by_rts()  # and anything but esptool stands for the reset that it ends with
        elif self._loader:
            self._pending += data
            while frame := re.match(rb"\xc0([^\xc0]*)\xc0", self._pending):
                self._pending = self._pending[frame.end() :]
                self._unsent += self._loader.answer(frame[1])
            if self._loader.watchdog_fired:
                self._reset_by_watchdog()
        elif self.resets_when_opened:
            self.resets_when_opened = False
            self._reset()
        elif self.hung:
            pass
        elif self.deaf_for:
            self.deaf_for -= b"\x03" in data
        elif self._process:
            with suppress(ConnectionError):
                self._uart.sendall(data)
        elif self.enters_loader and self.read_flash(0, 0x2000) == b"\xff" * 0x2000:
            self._say(b"invalid header: 0xffffffff\r\n")

    def _from_micropython(self):
        try:
            data = self._uart.recv(65536)
        except ConnectionError:
            data = b""
        if data and self._hushed is not None:  # the unix port passes through the friendly REPL
            self._hushed += data
            if RAW_PROMPT in self._hushed:
                self._say(self._hushed[self._hushed.index(RAW_PROMPT) :])
                self._hushed = None
            elif self._hushed.endswith(b">>> "):
                self._uart.sendall(b"\x01")
        elif data:
            self._say(data)
        else:
            status = self._process.wait()
            self._halt()
            if status == POWER_CUT:
                raise ConnectionError
            if status == RESET:
                self._reset()
                return
            assert status in (0, SOFT_RESET), self.said[-2000:]
            raw = not status and self.said.rfind(RAW_PROMPT) > self.said.rfind(b">>> ")
            self._say(b"MPY: soft reboot\r\n")
            self._boot(soft=True, raw=raw)

    def _boot(self, soft=False, raw=False):
        marker = rf"<MicroPython (\S+) for {self.chip}>".encode()
        if not (found := re.search(marker, self.read_flash(0, 0x20000))):
            return
        if not soft:
            with (self.folder / "events").open("a") as events:
                events.write("watchdog 0\n")
        watchdog = [event for event in self.events if event.startswith("watchdog")][-1]
        names = ("chip", "identity", "blocks", "screen", "tapped", "package", "psram")
        boot = {name: getattr(self, name) for name in names}
        boot |= {"release": found[1].decode(), "run_main": not raw, "watchdog": int(watchdog[9:])}
        boot |= {"soft": soft, "held": self.held}
        boot["cut_after"] = self.cut_after if raw else -1  # the game's own writes do not count
        (self.folder / "boot.json").write_text(json.dumps(boot))
        self._hushed = b"" if raw else None
        self._uart, theirs = socket.socketpair()
        with theirs:
            self._process = subprocess.Popen(
                [self.micropython, "-i", "-c", "import prelude"],
                env={**os.environ, "MICROPYPATH": f"{self._library}/{HERE}:{self._library}"},
                cwd=self.folder,
                stdin=theirs,
                stdout=theirs,
                stderr=theirs,
            )

    def _halt(self):
        if self._process:
            self._process.kill()
            self._process.wait()
            self._uart.close()
            self._process = None
