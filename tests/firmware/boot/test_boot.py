"""Power-on: the boot line, the watchdog, safe mode and the self-test."""

import json
import sys
from pathlib import Path

import pytest

from firmware import VERSION
from firmware.config.defaults import defaults
from firmware.drivers.disk import Disk
from firmware.wiring import learned
from host_tools.mock import pictures
from host_tools.mock.board import Board
from host_tools.mock.chip import Chip
from host_tools.mock.faults import Reset
from tests.firmware.builder import AS_THEY_LIE


@pytest.fixture
def boot(tmp_path, monkeypatch):
    """Runs `main` on a board until Ctrl-C comes, at 20 virtual seconds."""
    board = Board(defaults(), str(tmp_path))
    Chip.current = board.chip
    from firmware.boot import main, startup  # noqa: PLC0415 (it needs the mocks in place)

    monkeypatch.setattr(startup, "CONFIG_FILE", str(tmp_path / "tower.json"))
    (tmp_path / "tower.json").write_text(json.dumps(board.config))
    Disk(str(tmp_path / "data")).write("tested", [])
    board.watchdogs = set()

    def on_frame(*_):
        board.watchdogs.add(board.chip.watchdog_ms)
        if board.now_ms > 20_000:
            raise KeyboardInterrupt

    board.chip.on_frame = on_frame
    board.main = lambda: main.main("abc", None, str(tmp_path / "data"))
    return board


def test_it_says_that_it_is_ready_and_ctrl_c_makes_the_watchdog_patient(boot, capsys):
    boot.main()
    assert capsys.readouterr().out == f"Refusal Tower {VERSION} abc ready\n"
    assert 8000 in boot.watchdogs
    assert boot.chip.watchdog_ms > 3_600_000


def test_starts_that_a_computer_ends_are_not_taken_for_a_failing_supply(boot, capsys):
    def on_frame(*_):
        if boot.now_ms > until_ms:
            raise KeyboardInterrupt

    boot.chip.on_frame = on_frame
    for _ in range(4):
        until_ms = boot.now_ms + 500
        boot.main()
    assert capsys.readouterr().out.count("ready") == 4
    assert not sys.modules["firmware.boot.main"].running[0].ui.dimmed


def test_pass_held_at_power_on_and_let_go_is_safe_mode(boot, capsys):
    boot.down("pass")
    boot.chip.due.append((2_000_000, boot.pin("pass"), False))
    boot.main()
    assert "safe mode" in capsys.readouterr().out
    assert boot.chip.watchdog_ms == 0
    assert pictures.dice(boot)[0][0] == (0, 0, 16)


@pytest.mark.parametrize(("pin", "says"), [(13, "safe mode"), (19, "ready")])
def test_safe_mode_follows_pass_to_its_learned_pin(boot, tmp_path, capsys, pin, says):
    boot.config["pins"] |= {"pass": 13, "roll": 19}
    Disk(str(tmp_path / "data")).write(learned.FILE, [learned.pack(defaults(), boot.config)])
    boot.chip.switch(pin, True)
    boot.chip.due.append((2_000_000, pin, False))
    boot.main()
    assert says in capsys.readouterr().out


def test_a_stuck_pass_is_not_safe_mode(boot, capsys):
    boot.down("pass")
    boot.main()
    assert "ready" in capsys.readouterr().out


def test_a_broken_config_is_one_plain_line(boot, tmp_path, capsys):
    (tmp_path / "tower.json").write_text("{")
    boot.main()
    [line] = capsys.readouterr().out.splitlines()
    assert line.startswith("Refusal Tower cannot start: ")


def reach(rig, step):
    for _ in range(2000):
        if rig.moment == step:
            return rig.board.run(600)
        rig.board.run(100)
    raise AssertionError(f"never reached {step}")


def hold_call_at_power_on(rig):
    rig.board.power_off()
    rig.board.down("call")
    rig.board.power_on()
    rig.board.run(300)
    rig.board.up("call")


def press_each_button(rig):
    for button in AS_THEY_LIE:
        reach(rig, "test " + button.upper().replace("KEEP", "KEEP "))
        rig.press(button)


def test_the_self_test_of_a_good_build(rig, capsys):
    hold_call_at_power_on(rig)
    press_each_button(rig)
    for channel, name in enumerate(("red", "green", "blue")):
        reach(rig, "test " + name)
        lit = [p for part in [*pictures.dice(rig.board), pictures.ring(rig.board)] for p in part]
        assert {tuple(c > 0 for c in p) for p in lit if any(p)} == {
            tuple(n == channel for n in range(3))
        }
    reach(rig, "test panels")
    if rig.board.config["build"] == "pips":
        assert [any(p) for p in pictures.dice(rig.board)[4]] == [1, 0, 1, 0, 0, 1, 1]
    else:
        assert rig.tower() == ["F1F2F3F4F5"]
    if rig.board.chip.display:
        reach(rig, "test screen")
        glass = pictures.screen(rig.board)
        assert set(glass[::128] + glass[127::128]) == {255}
        assert all(column & 1 for column in glass[:128])
        rig.board.take_tones()
    reach(rig, "test passed")
    assert not rig.board.chip.display or 2000 in dict(rig.board.take_tones()).values()
    assert "all good" in capsys.readouterr().out
    assert rig.wait() == "seating"


@pytest.mark.parametrize("stuck", ["call", "roll keep2", "call keep1"])
def test_stuck_buttons_do_not_ask_for_the_self_test(tower, stuck):
    for button in stuck.split():
        tower.board.down(button)
    tower.cut_power()
    tower.board.run(6200)
    assert tower.moment == "seating"
    assert tower.says("is stuck: use KEEP")


def test_call_may_be_held_until_the_tower_says_to_let_go(tower):
    tower.board.down("call")
    tower.cut_power()
    tower.board.run(4500)
    assert tower.says("Let go")
    tower.board.up("call")
    tower.board.run(100)
    assert tower.moment == "test KEEP 1"


@pytest.mark.long_naps
def test_only_the_first_boot_runs_the_self_test(tower):
    Path(tower.board.home, "tested").unlink()
    tower.board.tested = False
    tower.cut_power()
    tower.board.run(8000)
    assert tower.says("Press any button")
    tower.press("peek")
    press_each_button(tower)
    reach(tower, "seating")
    tower.cut_power()
    tower.board.run(1500)
    assert tower.moment == "seating"


@pytest.mark.long_naps
def test_a_board_with_no_buttons_goes_on_to_the_game_and_offers_the_test_again(rig):
    Path(rig.board.home, "tested").unlink()
    rig.board.tested = False
    for _ in range(2):
        rig.cut_power()
        rig.board.run(1000)
        assert (rig.moment, pictures.tower_text(rig.board)) == ("test offered", "⚀⚁⚂⚃⚄")
        rig.board.run(11_000)
        assert rig.moment == "seating"


def test_the_tower_restarts_after_the_self_test_once_every_button_is_up(tower):
    hold_call_at_power_on(tower)
    press_each_button(tower)
    reach(tower, "test passed")
    tested = tower.board.app
    tower.board.down("pass")  # at power-on, that would ask for safe mode
    tower.board.run(3000)
    assert tower.board.app is tested
    tower.board.up("pass")
    assert (tower.wait(), tower.board.app is tested) == ("seating", False)


def test_it_lights_up_before_it_loads_the_game(boot):
    def first_frame(_, frame):
        frames.append(frame)
        raise KeyboardInterrupt

    frames, boot.chip.on_frame = [], first_frame
    boot.main()
    assert 0 < sum(frames[0]) <= 200


def test_the_watchdog_ends_a_hang(boot):
    boot.chip.on_frame = lambda *_: boot.chip.wait(9_000_000 * (boot.now_ms > 1000))
    with pytest.raises(Reset, match="watchdog"):
        boot.main()


def test_the_start_shows_the_version(rig):
    assert rig.says(VERSION, 600)
