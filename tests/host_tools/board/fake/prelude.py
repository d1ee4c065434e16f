"""Runs on MicroPython's unix port, and makes it an ESP32 that has just booted."""

import json
import os
import select
import sys

import ffi
import vfs

from host_tools.mock import machine, time
from host_tools.mock.chip import Chip
from host_tools.mock.oled import Oled

RESET, POWER_CUT, SOFT_RESET = 10, 11, 12  # exit statuses
with open("boot.json") as _file:  # noqa: PTH123
    BOOT = json.load(_file)
IDENTITY = BOOT["identity"].encode()
leave = ffi.open(None).func("v", "_exit", "i")
receive = ffi.open(None).func("i", "recv", "ipii")
PEEK_AND_DO_NOT_WAIT = 0x42
events = open("events", "a")  # noqa: PTH123, SIM115
running_main = False


def note(event):
    events.write(event + "\n")
    events.flush()


def is_live():
    return "firmware.live" in sys.modules


class Flash:
    """The filesystem's partition. The power can fail in the middle of a chosen write."""

    def __init__(self):
        self.file = open("flash.bin", "r+b")  # noqa: PTH123, SIM115
        self.writes_left = BOOT["cut_after"]
        self.block, self.data = -1, memoryview(bytearray(4096))  # littlefs reads 32 bytes at a time

    def readblocks(self, block, buffer, offset=0):
        if block != self.block:
            self.block = block
            self.file.seek(0x200000 + block * 4096)
            self.file.readinto(self.data)
        buffer[:] = self.data[offset : offset + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        if 0 < Watchdog.timeout < 600_000 and not (running_main or is_live()):
            note("bitten")  # on a board, a copy would outlast it
            leave(RESET)
        self.file.seek(0x200000 + block * 4096 + offset)
        if self.writes_left == 0:
            self.file.write(buffer[: len(buffer) // 2])
            leave(POWER_CUT)
        self.writes_left -= 1
        self.block = -1
        self.file.write(buffer)

    def ioctl(self, op, block):
        if op == 6:
            self.block = -1
            self.file.seek(0x200000 + block * 4096)
            self.file.write(b"\xff" * 4096)
        return {4: BOOT["blocks"], 5: 4096}.get(op, 0)


class Watchdog:
    timeout = BOOT["watchdog"]

    def __init__(self, timeout):
        Watchdog.timeout = timeout
        note(f"watchdog {timeout}")

    def feed(self):
        pass


class Memory:
    """Only the eFuse word that holds a plain ESP32's package (esptool/targets/esp32.py)."""

    def __getitem__(self, address):
        if (BOOT["chip"], address) != ("ESP32", 0x3FF5A00C):
            leave(RESET)  # reading where there is nothing is a panic
        return BOOT["package"] << 9


class Copy:
    def __init__(self, original=None, **more):
        for name in dir(original) if original else ():
            if not name.startswith("_"):
                setattr(self, name, getattr(original, name))
        for name, value in more.items():
            setattr(self, name, value)


keyboard = select.poll()
keyboard.register(sys.stdin, select.POLLIN)


def sleep_ms(ms):
    """A program that sleeps hears Ctrl-C here, which a UART would raise at any moment.

    Other bytes are left for a program that reads them.
    """
    Chip.current.wait(ms * 1000)
    while Chip.current is chip and keyboard.poll(ms):
        if is_live():
            waiting = bytearray(4096)
            if receive(0, waiting, len(waiting), PEEK_AND_DO_NOT_WAIT) and b"\x03" not in waiting:
                return
        if sys.stdin.buffer.read(1) in (b"\x03", b""):
            raise KeyboardInterrupt


def mount():
    flash = Flash()
    vfs.umount("/")
    start = bytearray(8192)
    flash.file.seek(0x200000)
    flash.file.readinto(start)
    blank = start == b"\xff" * 8192
    if blank:
        vfs.VfsLfs2.mkfs(flash)
    try:
        vfs.mount(vfs.VfsLfs2(flash), "/")
    except OSError:
        print("The filesystem appears to be corrupted.")
        return
    if blank:
        with open("/boot.py", "w") as file:  # noqa: PTH123
            file.write("# Runs at every boot\n#import esp\n")


def run(path):
    try:
        with open(path) as file:  # noqa: PTH123
            source = file.read()
    except OSError:
        return
    try:
        exec(source, {"__name__": "__main__"})
    except SystemExit:
        leave(SOFT_RESET)
    except BaseException as error:
        sys.print_exception(error)


Chip.current = chip = Chip(BOOT["chip"].lower().replace("-", ""))
chip.display = Oled("ssd1306", BOOT["screen"]) if BOOT["screen"] else None
chip.soft_reset = BOOT["soft"]
for pin in BOOT["held"]:
    chip.switch(pin, True)
for pin in BOOT["tapped"]:
    chip.switch(pin, True)
    chip.due.append((500_000, pin, False))
machine.WDT = Watchdog
machine.reset = lambda: leave(RESET)
machine.unique_id = lambda: IDENTITY
machine.mem32 = Memory()
time.sleep_ms = sleep_ms
# Each region's size, free bytes, largest free block and least free (ports/esp32/modesp32.c).
regions = [(size,) * 4 for size in (15072, 113840, BOOT["psram"]) if size]
sys.modules["esp32"] = Copy(HEAP_DATA=4, idf_heap_info=lambda _: regions)
uname = Copy(machine="Generic module with " + BOOT["chip"], release=BOOT["release"])
sys.modules.update(machine=machine, time=time, os=Copy(os, uname=lambda: uname))
sys.path[:] = [""]
mount()
run("/boot.py")
if BOOT["run_main"]:
    running_main = True
    run("/main.py")
    running_main = False
