"""The LED wire: the current budget, the wiring settings, and the pace of what moves."""

import itertools

import pytest

from firmware.config.builds import idle_ma
from firmware.config.defaults import defaults
from firmware.displays.panel import Panel
from firmware.outputs import text
from firmware.ui.markup import OR
from firmware.ui.scene import length
from firmware.wiring.pixel_maps import led_map
from host_tools.mock import pictures
from host_tools.mock.demo import RandomMoves, play_out


def milliamps(board):
    return idle_ma(board.config) + sum(map(sum, board.chip.frames.values())) * 55 / 765


@pytest.mark.slow
@pytest.mark.parametrize(
    ("build", "budget"),
    [
        ("tower", 1500),
        ("tower", 700),
        ("tower", 495),
        ("bare", 900),
        ("pips", 450),
        ("matrix", 900),
    ],
)
@pytest.mark.long_naps
def test_no_frame_of_a_match_at_full_brightness_passes_the_budget(new_rig, build, budget):
    config = defaults(build)
    config["leds"]["budget_ma"] = budget
    rig, draws = new_rig(config=config), []
    rig.set(brightness=4)
    rig.board.app.ui.apply_settings()
    rig.board.chip.on_frame = lambda *_: draws.append(milliamps(rig.board))
    rig.patient = True
    rig.seat(3)
    play_out(rig, RandomMoves(budget))
    assert 0.9 * budget < max(draws) <= budget


def test_the_menu_says_when_the_limiter_acts(new_rig):
    config = defaults()
    config["leds"]["budget_ma"] = 600
    rig = new_rig(config=config)
    rig.open_menu()
    rig.do("keep5")
    assert rig.says("power limit")


@pytest.mark.parametrize(
    ("wiring", "led"),
    [
        ({}, 10),
        ({"serpentine": True}, 13),
        ({"mirror": True}, 13),
        ({"rotation": 90}, 22),
        ({"rotation": 180}, 53),
        ({"rotation": 270}, 41),
    ],
)
def test_where_one_pixel_lands_on_the_wire(wiring, led):
    assert led_map(Panel({}), **wiring)[1 * 8 + 2] == led


@pytest.mark.parametrize("build", ["tower", "pips"])
def test_any_wiring_gives_the_same_picture(new_rig, build):
    config = defaults(build, "esp32s3")
    config["leds"] |= {"order": "RGBW", "ring_order": "BGR", "ring_start": 5, "ring_reversed": True}
    config["screen"]["controller"] = "sh1106"
    config["panels"] |= {
        "die_one": "last",
        "serpentine": [True, False, True, True, False],
        "rotation": [0, 90, 180, 270, 90] if build == "tower" else [0, 180, 180, 0, 0],
        "mirror": [False, True, True, False, False],
    }
    seen = []
    for rig in (new_rig(build), new_rig(config=config)):
        rig.deal("13624 23556")
        rig.play("call 10-3 high", "accept")
        rig.board.run(100 if build == "tower" else 2000)
        board = rig.board
        lit = [any(pixel) for pixel in pictures.ring(board)]
        seen.append((pictures.dice(board), lit, pictures.screen(board)))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("layout", ["tower", "row"])
def test_in_a_roll_kept_dice_hold_still_and_the_rest_move_at_60_frames_a_second(new_rig, layout):
    config = defaults("bare")
    config["panels"]["layout"] = layout
    rig, frames = new_rig(config=config), []
    rig.deal("13624 23556")
    rig.play("call 10-3 high", "accept")
    rig.press("roll")
    board = rig.board
    board.chip.on_frame = lambda *_: frames.append((board.now_ms, pictures.dice(board)))
    board.run(400)
    assert len(frames) >= 24
    assert len({str(dice[:3]) for _, dice in frames}) == 1
    assert len({str(dice[3:]) for _, dice in frames}) > 8


def test_a_still_picture_is_sent_again_every_second(new_rig):
    rig, times = new_rig("bare"), []
    rig.board.chip.on_frame = lambda *_: times.append(rig.board.now_ms)
    rig.board.run(10_000)
    assert max(b - a for a, b in itertools.pairwise(times)) < 1050


@pytest.mark.slow
@pytest.mark.parametrize(("players", "initials"), [(2, ""), (4, "WMW"), (8, "WMW")])
@pytest.mark.long_naps
def test_in_whole_matches_lines_fit_and_nothing_blocks_or_flashes(tower, players, initials):
    ui, faults = tower.board.app.ui, set()
    tower.name_seats(*[initials and initials[:2] + last for last in "WMVTNHXY"[:players]])
    screen, dice = tower.board.app.screen, tower.board.app.lights.tower
    show_lines, show_pages, pause = screen.show, dice.show, ui.pause

    def checked_lines(lines, *how):
        faults.update(
            one for line in lines for one in line.split(OR) if len(text.render(one)) > 129
        )
        show_lines(lines, *how)

    def checked_pages(intro, pages, *how):
        faults.update(page for page in [*intro, *pages] if page[1] < 334)
        show_pages(intro, pages, *how)

    def checked_pause(moment, scene, tune=(), ms=0):
        if not scene.tumble and (ms or length(scene.pages)) > 1500:
            faults.add(moment)
        return pause(moment, scene, tune, ms)

    screen.show, dice.show, ui.pause = checked_lines, checked_pages, checked_pause
    for match in range(3):
        if match:
            tower.do("pass")
        tower.seat(players)
        play_out(tower, RandomMoves(match))
    assert not faults
