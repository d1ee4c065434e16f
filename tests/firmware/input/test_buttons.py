"""A bounce, a double tap or a held button never answers the next prompt."""

import pytest

from firmware.config.defaults import defaults
from firmware.ui import theme
from host_tools.mock import pictures


def at_first_refusal(rig):
    rig.deal("13624 23556 44261")
    rig.play("call 10-3 high")


def bounce(rig, button, closed):
    chip, pin = rig.board.chip, rig.board.pin(button)
    chip.due += [(chip.now_us + 1500 * n, pin, closed == (n % 2 == 0)) for n in range(9)]
    rig.board.run(120)


def test_a_bouncing_button_counts_once(tower):
    tower.wait()
    bounce(tower, "keep1", True)
    bounce(tower, "keep1", False)
    assert tower.settings.players == 5


@pytest.mark.parametrize("gap_ms", [60, 150, 300, 420, 900, 1100])
def test_a_double_tap_does_not_refuse_for_the_next_player(rig, gap_ms):
    at_first_refusal(rig)
    rig.press("pass", 40)
    rig.board.run(gap_ms - 50)
    rig.press("pass", 40)
    assert (rig.wait(), rig.match.turn) == ("refusal", 2)


def test_a_held_button_does_not_answer_the_next_prompt(rig):
    at_first_refusal(rig)
    rig.press("pass", 8000)
    assert (rig.wait(), rig.match.turn) == ("refusal", 2)


def test_a_press_skips_an_animation_and_does_nothing_else(rig):
    at_first_refusal(rig)
    rig.press("call")
    rig.board.run(1700)
    assert rig.moment == "parade"
    rig.press("roll")
    assert (rig.moment, rig.match.view().rolls) == ("roll", [2, 2, 2])


def pulse(rig, us):
    chip, pin = rig.board.chip, rig.board.pin("drop")
    chip.due += [(chip.now_us + 500, pin, True), (chip.now_us + 500 + us, pin, False)]


@pytest.fixture
def with_drop(new_rig):
    config = defaults()
    config["pins"]["drop"] = 17
    return new_rig(config=config)


@pytest.mark.parametrize(("us", "moment"), [(20, "seating"), (300, "seating"), (2000, "piddle")])
def test_the_drop_sensor_rolls_for_a_die_and_not_for_a_blip(with_drop, us, moment):
    with_drop.wait()
    pulse(with_drop, us)
    with_drop.board.run(50)
    assert with_drop.moment == moment


@pytest.mark.parametrize("gap_ms", [50, 600, 1200])
def test_a_handful_through_the_chute_is_one_roll(with_drop, gap_ms):
    with_drop.deal("13624 23556")
    with_drop.load("1111")
    with_drop.play("call 10-3 high", "accept")
    for _ in range(5):
        pulse(with_drop, 8000)
        with_drop.board.run(gap_ms)
    assert (with_drop.wait(), with_drop.match.view().rolls) == ("roll", [1, 2])


@pytest.mark.parametrize("gap_ms", [300, 600, 900])
def test_tapping_roll_to_skip_animations_rolls_nobody_elses_dice(rig, gap_ms):
    rig.deal("23456 66234")
    rig.play("call razzle", "accept")
    rig.load("6666")
    for _ in range(12):
        rig.press("roll")
        rig.board.run(gap_ms - 100)
    assert (rig.wait(), rig.match.turn, rig.match.view().rolls) == ("roll", 1, [1, 2])
    rig.board.run(1200)
    rig.press("roll")
    assert rig.match.view().rolls == [1, 1]


def test_idle_it_dims_then_sleeps_and_the_waking_press_does_nothing_else(tower):
    at_first_refusal(tower)
    board = tower.board

    def brightest():
        return max(max(pixel) for die in pictures.dice(board) for pixel in die)

    bright = brightest()
    board.run(theme.DIM_AFTER_MS)
    assert 0 < brightest() < bright / 2
    board.run(15 * 60_000)
    assert brightest() == max(pictures.screen(board)) == max(map(max, pictures.ring(board))) == 0
    tower.do("pass")
    assert (tower.match.turn, tower.moment) == (1, "resume")
    tower.do("roll")
    assert tower.says("CALL: accept")
