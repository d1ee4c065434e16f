"""With no tower.toml, a board keeps the settings that it has."""

import itertools
import json
from pathlib import Path

import pytest

from firmware.config.defaults import defaults
from host_tools.board.flasher import questions
from host_tools.board.link.connection import Connection, Lost, connect
from host_tools.board.link.files import Files
from tests.firmware.storage.test_resume import newer
from tests.host_tools.board.backup.samples import evening, on_a_board
from tests.host_tools.board.fake.board import image
from tests.host_tools.board.helpers import contents, fails, hashes, put, run, succeeds
from tests.host_tools.board.test_pull import owing

pytestmark = pytest.mark.usefixtures("tiny")
PIPS = defaults("pips")
PIPS["pins"]["drop"], PIPS["leds"]["budget_ma"] = 17, 400
KEEPING = "There is no tower.toml here, so the board keeps its settings: pips, 400 mA."


@pytest.fixture(autouse=True)
def pips_file(listed):
    Path("pips.toml").write_text('build = "pips"\npins.drop = 17\nleds.budget_ma = 400\n')


@pytest.fixture
def pips(board, tiny):
    succeeds("flash", "--config", "pips.toml")
    return board


@pytest.fixture
def outdated(pips, impatient):
    pips.unplug()
    impatient(pips.with_micropython("1.22.2").plug_in())
    return pips


@pytest.fixture
def dev(monkeypatch):
    """Gives the code that `dev` would run."""
    monkeypatch.setattr(Connection, "run_mounted", lambda _self, _folder, code, _show: code)
    monkeypatch.setattr("host_tools.board.compiler.compile_into", lambda _: None)
    return lambda: run("dev").output


def settings(board):
    return json.loads(contents(board, "/tower.json")["/tower.json"])


def remove(board, path):
    with connect(board.port) as connection:
        Files(connection).remove([path])


def test_they_are_kept_and_an_empty_file_goes_back_to_the_defaults(pips, tiny):
    assert "Copied 0 of" in succeeds("flash")
    tiny(2)
    said = succeeds("flash")
    assert KEEPING in said
    assert "empty tower.toml" in said
    assert settings(pips) == PIPS
    Path("tower.toml").touch()
    succeeds("flash")
    assert settings(pips) == defaults()


def test_dev_uses_them(pips, dev):
    said = dev()
    assert KEEPING in said
    assert "'budget_ma': 400" in said


def test_they_outlive_main_py(pips):
    remove(pips, "/main.py")
    assert KEEPING in succeeds("flash", "--erase")
    assert settings(pips) == PIPS


def test_they_outlive_a_new_micropython(outdated):
    assert KEEPING in succeeds("flash")
    assert (outdated.erasures, settings(outdated)) == (1, PIPS)


def test_they_outlive_an_erase_that_is_cut_and_then_a_copy_that_is_cut(outdated):
    outdated.cut_in_loader = True
    fails("flash")
    outdated.cut_after = 20
    outdated.plug_in()
    said = run("flash", "--erase").output
    assert "Put the saved matches and settings back" in said
    assert "stopped answering" in said
    outdated.cut_after = -1
    outdated.plug_in()
    assert KEEPING in succeeds("flash")
    assert settings(outdated) == PIPS


def test_they_and_the_saves_outlive_two_erases(outdated):
    put(outdated, {"/data/mine": b"kept"})
    Path("old.bin").write_bytes(image(release="1.24.1"))
    fails("flash", "--firmware", "old.bin")
    assert KEEPING in succeeds("flash")
    assert (settings(outdated), contents(outdated, "/data")) == (PIPS, {"/data/mine": b"kept"})


def test_dev_finds_them_on_the_computer_after_an_erase(outdated, dev, monkeypatch):
    def unplugged(files, *_):
        raise Lost(files.board.port)

    with monkeypatch.context() as cable:
        cable.setattr(Files, "write", unplugged)
        assert "stopped answering" in fails("flash")
    assert "'budget_ma': 400" in dev()


@pytest.mark.parametrize("moves", range(5))
@pytest.mark.parametrize("was_a_tower", [False, True])
def test_a_cut_after_the_copy_keeps_what_the_board_would_run(
    board, tiny, monkeypatch, was_a_tower, moves
):
    if was_a_tower:
        succeeds("flash")
        tiny(2)
    move, count = Files.move, itertools.count()

    def until_the_cut(files, *paths):
        if next(count) == moves:
            raise Lost(board.port)
        move(files, *paths)

    monkeypatch.setattr(Files, "move", until_the_cut)
    fails("flash", "--config", "pips.toml")
    succeeds("flash")
    assert settings(board) == (defaults() if was_a_tower and not moves else PIPS)


def test_keys_that_they_lack_come_from_the_builds_defaults(pips):
    put(pips, {"/tower.json": b'{"build": "pips", "leds": {"order": "RGB"}}'})
    succeeds("flash")
    wanted = defaults("pips")
    wanted["leds"]["order"] = "RGB"
    assert settings(pips) == wanted


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "is missing"),
        (b"", "is not valid JSON"),
        (b'{"build": "pi\xff', "is not valid JSON"),
        (b"[]", "does not name a build"),
        (b'{"leds": {"order": "RGB"}}', "does not name a build"),
        (b'{"build": null}', "build = null"),
        (b'{"build": "pips", "leds": {"budget_ma": null}}', "leds.budget_ma = null"),
        (b'{"build": "pips", "leds": 3}', "leds = 3"),
        (b'{"build": "pips", "pins": {"roll": 12}}', "strapping pin"),
        (b'{"build": "pips", "chip": "esp32s3"}', "the board is an ESP32"),
    ],
)
def test_damaged_ones_stop_it_until_a_file_is_given(pips, dev, data, cause):
    if data is None:
        remove(pips, "/tower.json")
    else:
        put(pips, {"/tower.json": data})
    before = hashes(pips)
    for said in (fails("flash"), dev()):
        assert all(words in said for words in ("/tower.json", cause, "--config")), said
    assert hashes(pips) == before
    succeeds("flash", "--config", "pips.toml")
    assert settings(pips) == PIPS


def test_damaged_ones_stop_it_before_an_erase(outdated):
    put(outdated, {"/tower.json": b"{"})
    assert "is not valid JSON" in fails("flash")
    assert outdated.erasures == 0


def test_a_new_unit_is_said_before_it_relabels_the_tab(board, tiny, monkeypatch):
    Path("tower.toml").write_text('bar.currency = "beer"')
    succeeds("flash")
    Path("tower.toml").write_text('bar.currency = "kr"')
    assert "bar.currency" not in succeeds("flash")  # nothing is owed
    put(board, owing(15, -5, -10))
    said = succeeds("flash", "--erase")
    assert ("bar.currency" in said, "refusal-tower reset" in said) == (False, True)
    Path("tower.toml").write_text('bar.currency = "$"')
    with monkeypatch.context() as patch:
        patch.setattr(questions, "has_terminal", lambda: True)
        assert "is unchanged" in fails("flash", typed="n\n")
    said = succeeds("flash")
    assert 0 < said.find('from "kr" to "$", with 15 kr owed') < said.find("Copied")


BAR = {"name": "The Ship", "currency": "kr", "ante": 20, "sleep_minutes": 15, "code": "2413"}


@pytest.mark.parametrize("way", ["as it is", "erased", "erased and cut"])
def test_the_bar_settings_that_a_file_does_not_name_are_kept(pips, impatient, way):
    put(pips, {"/tower.json": json.dumps(PIPS | {"bar": BAR}).encode()})
    Path("tower.toml").write_text('build = "pips"\n[Bar]\nante = 5')
    if way != "as it is":
        pips.unplug()
        impatient(pips.with_micropython("1.22.2").plug_in())
    if way == "erased and cut":
        pips.cut_in_loader = True
        fails("flash")
        pips.plug_in()
    said = succeeds("flash", "--erase")
    assert "The board keeps its bar.name, bar.currency, bar.code, which tower.toml" in said
    assert "2413" not in said
    assert settings(pips) == defaults("pips") | {"bar": BAR | {"ante": 5}}
    Path("tower.toml").write_text('[bar]\nname = ""\ncurrency = "$"\ncode = ""')
    assert "keeps its" not in succeeds("flash")
    assert settings(pips) == defaults()


def test_a_name_or_a_currency_in_the_file_is_shown_as_the_tower_will_draw_it(pips):
    def flashed(line):
        Path("tower.toml").write_text(f'build = "pips"\n{line}', encoding="utf-8")
        return succeeds("flash")

    assert '"Krone/Kronen"' in flashed('bar.currency = "yuan"')
    assert 'the name as "Cafe", and sums as "1 yuan" and "5 yuans"' in flashed('bar.name = "Café"')
    assert settings(pips)["bar"]["name"] == "Cafe"
    assert "sums as" not in flashed("bar.ante = 2")


def test_bar_settings_that_cannot_be_kept_are_not_dropped_in_silence(pips):
    put(pips, {"/tower.json": b"{"})
    assert "[bar] settings cannot be read" in succeeds("flash", "--config", "pips.toml")


@pytest.mark.parametrize("erased", [False, True])
@pytest.mark.parametrize(
    ("path", "said"), [("/main.py", "runs 0.10.0"), ("/data/tab", "holds /data/tab from a newer")]
)
def test_going_back_a_version_needs_a_flag(pips, impatient, path, said, erased):
    files = on_a_board(evening(3).files)
    later = {"/main.py": b"# Refusal Tower 0.10.0 abc\n", "/data/tab": newer(files["/data/tab"])}
    put(pips, files | {path: later[path]})
    if erased:
        pips.unplug()
        impatient(pips.with_micropython("1.22.2").plug_in())
    before = hashes(pips)
    refusal = fails("flash", "--erase")
    assert (said in refusal, "--downgrade" in refusal) == (True, True)
    assert (hashes(pips), pips.erasures) == (before, 0)
    assert "is running" in succeeds("flash", "--downgrade")
