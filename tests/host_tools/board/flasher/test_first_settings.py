"""Nothing guesses which build a board is."""

import json
import os
from pathlib import Path

import pytest

from firmware.config.defaults import BUILDS, CHIPS
from host_tools.board import config
from host_tools.board.flasher import first_settings, questions
from tests.host_tools.board.fake.board import FILESYSTEM
from tests.host_tools.board.helpers import contents, fails, hashes, put, run, started, succeeds

pytestmark = pytest.mark.usefixtures("tiny")
FILE = Path("tower.toml")


@pytest.fixture
def defaults_unasked():
    """Here the question is real."""


@pytest.fixture
def terminal(monkeypatch):
    monkeypatch.setattr(questions, "has_terminal", lambda: True)


def parts(settings):
    return settings["build"], settings["screen"]["controller"], settings["chip"]


def flashed(board):
    return json.loads(contents(board, "/tower.json")["/tower.json"])


def test_a_real_terminal_is_asked_and_the_answers_are_written_down(board):
    keyboard, stdin = os.openpty()
    with started("flash", "--port", board.port, stdin=stdin) as process:
        os.write(keyboard, b"\nmatrx\n0\n Pips\n3\n")
        said = process.communicate(timeout=120)[0].decode()
    os.close(keyboard)
    os.close(stdin)
    assert (process.returncode, said.count("Type a number from 1 to 4")) == (0, 2), said
    assert parts(flashed(board)) == ("pips", "ssd1306", "esp32")
    assert flashed(board) == config.load(FILE)


def test_the_file_is_written_before_anything_is_installed(new_board, terminal, site):
    board = new_board("ESP32-C3").plug_in()
    site.files.clear()
    assert "Cannot download" in fails("flash", typed="1\n\n")
    assert (parts(config.load(FILE)), board.erasures) == (("matrix", "ssd1309", "esp32c3"), 0)


@pytest.mark.parametrize("state", ["blank", "a demo", "old", "unreadable", "another program"])
def test_with_no_terminal_it_stops_and_changes_nothing(new_board, impatient, site, state):
    board = new_board()
    if state == "a demo":
        board.write_flash(0x1000, b"\xe9 a sketch")
    elif state != "blank":
        board.with_micropython("1.20.0" if state == "old" else "1.29.0")
    if state == "unreadable":
        board.write_flash(FILESYSTEM, b"junk" * 3000)
    impatient(board.plug_in())
    if state == "another program":
        put(board, {"/main.py": b"print('mine')"})
    assert '--build (with make: ARGS="--build matrix")' in fails("flash", "--erase", typed="1\n1\n")
    assert (board.erasures, site.asked, FILE.exists()) == (0, [], False)
    if state == "another program":
        assert "/main.py" in hashes(board)


def test_a_board_that_may_be_a_stuck_tower_gets_no_file_unless_it_is_to_be_erased(
    new_board, impatient
):
    board = new_board()
    board.write_flash(0x1000, b"\xe9 a sketch")
    impatient(board.plug_in())
    said = fails("flash")
    assert ("--erase" in said, "--build" in said) == (True, True)
    fails("flash", "--build", "pips", typed="n\n")
    assert not FILE.exists()


def test_a_question_that_is_cut_short_writes_nothing(board, terminal):
    assert "--build" in fails("flash", typed="matrix\n")
    assert not FILE.exists()


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ("--build MATRIX", ("matrix", "ssd1309")),
        ("--build bare", ("bare", "none")),
        ("--build tower --screen none", ("tower", "none")),
    ],
)
def test_the_flags_are_the_answers(board, terminal, options, wanted):
    assert "Wrote tower.toml" in succeeds("flash", *options.split())
    assert parts(flashed(board))[:2] == wanted


@pytest.mark.parametrize("build", BUILDS)
def test_every_answer_makes_a_good_file(build):
    for chip in CHIPS:
        for screen in first_settings.SCREENS:
            written = first_settings.write(first_settings.Answers(build, screen), chip)
            assert parts(config.load(written)) == (build, screen, chip)
            written.unlink()


@pytest.mark.parametrize("holder", ["tower.toml", "the board"])
def test_the_flags_never_replace_settings_that_exist(board, terminal, holder):
    FILE.write_text('build = "pips"\nleds.budget_ma = 400\n')
    succeeds("flash")
    if holder == "the board":
        FILE.unlink()
    for options in ([], ["--build", "pips"]):
        assert "Copied 0 of" in succeeds("flash", *options)
    for flag, value, line in (("--build", "tower", "build"), ("--screen", "none", "controller")):
        said = fails("flash", flag, value)
        assert all(words in said for words in (flag, holder, f'{line} = "{value}"')), said
    assert (flashed(board)["leds"]["budget_ma"], FILE.exists()) == (400, holder == "tower.toml")


def test_settings_that_wait_after_a_cut_erase_answer_only_for_their_own_board(
    board, new_board, impatient
):
    succeeds("flash", "--build", "pips")
    FILE.unlink()
    board.unplug()
    impatient(board.with_micropython("1.22.2").plug_in())
    board.cut_in_loader = True
    fails("flash")
    board.identity, its_own = "board2", board.identity
    board.plug_in()
    assert "--build" in fails("flash", "--erase")
    assert board.erasures == 1
    board.identity = its_own
    assert "keeps its settings: pips" in succeeds("flash", "--erase")


@pytest.mark.parametrize(
    "name",
    ["tower.toml.txt", "Tower.TOML", "tower.txt", "tower.toml.toml", "tower (1).toml", "tower.tml"],
)
@pytest.mark.parametrize("command", ["flash --build pips", "dev", "bundle out"])
def test_a_near_miss_is_named_before_a_board_is_looked_for(name, command):
    Path(name).write_text('build = "matrix"')
    result = run(*command.split())
    assert result.exit_code == 1
    assert result.output.startswith(f"Error: There is no tower.toml here, but there is {name}.")


def test_other_files_are_no_near_miss():
    for name in ("tower.example.toml", "tower2.toml", "tower.toml.bak", "tower.json", "tower.bin"):
        Path(name).touch()
    assert "No board found" in fails("flash")
    Path("tower.toml.txt").touch()
    succeeds("bundle", "out", "--config", "tower.toml.txt")


def test_bundle_and_dev_do_not_guess(board, monkeypatch):
    monkeypatch.setattr("host_tools.board.compiler.compile_into", lambda _: None)
    monkeypatch.setattr("host_tools.board.link.connection.Connection.run_mounted", lambda *_: "")
    for command in (["bundle", "out"], ["dev"]):
        assert 'build = "matrix"' in fails(*command)
    assert not Path("out").exists()


def test_a_file_that_names_no_build_means_the_defaults_and_says_so():
    Path("empty.toml").touch()
    said = succeeds("bundle", "out", "--config", "empty.toml", "--chip", "esp32c3")
    assert "empty.toml names no build, so the default applies: tower, 1500 mA" in said
