"""What the table is told is true, whole, and told where everyone can see it."""

import pytest

from engine import moves
from engine.calls import call_of
from engine.games import GAMES
from firmware.ui.scene import spell
from host_tools.mock import pictures
from tests.firmware.flows.test_bots import watch

pytestmark = pytest.mark.long_naps


def test_help_is_spelled_unabridged_and_says_how_to_turn_the_page(new_rig):
    rig = new_rig("bare")
    rig.do("keep5")
    spelled = " ".join(rig.tower(30_000))
    assert "=MORE" in spelled
    assert "EACH ROUND HAS ONE" in spelled
    assert "PENCI ENCIL" in spelled


def test_a_notice_shortens_whole_words_only():
    def spelled(text):
        return ["".join(map(chr, page[0])).strip() for page in spell(text, 0, 0)]

    assert spelled("refuse") == ["NO"]
    assert spelled("refused")[-1] == "FUSED"


def test_on_pips_the_call_comes_round_on_the_dice_in_every_turn(new_rig):
    rig = new_rig("pips")
    rig.deal("13624 23556")
    for move in ("call 10-3 high", "accept"):
        rig.play(move)
        assert "②   ⑥" in rig.tower(8000)


def test_the_standings_reach_the_panels_of_a_tower(tower):
    tower.start(2)
    tower.menu("Standings")
    assert "POT $10 P1" in " ".join(tower.tower(8000))


def test_a_bots_hidden_roll_is_named(tower):
    tower.settings.bots[1] = 2
    tower.table.store()
    tower.deal("23456 66612 22345")
    tower.move(moves.CALL | call_of(next(game for game in GAMES if game.word == "boss"), False))
    assert "Rolls unseen" in watch(tower, 20_000)


@pytest.mark.parametrize(
    ("hands", "call", "need"),
    [("13624 13666", "10-3 high", "tie on 12"), ("12346 12341", "10-4 low", "tie on 1")],
)
def test_against_the_best_kicker_there_is_the_tie_is_named(tower, hands, call, need):
    tower.deal(hands)
    tower.play(f"call {call}", "accept")
    assert tower.says(f"At best, {need}")


def test_in_boss_the_deciding_die_is_named_and_the_first_up_is_told_their_real_rival(tower):
    tower.deal("66612 11346 11256")
    tower.play("call boss", "accept", "stand", "come-up")
    assert tower.says("Beat two 1s ⚅⚄⚁")
    tower.play("stand", "stand")
    assert tower.says("Side die 4, and P3 has 5")


def test_eight_players_rows_keep_their_initials_and_rolls(new_rig):
    tower = new_rig("matrix")
    tower.set(players=8)
    tower.name_seats("ANN", "BO", "CY", "DI", "ED", "FAY", "GUS", "MAX")
    tower.deal("13624 23556 44261 13666 13655 13645 13635 13634")
    tower.play("call 10-3 high", "accept")
    seen = watch(tower, 16_000).splitlines()
    for name in tower.seated:
        assert any(name in line and line.endswith(("2 left", "in cup")) for line in seen), name


def test_a_first_time_card_waits_and_is_not_shown_again_after_a_cut(tower):
    tower.set(explain=True)
    tower.seat(2)
    tower.load("61")
    tower.wait()
    tower.press("roll")
    tower.board.run(100_000)
    assert tower.says("Whoever has the Hammer")
    tower.wait()
    tower.cut_power()
    tower.wait()
    tower.press("roll")
    assert "Whoever has" not in watch(tower, 2000)


def test_a_game_being_browsed_is_explained(tower):
    tower.deal("13624 23556")
    tower.press("keep2")
    assert tower.says("1-2-3 or 4-5-6")


def test_tres_away_with_the_coach_says_how_to_choose_and_how_to_hide(tower):
    tower.set(coach=True)
    tower.deal("13624 23556")
    tower.play("call tres", "accept")
    tower.peek()
    assert tower.says("KEEP: choose PASS: hide")
    tower.press("pass")
    assert "⚅⚁⚃" not in watch(tower, 1000)


def test_a_refused_press_does_not_end_a_peek(rig):
    rig.deal("13624 23556")
    rig.hold_peek()
    rig.press("roll")
    rig.board.run(15_000)
    assert "⚀⚂⚅⚁⚃" in watch(rig, 1000)


def test_roll_works_while_peek_is_held_for_the_coach(rig):
    rig.set(coach=True)
    rig.deal("13624 23556")
    rig.play("call 10-3 high", "accept")
    rig.hold_peek()
    rig.press("roll")
    assert rig.match.view().rolls == [1, 2]


def test_the_coach_is_announced_when_the_power_comes_back(tower):
    tower.deal("13624 23556")
    tower.menu("Coach")
    tower.cut_power()
    tower.wait()
    tower.press("roll")
    assert "Coach on" in "".join(pictures.screen_text(tower.board))
