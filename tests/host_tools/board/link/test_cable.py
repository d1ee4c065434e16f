"""An ESP32-S3 on its own USB port, which comes back from each reset under a new name."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from serial.tools import list_ports

from host_tools.board.link import access, chips, connection, loader
from host_tools.board.link.cable import Cable
from host_tools.errors import Problem
from tests.host_tools.board.fake.board import image
from tests.host_tools.board.helpers import READY, fails, succeeds

pytestmark = pytest.mark.usefixtures("tiny")


@pytest.fixture(params=["alone", "among others", "by a link"])
def s3(request, new_board, listed):
    """The board, and the options that choose it. No other board may hear a word."""
    board = new_board("ESP32-S3")
    board.own_usb = listed
    (board.folder / "espressif").touch()
    if request.param == "alone":
        yield board, []
        return
    other = new_board().with_micropython().plug_in()
    board.lingers = 0.7 if request.param == "by a link" else 0
    Path("by-id").symlink_to(board.port)
    yield board, ["--port", "by-id" if request.param == "by a link" else board.port]
    assert (b"raw REPL" in other.said, other.erasures) == (False, 0)


@pytest.mark.parametrize("release", [None, "1.22.2"])
def test_flash_follows_it(s3, release):
    board, options = s3
    first = (board.with_micropython(release) if release else board).plug_in().port
    said = succeeds("flash", *options)
    assert f"{board.wait_for(READY)[1]} is running on {board.port}." in said
    assert (board.port != first, board.erasures, "more slowly" in said) == (True, 1, False)


@pytest.mark.parametrize("s3", ["alone"], indirect=True)
def test_the_slower_second_try_follows_it(s3):
    board, _ = s3
    board.fastest_baud = 115200
    board.plug_in()
    assert "more slowly" in succeeds("flash")


@pytest.mark.parametrize("s3", ["among others"], indirect=True)
def test_the_doctor_follows_a_blank_one(s3):
    board, options = s3
    board.plug_in()
    said = fails("doctor", *options)
    assert f"The board on {board.port} is blank" in said


@pytest.mark.parametrize("s3", ["among others"], indirect=True)
@pytest.mark.parametrize("command", ["flash", "doctor"])
@pytest.mark.parametrize("fault", ["hung", "resets_when_opened"])
def test_one_that_answers_only_after_a_reset(s3, command, fault, monkeypatch):
    board, options = s3

    def hasty(port):
        monkeypatch.setattr(connection, "WAKE_S", 0.1 if board.hung else 8)
        return connection.connect(port)

    monkeypatch.setattr(access, "connect", hasty)
    setattr(board, fault, True)
    board.with_micropython().plug_in()
    assert re.search(r"MicroPython +1\.29\.0", succeeds(command, *options))
    assert board.erasures == 0


@pytest.mark.parametrize(
    ("before", "now", "followed"),
    [
        ("a b", "a b", "a"),
        ("a b", "b c", "c"),
        ("a b", "b", None),
        ("a b", "a b c", "a"),
        ("a b", "b c d", None),
        ("a b", "b c@@1", None),  # another maker's
        ("a@1-2:1.0 b@1-3", "b@1-3 c@1-4 d@1-2:1.2", "d"),
        ("a@1-2 b@1-3", "b@1-3 c@1-4", None),  # plugged in meanwhile, in another socket
        ("a@1-2 b@1-3", "a@1-3 b@1-2", "b"),
        ("a@1-2:1.0 b@1-2:1.1", "b@1-2:1.1", None),
        ("b", "b c", "a"),  # a port that is not on USB keeps its name
    ],
)
def test_a_port_is_followed_only_when_there_is_no_doubt(monkeypatch, before, now, followed):
    def plug_in(text):
        fields = [f"{word}@@".split("@")[:3] for word in text.split()]
        found = [
            SimpleNamespace(device=name, description="", location=at or None, vid=int(vid or 7))
            for name, at, vid in fields
        ]
        monkeypatch.setattr(list_ports, "comports", lambda: found)

    plug_in(before)
    cable = Cable("a")
    plug_in(now)
    assert (cable.port if cable.find(0) else None) == followed


def test_a_name_that_has_passed_to_another_device_is_not_erased(board, monkeypatch):
    cable = Cable(board.port)
    other = SimpleNamespace(device=board.port, description="", location="elsewhere", vid=1)
    monkeypatch.setattr(list_ports, "comports", lambda: [other])
    monkeypatch.setattr("host_tools.board.link.cable.RETURN_S", 0)
    with pytest.raises(Problem, match="went away"):
        loader.install(cable, chips.CHIPS[0], image())
    assert board.erasures == 0
