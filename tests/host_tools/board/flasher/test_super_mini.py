"""The starter's board, as it comes out of its bag."""

import time
from pathlib import Path

import pytest

from host_tools.board.link import access, connection, ports
from host_tools.board.link.ports import APPEAR_S
from tests.host_tools.board.fake.super_mini import SuperMini
from tests.host_tools.board.helpers import READY, contents, fails, put, succeeds

pytestmark = pytest.mark.usefixtures("tiny")


@pytest.fixture
def mini(new_board, listed, monkeypatch):
    """The wait for a REPL is short while it has none, though long enough for writes to block."""
    Path("tower.toml").write_text('build = "matrix"')
    board = new_board("ESP32-C3", SuperMini, listed=listed)

    def hasty(port):
        monkeypatch.setattr(connection, "WAKE_S", 8 if board.will_answer() else 0.5)
        return connection.connect(port)

    monkeypatch.setattr(access, "connect", hasty)
    monkeypatch.setattr(ports, "APPEAR_S", APPEAR_S)  # which other tests do without
    return board


def becomes_a_tower(board, *options, typed=None):
    said = succeeds("flash", *options, typed=typed)
    assert f"{board.wait_for(READY)[1]} is running on {board.port}." in said
    assert "BOOT" not in said
    return said


@pytest.mark.parametrize("named", [False, True])
def test_a_blank_one_whose_port_comes_and_goes(mini, named):
    mini.plug_in()
    assert "Erase it?" not in becomes_a_tower(mini, *["--port", mini.port] * named)
    assert mini.erasures == 1


def test_another_device_is_not_taken_for_a_blank_one_whose_port_is_away(mini, board):
    mini.plug_in()
    said = fails("flash")
    assert all(words in said for words in ("several USB serial ports", mini.port, board.port))


def test_a_port_that_goes_between_being_listed_and_being_opened(mini, monkeypatch):
    mini.with_micropython().plug_in()
    names, open_port = iter(["gone", "gone"]), connection.open_port
    monkeypatch.setattr(connection, "open_port", lambda port: open_port(next(names, port)))
    becomes_a_tower(mini)


def test_a_demo_that_never_reads_its_port(mini, monkeypatch):
    monkeypatch.setattr(access, "NUDGE_S", 0)
    mini.with_demo().plug_in()
    assert "Erase it?" in becomes_a_tower(mini, typed="y\n")


def test_writes_that_block_mean_no_micropython_and_are_not_left_to_drain(mini, monkeypatch):
    monkeypatch.setattr(connection, "WAKE_S", 1)
    mini.with_demo().plug_in()
    with pytest.raises(connection.Silent), connection.connect(mini.port):
        pass
    for _ in range(500):  # until the board's thread has heard of it
        time.sleep(0.01 * bool(mini.unread))
    assert mini.unread == 0


def test_a_blank_one_that_was_plugged_in_with_boot_held(mini):
    mini.boot_held = True
    mini.plug_in()
    becomes_a_tower(mini)


def test_a_tower_that_was_plugged_in_with_boot_held_is_not_erased(mini):
    put(mini.with_micropython().plug_in(), {"/data/mine": b"kept"})
    mini.unplug()
    mini.boot_held = True
    mini.plug_in()
    becomes_a_tower(mini, "--erase")
    assert (mini.erasures, contents(mini, "/data")) == (0, {"/data/mine": b"kept"})


def test_one_with_no_flash_is_named(mini, site):
    mini.has_flash = False
    mini.plug_in()
    said = fails("flash")
    assert all(words in said for words in ("no flash memory", "FH4 or FN4")), said
    assert ("cable" in said, site.asked) == (False, [])
