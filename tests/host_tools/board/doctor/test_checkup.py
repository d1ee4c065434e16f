"""`doctor`."""

import re
from pathlib import Path

import pytest

from firmware import VERSION
from firmware.config.defaults import defaults
from host_tools.mock.board import Board
from host_tools.simulator import backups
from tests.host_tools.board.backup.samples import on_a_board
from tests.host_tools.board.helpers import READY, contents, put, run, succeeds
from tests.host_tools.game.books import after, with_started

pytestmark = pytest.mark.usefixtures("tiny")


def test_the_doctor_reports_on_a_tower_and_leaves_it_running(board):
    stamp = re.search(r"(\w+) is running", succeeds("flash"))[1]
    put(board, {"/data/crash.txt": b"Traceback:\nValueError: \x1b[2J\xff"})
    before = contents(board)
    since = len(board.said)
    said = succeeds("doctor")
    for line in (
        f"Ports +{board.port}  CP2102",
        "Chip +ESP32",
        "MicroPython +1.29.0",
        f"Tower +{VERSION} {stamp}",
        r"Free heap +[\d,]+ bytes.*",
        "Build +tower",
        "Settings +the defaults",
        "Current +an estimated 1500 mA at the peak, .*494 mA with every LED dark",
        "Screen +answers at 0x3c",
        r"Last crash +Traceback:\n +ValueError: \?\[2J.",
    ):
        assert re.search(f"(?m)^{line}$", said), said
    assert board.wait_for(f"(?s)ValueError.*{READY}", since)
    assert contents(board) == before


@pytest.mark.parametrize(("address", "words"), [(0, "the diode D2"), (0x3D, "answers at 0x3d")])
def test_the_doctor_on_a_screen_that_is_not_where_it_should_be(board, address, words):
    succeeds("flash")
    board.screen = address
    said = succeeds("doctor")
    assert words in said
    assert re.search("Last crash +none", said)


def test_the_doctor_shows_the_settings_as_lines_of_a_file(board):
    lines = [
        "pins.drop = 17",
        'leds.order = "RGB"',
        "leds.budget_ma = 9000",
        "panels.rotation = [0, 180, 0, 0, 0]",
        "panels.mirror = true",
        "screen.address = 0x3D",
    ]
    Path("tower.toml").write_text("\n".join(['build = "pips"', "pins.roll = 13", *lines]))
    succeeds("flash")
    Path("tower.toml").write_text('build = "bare"')
    shown = re.search(r"(?s)Build +pips\nSettings(.*)\nLearned(.*)\nScreen", succeeds("doctor"))
    assert [line.strip() for line in shown[1].splitlines()] == lines
    assert "an estimated 3454 mA at the peak" in shown[2]  # every LED at full white
    assert "more than the 500 mA of a USB 2 port" in shown[2]


def test_the_doctor_names_damaged_settings_and_goes_on(board):
    succeeds("flash")
    put(board, {"/tower.json": b'{"build": "pips", "pins": {"sda": 99}}'})
    said = succeeds("doctor")
    assert re.search(r"(?s)Settings +/tower.json.*pins.sda = 99.*Last crash", said)
    assert "Current" not in said


@pytest.mark.parametrize(("started", "said"), [(2, "nothing lost"), (3, "saved match was damaged")])
def test_a_damaged_match_is_a_loss_only_if_it_was_not_settled(board, tmp_path, started, said):
    tower = Board(defaults(), str(tmp_path / "tower"))
    backup = backups.take(tower)
    backup.files = with_started(after(2), started) | {"save/match": b"\2??"}
    backups.put(tower, backup)
    tower.power_on()
    tower.run(2000)
    tower.power_off()
    succeeds("flash")
    put(board, on_a_board(backups.take(tower).files))
    assert said in succeeds("doctor")


def test_the_doctor_on_a_board_without_the_tower(new_board):
    new_board().with_micropython("1.20.0").plug_in()
    said = succeeds("doctor")
    assert "1.20.0, which will not do" in said
    assert "not installed" in said


def test_the_doctor_on_a_blank_board(new_board):
    new_board("ESP32-S3").plug_in()
    result = run("doctor")
    assert re.search("Chip +ESP32-S3", result.stdout)
    assert (result.exit_code, "is blank" in result.stderr) == (1, True)


def test_the_doctor_without_a_board():
    result = run("doctor")
    assert "none on USB" in result.stdout
    assert (result.exit_code, "No board found" in result.stderr) == (1, True)
