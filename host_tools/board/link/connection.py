"""A board at MicroPython's raw REPL, through mpremote, with a limit on every wait.

with connect(ports.choose(None)) as board:
    print(board.evaluate("1 + 1"))
"""

import ast
import errno
import io
import itertools
import re
import signal
import sys
import time
from base64 import b64encode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from struct import error as ShortRead  # noqa: N812
from typing import Any

import serial
from mpremote.transport import TransportError, TransportExecError
from mpremote.transport_serial import SerialTransport

from host_tools.board.link import ports
from host_tools.errors import Problem

WAKE_S = 8.0  # opening the port may reset the board, which is deaf until it has booted
ANSWER_S = 20.0
WRITE_S = 2.0  # on a chip's own USB port, a write waits until the program there reads it

if sys.platform == "win32":
    _PORT_ERRORS = (OSError,)
else:
    import termios

    _PORT_ERRORS = (OSError, termios.error)  # pyserial lets the second through if the port goes

_RAW_PROMPT = rb"raw REPL; CTRL-B to exit\r\n>"
_ROM_TALKING = rb"invalid header: 0x|flash read err|waiting for download"
_CHUNK = 1024

# The watchdog cannot be stopped and outlives a soft reset, but it can be given a day.
_LENGTHEN_WATCHDOG = b"""
try:
 import machine
 machine.WDT(timeout=86400000).feed()
except Exception:
 pass
print('watchdog', 'seen to')
"""


class Silent(Problem):
    """The port opens, but no MicroPython answers on it."""

    def __init__(self, port: str) -> None:
        super().__init__(
            f"No MicroPython answers on {port}. If the board is new, run 'refusal-tower "
            "flash'. If it is a tower, hold PASS while you plug it in, then try again."
        )


class Lost(Problem):
    """The board was there, and is no longer."""

    def __init__(self, port: str) -> None:
        super().__init__(
            f"The board on {port} stopped answering. A loose cable or weak USB power is the "
            "likely cause, or another program reading the port. Plug it in again and repeat "
            "the command."
        )


def open_port(port: str) -> SerialTransport:
    """mpremote's hold on a port. Whatever runs on the board is not interrupted."""
    try:
        try:
            transport = SerialTransport(port, timeout=ANSWER_S)
        except TransportError:  # which hides the reason, so ask pyserial for it
            serial.Serial(port, 115200, exclusive=True).close()
            transport = SerialTransport(port, timeout=ANSWER_S)
        transport.serial.write_timeout = WRITE_S
    except (*_PORT_ERRORS, ValueError, re.error, TransportError) as error:
        raise ports.will_not_open(port, error) from error
    return transport


def close_port(transport: SerialTransport) -> None:
    try:
        transport.close()
    except OSError:  # an unplugged port refuses mpremote's parting signals
        transport.serial.close()


@contextmanager
def connect(port: str) -> Iterator["Connection"]:
    """Stop the board's program and free its memory. On leaving, the board starts up again."""
    transport = open_port(port)
    board = Connection(port, transport)
    try:
        board.wake()
        yield board
    finally:
        board.release()
        with suppress(*_PORT_ERRORS):
            transport.serial.reset_output_buffer()  # or closing waits for the board to read it
        close_port(transport)


class Connection:
    """Paths on the board are absolute. Every failure is a `Problem` that names the port."""

    def __init__(self, port: str, transport: SerialTransport) -> None:
        self.port = port
        self._transport = transport
        self._serial = transport.serial
        self._held = False

    def wake(self) -> None:
        """Reach the raw REPL with a long watchdog and an empty heap."""
        with self._guarded():
            self._interrupt()
            self._held = True
            self._serial.write(b"\x04")  # a soft reset, which from here leaves main.py out
            if not self._listen(rb"(?s)soft reboot.*" + _RAW_PROMPT[:-1], WAKE_S)[0]:
                self._interrupt()  # a boot.py that never returns

    def run(self, code: str, seconds: float | None = None) -> str:
        """Run code, and return what it prints. It may be silent for `seconds` at a stretch."""
        with self._guarded():
            printed, error = self._transport.exec_raw(code, timeout=seconds or ANSWER_S)
            if error:
                raise TransportExecError(printed, _text(error))
        return _text(printed)

    def evaluate(self, expression: str) -> Any:
        """The value of an expression that gives plain data."""
        printed = self.run(f"print(repr({expression}))")
        try:
            return ast.literal_eval(printed.strip())
        except (SyntaxError, ValueError) as error:
            raise Problem(
                f"The answer from {self.port} was garbled. Try a shorter cable, and close any "
                "other program that uses the port."
            ) from error

    def read(self, path: str) -> bytes | None:
        """A file's contents, or None if there is no such file."""
        with self._guarded():
            try:
                return bytes(self._transport.fs_readfile(path, _CHUNK))
            except (FileNotFoundError, IsADirectoryError, NotADirectoryError):
                return None

    def write(self, path: str, data: bytes, wrote: Callable[[int], object] | None = None) -> None:
        """Write a file in place, in a folder that exists. A cut can leave part of it.

        `wrote` is told the size of each piece that the board has taken.
        """
        # In base64: mpremote's own copy spells most bytes in four characters, which takes minutes.
        self.run(f"from binascii import a2b_base64\nf = open({path!r}, 'wb')")
        for at in range(0, len(data), 2 * _CHUNK):
            piece = data[at : at + 2 * _CHUNK]
            self.run(f"f.write(a2b_base64({b64encode(piece)!r}))")
            if wrote:
                wrote(len(piece))
        self.run("f.close()")

    def run_mounted(self, folder: Path, code: str, show: Callable[[bytes], object]) -> str:
        """Run code in a folder of this computer, until it ends or Ctrl-C. Returns its traceback."""
        # Ctrl-C must wait its turn: a board left in the middle of reading a file hears nothing.
        stops: list[float] = []
        usual = signal.signal(signal.SIGINT, lambda *_: stops.append(time.monotonic()))
        try:
            with self._guarded():
                self._transport.mount_local(str(folder))
                self._transport.exec_raw_no_follow(code)
            error = self._serve_files(show, stops)
        finally:
            signal.signal(signal.SIGINT, usual)
            self._transport.serial = self._serial
        if stops:
            raise KeyboardInterrupt
        return _text(error)

    def launch(self, code: str) -> None:
        """Start code that the computer will talk to with `exchange`."""
        with self._guarded():
            self._transport.exec_raw_no_follow(code)

    def exchange(self, data: bytes) -> bytes:
        """Send this, and return whatever the board has said meanwhile, without waiting."""
        with self._guarded():
            if data:
                self._serial.write(data)
            return bytes(self._serial.read(self._serial.in_waiting))

    def restart(self, until: str, seconds: float) -> tuple[bool, str]:
        """Run main.py afresh. Returns whether it printed the pattern `until`, and all it printed.

        This is a soft reset: a hard one drops a native USB port, and the first lines with it.
        """
        with self._guarded():
            self._held = False
            self._serial.write(b"\r\x02\x04")
            self._listen(rb"soft reboot\r?\n", ANSWER_S)
            found, heard = self._listen(until.encode(), seconds)
        return found, _text(heard)

    def release(self) -> None:
        """Reset a board that is still held, which also disarms the watchdog."""
        if self._held:
            with suppress(Problem), self._guarded():
                self._interrupt()
                self._transport.exec_raw_no_follow("import machine; machine.reset()")
        self._held = False

    def _serve_files(self, show: Callable[[bytes], object], stops: list[float]) -> bytes:
        """The board sends its output, an end mark, its traceback and a second end mark."""
        line = self._transport.serial  # answers the board's requests for files whenever it is asked
        ending, sent = b"", 0.0
        while ending.count(b"\x04") < 2 and not (stops and time.monotonic() > stops[0] + ANSWER_S):
            with self._guarded():
                byte = line.read(1) if line.inWaiting() else b""
                if stops and not ending and time.monotonic() > sent + 0.2:
                    line.write(b"\x03")
                    sent = time.monotonic()
            if not byte:
                time.sleep(0.002)
            elif ending or byte == b"\x04":
                ending += byte
            else:
                show(byte)
        return ending.strip(b"\x04")

    def _interrupt(self) -> None:
        """mpremote sends one Ctrl-C, and a booting board loses it. This keeps sending."""
        deadline = time.monotonic() + WAKE_S
        heard = b""
        # A board that is waiting for a mounted file gives up only after a second of silence.
        pauses = itertools.cycle((0.3, 0.3, 1.3))
        while time.monotonic() < deadline and not re.search(_ROM_TALKING, heard):
            with suppress(serial.SerialTimeoutException):  # nothing reads the port, or not yet
                self._serial.write(b"\r\x03")
                time.sleep(0.02)
                self._serial.write(b"\r\x01")
            heard += self._listen(_RAW_PROMPT, next(pauses))[1]
            if re.search(_RAW_PROMPT, heard):
                # Waiting for this answer also skips the prompts that earlier tries called up.
                self._serial.write(b"\x03" + _LENGTHEN_WATCHDOG + b"\x04")
                if self._listen(rb"watchdog seen to\r?\n\x04\x04", WAKE_S / 2)[0]:
                    return
                heard = b""
        raise Silent(self.port)

    def _listen(self, pattern: bytes, seconds: float) -> tuple[bool, bytes]:
        """Read up to the end of a match, and no further."""
        deadline = time.monotonic() + seconds
        heard = b""
        while time.monotonic() < deadline:
            if not self._serial.in_waiting:
                time.sleep(0.005)
                continue
            heard = heard[-4000:] + self._serial.read(1)
            if re.search(pattern, heard):
                return True, heard
        return False, heard

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        """Words mpremote's failures, and drops the raw bytes that it prints beside them."""
        try:
            with redirect_stdout(io.StringIO()):
                yield
        except TransportExecError as error:
            reason = error.error_output.strip().rpartition("\n")[2]
            raise self._refused(reason) from error
        except (TransportError, OSError, ShortRead, LookupError, SyntaxError) as error:
            # mpremote passes on the board's own OSError with a path in place of the message.
            if isinstance(error, OSError) and (error.strerror or "").startswith("/"):
                name = errno.errorcode.get(error.errno or 0)
                raise self._refused(f"{name} for {error.strerror}") from error
            self._held = False
            raise Lost(self.port) from error

    def _refused(self, reason: str) -> Problem:
        if re.search(r"ENOSPC|OSError: 28\b", reason):
            return Problem(
                f"The board on {self.port} is full. Remove files of your own from it with "
                "'refusal-tower repl', then try again."
            )
        return Problem(
            f"The board on {self.port} reported: {reason}. Plug it in again and repeat the command."
        )


def _text(data: bytes) -> str:
    return data.decode(errors="replace").replace("\r\n", "\n")
