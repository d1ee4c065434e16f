"""Talks to the chip's ROM loader. esptool is GPL, so it runs as a program and is never imported."""

import os
import re
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import click

from host_tools.board.flasher import progress
from host_tools.board.link import chips, modules
from host_tools.board.link.cable import Cable
from host_tools.errors import Problem

PROBE_S = 60.0
WRITE_S = 420.0  # erasing 16 MB, then writing at the slowest rate
CONNECT_ATTEMPTS = 5
BAUD_RATES = (460800, 115200)

# Between tries at a port that has gone. They differ, so as not to keep time with a blank chip.
_PAUSES_S = (0.5, 0.2, 0.8)
_OWN_PORTS_PAUSES_S = (*_PAUSES_S, 0.0, 1.1, 1.7, 0.3, 1.4, 2.0, 0.6)
_PORT_FAILED = r"Could not open|serial exception|OSError|termios\.error"
_NO_FLASH = "Failed to communicate with the flash chip"  # only a warning, to esptool
# An S3 that MicroPython sent to its loader goes back there until this bit is cleared. esptool does
# that in its usual reset, but not in the watchdog's (hard_reset, in esptool/targets/esp32s3.py).
_CLEAR_FORCE_DOWNLOAD = ["write-mem", "0x6000812C", "0", "1"]
_SMALLEST_MB = 4
_BOOTLOADERS_END = 0x2000  # a program's first bytes are at 0 or 0x1000, by chip
_MAC_DRIVER = (
    " On macOS the USB driver is another cause: Apple's own can time out on the CH9102 and other "
    "WCH serial chips. Install WCH's CH34x driver, and use the port named cu.wchusbserial."
)


class Probe(NamedTuple):
    chip: chips.Chip
    blank: bool
    module: modules.Module | None
    identity: str  # its MAC address, which is what MicroPython gives as its unique_id


def probe(cable: Cable) -> Probe:
    """Which chip it is, and whether its flash is empty. Any program on it starts afresh."""
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        start = Path(folder) / "start.bin"
        command = ["read-flash", "--flash-size=detect", "0", hex(_BOOTLOADERS_END), str(start)]
        said = _at_the_board(cable, command, PROBE_S)
        data = start.read_bytes() if start.exists() else b""
    blank = set(data) == {0xFF}
    if not blank:  # a blank chip is best left in its loader, where its port is steady
        _leave(cable, said)
    name = re.search(r"Connected to (\S+) on", said)
    chip = chips.named(name[1], cable.port) if name else None
    if len(data) != _BOOTLOADERS_END or not chip or _NO_FLASH in said:
        raise _failure(cable, said)
    size = re.search(r"etected flash size: (\d+)([KM])B", said)
    if size and (size[2] == "K" or int(size[1]) < _SMALLEST_MB):
        raise Problem(
            f"The board on {cable.port} has {size[1]} {size[2]}B of flash, and the tower needs "
            f"{_SMALLEST_MB} MB. Nothing was changed. Use another board."
        )
    mac = re.search(r"MAC: +([0-9a-f:]+)", said)
    identity = mac[1].replace(":", "") if mac else ""
    return Probe(chip, blank, modules.told_by_esptool(said), identity)


def install(cable: Cable, chip: chips.Chip, image: bytes) -> None:
    """Erase the whole flash and write the image. esptool checks it by MD5."""
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        path = Path(folder) / "micropython.bin"
        path.write_bytes(image)
        command = ["write-flash", "--erase-all", hex(chip.offset), str(path)]
        for baud in BAUD_RATES:
            if baud != BAUD_RATES[0]:
                click.echo(f"That failed. Trying again more slowly, at {baud} baud.")
            with progress.bar("Erasing and writing", 100) as reached:
                options = [f"--chip={chip.key}", f"--baud={baud}"]
                said = _at_the_board(cable, options + command, WRITE_S, reached)
            if "Hash of data verified" in said:
                _leave(cable, said)
                return
            if "Connected to" not in said:  # which happens at 115200 baud whatever was asked
                break
    raise _failure(cable, said)


def _leave(cable: Cable, said: str) -> None:
    """Start the chip's program, after a run of esptool that `said` this.

    A reset over the chip's own port does not read BOOT again, so a loader that was entered with
    that button would only come back. The watchdog's reset does read it.
    """
    if cable.is_the_chips_own and "Connected to" in said:
        command = _CLEAR_FORCE_DOWNLOAD if "Connected to ESP32-S3" in said else ["read-mac"]
        _at_the_board(cable, command, PROBE_S, after="watchdog-reset")


def _at_the_board(
    cable: Cable,
    arguments: list[str],
    seconds: float,
    reached: Callable[[float], None] | None = None,
    after: str = "no-reset-stub",
) -> str:
    """Run esptool, and again if the port goes from under it.

    Behind a serial chip it ends with a reset. On the chip's own port, it ends as `after` says.
    """
    if cable.is_the_chips_own:
        arguments = [f"--after={after}", *arguments]
    for pause in (0.0, *(_OWN_PORTS_PAUSES_S if cable.is_the_chips_own else _PAUSES_S)):
        time.sleep(pause)
        port = cable.wait()
        said = _esptool(port, arguments, seconds, reached)
        if "Connected to" in said or not (re.search(_PORT_FAILED, said) or cable.wait() != port):
            break
    return said


def _esptool(
    port: str, arguments: list[str], seconds: float, reached: Callable[[float], None] | None
) -> str:
    """What it says. Its exit status is no guide: the reset after its work can lose it the port."""
    options = [f"--port={port}", f"--connect-attempts={CONNECT_ATTEMPTS}"]
    plain = {"NO_COLOR": "1", "COLUMNS": "300", "PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1"}
    inherited = {name: value for name, value in os.environ.items() if name != "FORCE_COLOR"}
    said = ""
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "esptool", *options, *arguments],
        env=inherited | plain,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        timer = threading.Timer(seconds, process.kill)
        timer.start()
        try:
            for line in process.stdout or ():
                said += line
                if reached and (percent := re.search(r"Writing at.*?([\d.]+)%", line)):
                    reached(float(percent[1]))
            process.wait()
            return said
        finally:
            timer.cancel()
            process.kill()


def _failure(cable: Cable, said: str) -> Problem:
    port = cable.port
    driver = _MAC_DRIVER if sys.platform == "darwin" else ""
    if "Could not open" in said:
        return cable.gone()
    if _NO_FLASH in said:
        return Problem(
            f"The chip on {port} answers, but finds no flash memory. Some Super Minis are sold "
            "with none: if the chip is not marked FH4 or FN4 and has no flash chip beside it, the "
            "board can hold no program, so return it. On any other board, take off every wire "
            "and run flash again."
        )
    if "Connected to" not in said and cable.is_the_chips_own:
        return Problem(
            f"The chip on {port} did not enter its loader by itself. Hold the board's BOOT button "
            "while you plug it in, let go, and run flash again. If that fails, take any wires off "
            "pins 2, 8 and 9 (on an S3: 0 and 46)."
        )
    if "Wrong boot mode" in said:
        return Problem(
            f"The chip on {port} did not enter its loader by itself. Hold the board's BOOT button, "
            "run flash again, and let go once it says that it is installing MicroPython."
        )
    if "Connected to" not in said:
        return Problem(
            f"No ESP32 answers on {port}. Hold the board's BOOT button, tap EN (or RST), and run "
            "flash again; let go once it says that it is installing MicroPython. If that fails, "
            "take any wires off pins 0, 2 and 12 (on a C3: 2, 8 and 9), and check that this is "
            f"the board's port.{driver if 'Write timeout' in said else ''}"
        )
    reason = re.search(r"error occurred: (.*)", said)
    return Problem(
        f"The chip on {port} answered, then failed: "
        f"{reason[1].strip(' .') if reason else 'it stopped responding'}. Weak USB power or a poor "
        "cable is the likely cause, or a wire on pin 12. Disconnect the LEDs, use a short cable "
        f"with no hub, and run flash again.{driver}"
    )
