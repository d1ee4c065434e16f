"""Choosing a port, and each way in which one fails to open."""

import errno
import os
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest
import serial
from mpremote import transport_serial
from serial.tools import list_ports

from host_tools.board.compiler import ROOT
from host_tools.board.link import ports
from tests.host_tools.board.helpers import fails, succeeds

pytestmark = pytest.mark.usefixtures("tiny")


@pytest.mark.parametrize(("system", "hint"), [("linux", "brltty"), ("win32", "driver")])
def test_no_board(monkeypatch, site, system, hint):
    monkeypatch.setattr(ports, "sys", type("sys", (), {"platform": system}))
    said = fails("flash")
    assert "No board found" in said
    assert "only charge" in said
    assert hint in said
    assert not site.asked


def test_it_never_guesses_among_several(new_board):
    one, other = new_board().with_micropython().plug_in(), new_board()
    said = fails("flash")
    assert all(word in said for word in (one.port, other.port, "--port"))
    assert b"raw REPL" not in one.said
    assert f"running on {one.port}" in succeeds("flash", "--port", one.port)


def test_bad_settings_stop_it_before_the_board_is_touched(board):
    Path("tower.toml").write_text("[pins]\nring = 99\n")
    assert "pins.ring" in fails("flash")
    assert "nowhere.toml" in fails("flash", "--config", "nowhere.toml")
    assert b"raw REPL" not in board.said


def test_a_name_that_is_no_port(listed):
    listed.append("COM7")
    Path("file").touch()
    assert "no port missing. The USB serial ports are: COM7" in fails("flash", "--port=missing")
    assert "file does not open as a serial port" in fails("flash", "--port=file")
    assert "loop:// is not a serial port" in fails("flash", "--port=loop://")


@pytest.mark.parametrize(
    ("name", "said"), [(r"\\.\COM10", "no port COM10."), ("COM(3", "does not open as a serial")]
)
def test_names_that_mpremote_would_read_as_a_pattern_on_windows(monkeypatch, name, said):
    monkeypatch.setattr(transport_serial, "os", SimpleNamespace(name="nt"))
    monkeypatch.setattr(list_ports, "comports", lambda *_: [])
    assert said in fails("backup", "--port", name)


def test_a_busy_port(board):
    with serial.Serial(board.port, exclusive=True):
        assert f"{board.port} is in use by another program" in fails("flash")


def test_no_permission(board, monkeypatch):
    real = os.open

    def refuse(path, *arguments, **options):  # root may open anything, so modes will not do
        if path == board.port:
            raise PermissionError(errno.EACCES, "Permission denied")
        return real(path, *arguments, **options)

    monkeypatch.setattr(os, "open", refuse)
    assert f"no permission to use {board.port}. Join its group" in fails("flash")


@pytest.mark.parametrize(
    ("reason", "cause"),
    [("PermissionError(13, 'Access is denied.')", "in use"), ("FileNotFoundError(2)", "no port")],
)
def test_the_words_that_pyserial_uses_on_windows(reason, cause):
    error = serial.SerialException(f"could not open port 'COM3': {reason}")
    assert cause in ports.will_not_open("COM3", error).message


@pytest.mark.parametrize("text", ["", 'it\'s a "$(shell touch x)" `touch x`; $HOME'])
def test_make_passes_port_and_config_as_plain_text(tmp_path, text):
    program = tmp_path / "refusal-tower"
    program.write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    program.chmod(0o755)
    make = ["make", "-s", "-f", ROOT / "Makefile", "-o", "setup", f"BIN={tmp_path}", "flash"]
    only_path = {"PATH": os.environ["PATH"]}
    said = subprocess.check_output([*make, f"PORT={text}", f"CONFIG={text}"], env=only_path)
    options = [f"--port={text}", f"--config={text}"] if text else []
    assert said.decode().splitlines() == ["flash", *options]
    assert not Path("x").exists()
