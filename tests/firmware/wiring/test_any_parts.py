"""Towers of other parts: each tests itself, plays, keeps its budget and keeps its secrets."""

import pytest

from firmware import assets
from firmware.config.builds import display_of, idle_ma
from firmware.config.defaults import defaults
from firmware.ui.scene import HIDDEN, LOPSIDED, NUMBER, Scene, sign
from host_tools.mock import pictures
from host_tools.mock.demo import RandomMoves, play_out
from tests.firmware.boot.test_boot import hold_call_at_power_on, reach
from tests.firmware.builder import AS_THEY_LIE
from tests.firmware.secrets import test_secrets
from tests.parts import ACCEPTED, config_of


@pytest.fixture(params=ACCEPTED)
def config(request):
    return config_of(ACCEPTED[request.param])


@pytest.mark.long_naps
def test_the_self_test_passes(new_rig, config, capsys):
    rig = new_rig(config=config)
    hold_call_at_power_on(rig)
    for button in AS_THEY_LIE + ("drop",) * (config["pins"]["drop"] is not None):
        reach(rig, "test " + button.upper().replace("KEEP", "KEEP "))
        rig.press(button)
    reach(rig, "test dice")
    assert rig.tower() == ["⚀⚁⚂⚃⚄"]
    reach(rig, "test passed")
    assert "all good" in capsys.readouterr().out


@pytest.mark.slow
def test_a_match_keeps_a_tight_budget_and_the_skipped_leds_dark(new_rig, config):
    budget = config["leds"]["budget_ma"] = idle_ma(config) + 110
    rig, loads = new_rig(config=config), []
    frames, dark = rig.board.chip.frames, 3 * (config["leds"]["skip"] + display_of(config).margin)

    def watch(*_):
        loads.append(sum(map(sum, frames.values())))
        assert not any(frames[config["pins"]["dice"]][:dark])

    rig.set(brightness=4)
    rig.board.app.ui.apply_settings()
    rig.board.chip.on_frame, rig.board.chip.least_nap_ms = watch, 20
    rig.seat(3)
    play_out(rig, RandomMoves(1))
    assert rig.match.winner is not None
    assert 0.8 * budget < idle_ma(config) + max(loads) * 55 / 765 <= budget


@pytest.mark.slow
@pytest.mark.parametrize("scenario", [test_secrets.calling, test_secrets.tres])
@pytest.mark.long_naps
def test_other_hidden_dice_give_the_same_light(new_rig, config, scenario):
    config["leds"]["budget_ma"] = idle_ma(config) + 110
    first, second = (
        scenario(new_rig(config=config), dice)
        for dice in ("11111 11211 12111", "66666 65656 56466")
    )
    assert len(first) > 20
    assert first == second


def test_a_press_is_answered_with_light_at_once(new_rig, config):
    rig = new_rig(config=config)
    rig.deal("13624 23556")
    rig.board.run(300)
    before = pictures.dice(rig.board), pictures.ring(rig.board)
    rig.board.down("roll")
    rig.board.run(30)
    assert (pictures.dice(rig.board), pictures.ring(rig.board)) != before


@pytest.mark.parametrize("size", [8, 12, 16, 23, 24, 35, 60])
def test_any_ring_shows_who_is_up_and_the_pencils_show_somewhere(new_rig, size):
    config = defaults("pips")
    config["leds"]["ring_size"] = size
    rig = new_rig(config=config)
    rig.deal("13624 23556")
    rig.play("call 10-3 high", "accept", "roll ...11", "roll ...21")
    rings, screens = [], ""
    for _ in range(28):
        rig.board.run(190)
        screens += rig.screen()
        rings.append(pictures.ring(rig.board))
    pulsing = [led for led in range(size) if len({ring[led] for ring in rings}) > 1]
    seat = rig.match.hammer
    assert pulsing
    assert set(pulsing) <= set(range(seat * size // 8, (seat + 1) * size // 8))
    pencils = sum(red > 8 * (green + blue) for red, green, blue in rings[0])
    assert (pencils, "P1|" in screens) == ((1, False) if size >= 24 else (0, True))


def test_with_no_ring_the_dice_spell_the_pencils(new_rig):
    rig = new_rig("matrix")
    rig.deal("13624 23556")
    rig.play("call 10-3 high", "accept", "roll ...11", "roll ...21")
    assert "P1|" in rig.tower(12_000)


@pytest.mark.parametrize("name", ["matrix", "matrix lying", "5x5", "6x6 alone", "7x7, ring of 60"])
def test_small_dice_spell_all_that_the_panels_do(new_rig, name):
    rig = new_rig(config=config_of(ACCEPTED[name]))
    rig.wait()
    names = b"".join(line for line in assets.lines("font.txt") if line[1:2] == b" " != line[:1])
    signs = {chr(code) for code in names.upper() if code > 32} | set("ABZ019")
    for text in sorted(signs - set("^_{}`")):
        rig.board.app.presenter.show(Scene(sign(text, 8), []))
        assert rig.tower(100) == [text]
    rig.board.app.presenter.show(Scene(sign("ANN=25 BEAT17", 8), []))
    assert rig.tower(1800)[:3] in (["ANN=25", "BEAT17", "ANN=25"], ["ANN=2", "NN=25", "BEAT17"])


def test_no_secret_glyph_lights_more_than_the_limiter_allows_for(config):
    display = display_of(config)
    secret = [*range(HIDDEN + 1), *b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-?=%^_", NUMBER + 10]
    assert max(len(display.pixels(glyph, 0)) for glyph in secret) <= display.most
    assert display.pixels(LOPSIDED + 1, 0)


def large_lines(rig):
    """The screen's lines that are in double-size letters."""
    lines = rig.screen().split("\n")
    glass = pictures.screen(rig.board)
    pages = [glass[at : at + 128] for at in range(128, 1024, 128)]
    return [lines[n] for n, page in enumerate(pages) if not lines[n + 1] and any(page)]


def test_a_small_screen_shows_the_call_and_what_to_beat_large(tower):
    tower.deal("13624 23556")
    tower.do("keep1", "keep1")
    assert large_lines(tower) == ["10-3 High"]
    tower.do("call")
    assert large_lines(tower) == ["10-3 High"]
    tower.play("accept")
    assert large_lines(tower) == ["10-3 High", "BEAT 11"]
    tower.board.down("peek")
    tower.board.run(300)
    assert tower.says("P2 ⚁⚂⚄⚄⚅")


def test_a_large_screen_has_room_for_the_table(new_rig):
    rig = new_rig("matrix")
    rig.deal("13624 23556")
    rig.play("call 10-3 high", "accept")
    assert rig.says("Kicker over 11")
    assert rig.says("P2 ⚁⚂⚄⚄⚅")
