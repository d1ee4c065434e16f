"""The tower learns its wiring in the self-test."""

import random
from copy import deepcopy
from pathlib import Path

import pytest

from firmware.config.builds import display_of, has_screen, idle_ma
from firmware.config.defaults import defaults
from firmware.wiring import learned
from host_tools.mock import pictures
from host_tools.mock.board import Board
from tests.firmware.builder import Builder
from tests.parts import ACCEPTED, config_of

TOWERS = ["", 'build = "bare"', 'build = "pips"', *ACCEPTED.values()]
WIRINGS = 4  # of each


def miswired(flashed, chance):
    wired, display = deepcopy(flashed), display_of(flashed)
    leds, panels = wired["leds"], wired["panels"]
    for key in ("order", "ring_order"):
        letters = chance.choice(["RGB", "RGB", "RGBW"])
        leds[key] = "".join(chance.sample(letters, len(letters)))
    leds["ring_start"] = chance.randrange(leds["ring_size"] or 1)
    leds["ring_reversed"] = chance.random() < 0.5
    for key, values in (("serpentine", (0, 1)), ("mirror", (0, 1)), ("rotation", display.turns)):
        panels[key] = chance.choices(values, k=5)
        if display.margin or chance.random() < 0.3:
            panels[key] = panels[key][:1] * 5
    if display.margin:
        panels["die_one"] = "last" if panels["rotation"][0] else "first"
    else:
        chance.shuffle(panels["chain"])
    if has_screen(flashed):
        controller = chance.choice(["ssd1306", "sh1106", "ssd1309"])
        address, flip = chance.choice([0x3C, 0x3D]), chance.random() < 0.5
        wired["screen"] = {"controller": controller, "address": address, "flip": flip}
    return wired


def begin_the_test(board):
    board.down("roll")
    board.run(60)
    board.up("roll")
    board.run(600)


def first_boot(wired, flashed, home):
    board = Board(wired, str(home))
    board.told, board.tested, board.forgiving = flashed, False, False
    board.chip.least_nap_ms = 20
    board.power_on()
    board.run(600)
    begin_the_test(board)
    display = display_of(flashed)
    return board, Builder(board, display.width, display.height)


def lit_after_a_cut(board):
    """The lobby, as the pixels that are lit and the strongest channel of each."""
    board.power_off()
    board.tested = True
    board.power_on()
    board.run(400)
    parts = [*pictures.dice(board), pictures.ring(board)]
    hues = [[any(led) and led.index(max(led)) + 1 for led in part] for part in parts]
    return hues, pictures.screen(board)


def as_it_should_be(flashed, home):
    return lit_after_a_cut(first_boot(flashed, flashed, home / "right")[0])


def calibrated(text, seed, home):
    flashed = config_of(text)
    board, builder = first_boot(miswired(flashed, random.Random(f"{text}{seed}")), flashed, home)
    builder.buttons()
    draws = []
    board.chip.on_frame = lambda *_: draws.append(sum(map(sum, board.chip.frames.values())))
    seconds = builder.calibrate()
    assert idle_ma(flashed) + max(draws) * 55 / 765 <= flashed["leds"]["budget_ma"]
    return board, builder, seconds


@pytest.mark.slow
@pytest.mark.parametrize("text", TOWERS, ids=["tower", "bare", "pips", *ACCEPTED])
def test_a_builder_who_sees_only_the_light_calibrates_any_wiring_in_two_minutes(text, tmp_path):
    right = as_it_should_be(config_of(text), tmp_path)
    for seed in range(WIRINGS):
        board, _, seconds = calibrated(text, seed, tmp_path / str(seed))
        assert seconds < 120
        assert board.app.ui.moment.startswith("test")
        assert lit_after_a_cut(board) == right, seed


def test_holding_peek_forgets_it_all(tmp_path):
    board, builder, _ = calibrated("", 0, tmp_path / "a")
    builder.press("pass")
    builder.press("peek", 1000)
    untouched, _ = first_boot(board.config, board.told, tmp_path / "b")
    assert (
        lit_after_a_cut(board)
        == lit_after_a_cut(untouched)
        != as_it_should_be(board.told, tmp_path)
    )


@pytest.mark.parametrize("leave", ["pass", "walk away", "power cut"])
def test_a_question_left_half_answered_changes_nothing(leave, tmp_path):
    flashed = defaults("bare")
    flashed["panels"]["chain"] = [2, 1, 3, 5, 4]
    board, builder = first_boot(flashed, flashed, tmp_path / "a")
    builder.buttons()
    builder.press("pass")
    builder.colours(builder.all_dice_alight)
    builder.press("keep4")
    if leave != "power cut":
        builder.press("pass") if leave == "pass" else board.run(181_000)
        assert board.app.ui.moment == "test red"
        board.run(16_500)
        assert pictures.tower_text(board) == "⚀⚁⚂⚃⚄"
    assert lit_after_a_cut(board) == as_it_should_be(flashed, tmp_path)


def test_a_slip_asks_the_question_again(tmp_path):
    wired = defaults("bare")
    wired["leds"]["order"], wired["panels"]["chain"] = "BRG", [3, 1, 2, 5, 4]
    board, builder = first_boot(wired, defaults("bare"), tmp_path / "a")
    builder.buttons()
    for button in ("pass", "keep1", "keep1"):
        builder.press(button)
    builder.colours(builder.all_dice_alight)
    for button in ("keep2", "keep2"):
        builder.press(button)
    builder.chain()
    assert lit_after_a_cut(board) == as_it_should_be(defaults("bare"), tmp_path)


def test_what_was_learned_wins_until_the_file_says_something_new():
    flashed, wired = defaults(), defaults()
    wired["leds"] |= {"order": "RGB", "ring_start": 7, "budget_ma": 9000}
    wired["pins"]["dice"] = 5
    data = learned.pack(flashed, wired)
    expected = defaults()
    expected["leds"] |= {"order": "RGB", "ring_start": 7}
    assert learned.applied(flashed, data) == expected
    flashed["leds"]["order"] = expected["leds"]["order"] = "BGR"
    assert learned.applied(flashed, data) == expected
    flashed["leds"]["ring_size"] = 8
    assert learned.applied(flashed, data) == flashed


def test_a_damaged_file_is_as_none(tmp_path):
    board, _, _ = calibrated('build = "matrix"', 1, tmp_path)
    data = Path(tmp_path, learned.FILE).read_bytes()
    assert learned.applied(board.told, data) != board.told
    for at in range(len(data)):
        for damaged in (data[:at], data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]):
            assert learned.applied(board.told, damaged) == board.told
