"""Boards, their ports and the download site, all of them the tests' own."""

import fcntl
import select
import threading
import time
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import platformdirs
import pytest
import serial
from mpremote import transport_serial
from serial.tools import list_ports

from host_tools.board import bundle
from host_tools.board.flasher import first_settings, images
from host_tools.board.link import access, chips, connection, ports
from tests.host_tools.board.fake.board import FakeBoard, image
from tests.host_tools.board.helpers import WITHOUT_PORTS, tiny_tower


@pytest.fixture(autouse=True)
def listed(monkeypatch, tmp_path):
    """The names of the USB ports. No test sees the computer's ports, or the user's folders.

    A file named `espressif` beside a port makes it the chip's own.
    """
    names = []

    def comports():
        usb = [  # a board's folder stands for the socket that it is plugged into
            SimpleNamespace(
                device=name,
                description="CP2102",
                vid=0x303A if Path(name).with_name("espressif").exists() else 0x10C4,
                location=Path(name).parent.name,
            )
            for name in list(names)
        ]
        return [SimpleNamespace(device=str(tmp_path / "built-in"), vid=None), *usb]

    monkeypatch.setattr(list_ports, "comports", comports)
    monkeypatch.setattr(ports, "APPEAR_S", 0)
    monkeypatch.setenv("PYTHONPATH", WITHOUT_PORTS["PYTHONPATH"])
    monkeypatch.setattr(platformdirs, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "kept")
    monkeypatch.chdir(tmp_path)
    return names


@pytest.fixture(autouse=True)
def site(monkeypatch):
    """Stands for the download site. `spoil` changes what it sends, though not the stated length."""
    files = {chip.image: image(chip.title) for chip in chips.CHIPS}
    state = SimpleNamespace(asked=[], files=files, spoil=lambda data: data)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            state.asked.append(name := Path(self.path).name)
            if name not in files:
                self.send_error(404)
                return
            body = state.spoil(files[name])
            self.send_response(200)
            self.send_header("Content-Length", str(len(files[name])))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    state.handler = Handler
    pins = [chip._replace(sha256=sha256(files[chip.image]).hexdigest()) for chip in chips.CHIPS]
    monkeypatch.setattr(chips, "CHIPS", pins)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        monkeypatch.setattr(images, "SITE", f"http://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield state
        server.shutdown()


@pytest.fixture(autouse=True)
def defaults_unasked(monkeypatch, tmp_path_factory):
    """A new board's builder answers with the defaults, in a file that the next command lacks."""
    empty = tmp_path_factory.getbasetemp() / "defaults.toml"
    empty.touch()
    monkeypatch.setattr(first_settings, "write", lambda *_: empty)


@pytest.fixture(autouse=True)
def unlocked_on_closing(monkeypatch):
    """A fake board boots by forking this process, and until its exec the child shares its locks."""
    close = serial.Serial.close

    def unlock_and_close(port):
        if port.is_open:
            fcntl.flock(port.fd, fcntl.LOCK_UN)
        close(port)

    monkeypatch.setattr(serial.Serial, "close", unlock_and_close)


def read_ahead(monkeypatch):
    """Answers are read a byte at a time, at three system calls each. Fetch all that waits.

    And mpremote naps for 10 ms whenever nothing does. End its nap as soon as something comes.
    """
    read, in_waiting = serial.Serial.read, serial.Serial.in_waiting.fget
    last_asked = []

    def waiting(port):
        last_asked[:] = [port]
        return len(port.ahead) or in_waiting(port)

    def nap(seconds):
        select.select([port for port in last_asked if port.is_open], [], [], seconds)

    def buffered(port, size=1):
        if len(port.ahead) < size:
            port.ahead += read(port, max(size - len(port.ahead), in_waiting(port)))
        data, port.ahead = port.ahead[:size], port.ahead[size:]
        return data

    brisk = SimpleNamespace(monotonic=time.monotonic, sleep=nap)
    monkeypatch.setattr(transport_serial, "time", brisk)
    monkeypatch.setattr(serial.Serial, "ahead", b"", raising=False)
    monkeypatch.setattr(serial.Serial, "read", buffered)
    monkeypatch.setattr(serial.Serial, "in_waiting", property(waiting))


@pytest.fixture
def new_board(tmp_path, micropython, listed, monkeypatch):
    """Makes blank boards, which are listed but not yet plugged in."""
    read_ahead(monkeypatch)
    # After a cut, esptool would wait a second for the port, seven times.
    (tmp_path / "esptool.cfg").write_text("[esptool]\nconnect_attempts = 1\n")
    monkeypatch.setenv("ESPTOOL_CFGFILE", str(tmp_path / "esptool.cfg"))
    boards = []

    def make(chip="ESP32", kind=FakeBoard, **more):
        boards.append(kind(tmp_path / f"board{len(boards)}", micropython, chip, **more))
        listed.append(boards[-1].port)
        return boards[-1]

    yield make
    for board in boards:
        board.unplug()


@pytest.fixture
def board(new_board):
    """An ESP32 with MicroPython and nothing else."""
    return new_board().with_micropython().plug_in()


@pytest.fixture
def tiny(monkeypatch):
    """Flashes a tiny tower in place of the game. Call it to choose another edition."""

    def choose(edition, **more):
        monkeypatch.setattr(bundle, "compiled", lambda: tiny_tower(edition, **more))

    choose(1)
    return choose


@pytest.fixture
def impatient(monkeypatch):
    """Shortens the wait for a REPL, but only on a board that has none to wait for."""
    connect = connection.connect

    def apply(board):
        def hasty(port):
            has_one = b"<MicroPython" in board.read_flash(0, 0x20000)
            monkeypatch.setattr(connection, "WAKE_S", 8 if has_one else 0.1)
            return connect(port)

        monkeypatch.setattr(access, "connect", hasty)
        monkeypatch.setattr(access, "NUDGE_S", 0)

    return apply
