"""Bots, the coach and "first time", through the buttons."""

import re

import pytest

from engine.bots import advise
from firmware.game.scorebook import Scorebook
from host_tools.mock import pictures
from host_tools.mock.demo import RandomMoves, play_out
from tests.firmware.secrets.test_secrets import record

pytestmark = pytest.mark.long_naps


def watch(rig, ms):
    """All that the tower and the screen show in this time."""
    seen = set()
    for _ in range(ms // 100):
        rig.board.run(100)
        seen.add(pictures.tower_text(rig.board))
        seen.update(pictures.screen_text(rig.board))
    return re.sub(r"[][]", "", "\n".join(seen))


def peeking(rig, ms=300):
    rig.board.run(900)
    rig.hold_peek()
    rig.board.run(100)
    seen = watch(rig, ms)
    rig.board.up("peek")
    rig.board.run(100)
    return seen


def test_one_press_sets_the_table_against_bots_and_the_match_plays_out(rig):
    for level in (1, 2, 3):
        rig.do("keep4")
        assert rig.settings.bots[:4] == [0, level, level, level]
    assert rig.says("3 expert bots" if rig.board.app.presenter.has_screen else "best")
    rig.seat(3)
    play_out(rig, RandomMoves(1))
    assert rig.match.winner is not None


def test_any_seat_can_be_a_bot_and_stays_one_after_a_power_cut(tower):
    tower.do("pass")
    for label in ("1: P1", "Someone else", "solid bot"):
        tower.choose_label(label)
    assert tower.says("1: solid bot blue")
    tower.do("pass")
    tower.cut_power()
    assert tower.settings.bots[:4] == [2, 0, 0, 0]


def test_one_person_among_bots_sees_their_own_dice_and_never_a_bots(rig):
    rig.settings.bots[1:3] = [3, 3]
    rig.table.store()
    rig.deal("13624 23556 44261")
    assert "⚀⚂⚅⚁⚃" in watch(rig, 4000)
    rig.move(64 + 15)
    rig.board.down("peek")
    seen = watch(rig, 1800)
    assert rig.moment == "thinking"
    assert "⚁⚂⚄⚄⚅" not in seen
    assert "⚃⚃⚁⚅⚀" not in seen


def test_two_people_with_a_bot_still_need_to_peek(rig):
    rig.settings.bots[2] = 1
    rig.table.store()
    rig.deal("13624 23556 44261")
    assert "⚀⚂⚅⚁⚃" not in watch(rig, 6000)


@pytest.mark.parametrize("call", ["10-3 high", "tres"])
def test_a_bot_thinks_for_the_same_time_whatever_it_holds(new_rig, call):
    logs = []
    for secret in ("33333", "66654"):
        rig = new_rig()
        rig.settings.bots[2] = 3
        rig.table.store()
        rig.deal(f"13624 23556 {secret}")
        rig.play(f"call {call}")
        if call == "tres":
            rig.play("accept", "put 1")
        rig.move(33 if call == "tres" else 98)
        log, steps = record(rig), rig.board.app.save.length
        while rig.board.app.save.length == steps:
            before = list(log)
            rig.board.run(1)
        logs.append((before, rig.board.now_ms))
    assert logs[0] == logs[1]
    assert len(logs[0][0]) > 5


def test_a_player_who_leaves_can_hand_their_seat_to_a_bot_in_mid_turn(tower):
    tower.deal("13624 23556 44261")
    expected = advise("expert", tower.match.view(0))
    tower.pick_from_menu("Leave", "P1", "A bot plays on expert")
    assert tower.wait() == "refusal"
    assert tower.match.said == [(0, expected)]
    assert tower.says("P1 calls")
    tower.cut_power()
    tower.wait()
    assert [tower.board.app.table.bot(seat) for seat in range(3)] == [3, 0, 0]
    assert not any(tower.settings.bots)


def test_when_only_bots_are_left_pass_skips_to_the_winner(rig):
    rig.settings.bots[1:3] = [2, 3]
    rig.table.store()
    rig.start(3)
    rig.do("pass")
    assert rig.match.outcome is None
    Scorebook(rig.board.app.table).give_notice(0)
    rig.cut_power()
    rig.do("roll")
    rig.press("pass")
    rig.board.run(15_000)
    assert rig.match.winner in (1, 2)


def test_the_coach_is_off_until_it_is_switched_on_and_announced(tower):
    tower.deal("13624 23556 44261")
    assert "oach" not in tower.screen() + peeking(tower)
    tower.menu("Coach")
    assert tower.says("Coach on")
    tower.do("pass")
    tower.board.run(400)
    assert tower.says("P1: hold PEEK for coach")
    seen = peeking(tower)
    assert "Coach: 10-4 High" in seen
    assert re.search(r"About \d+% to take a pencil", seen)
    assert "Coach:" not in watch(tower, 2000)


def test_the_coach_is_announced_as_each_match_starts(rig):
    rig.set(coach=True)
    rig.seat(2)
    assert re.search("Coach on|COACH", watch(rig, 1000))


def test_the_coach_gives_the_chance_of_the_pencil(tower):
    tower.set(coach=True)
    tower.deal("13612 13611")
    tower.play("call 10-3 high", "accept", "roll ...11", "roll ...45")
    seen = peeking(tower)  # 26 throws of 36 fall short of a kicker of 9, and there are two tries
    assert "Coach: keep ⚀⚂⚅" in seen
    assert tower.board.app.ui.advice.rows[0].startswith("[Coach:] ")  # inverted dice have no edge
    assert f"About {(26 / 36) ** 2:.0%} to take a pencil" in seen


def test_the_coach_gives_the_boss_a_percentage_and_then_its_reason(tower):
    tower.set(coach=True)
    tower.deal("66521 55321")
    tower.play("call boss", "accept", "roll ..634")
    seen = peeking(tower, 5000)
    assert "Coach: come up" in seen
    assert re.search(r"About \d+% to take a pencil", seen)
    assert "Safer play lets rivals off" in seen


def test_without_a_screen_the_coach_is_spelled_as_dimly_as_the_dice(new_rig):
    rig = new_rig("bare")
    rig.set(coach=True)
    rig.deal("13624 23556 44261")
    rig.board.run(900)
    rig.hold_peek()
    rig.board.run(1200)
    log = []
    rig.board.chip.on_frame = lambda _, frame: log.append(max(frame))
    assert re.search(r"(?s)(?=.*10-4↑)(?=.*\d%)", watch(rig, 5000))
    assert max(log) <= 8


def test_the_coach_changes_no_public_output_with_the_secret(new_rig):
    seen = []
    for secret in ("13333", "16654"):
        rig = new_rig()
        rig.set(coach=True)
        rig.deal(f"{secret} {secret}")
        log = record(rig)
        rig.peek()
        rig.play("call tres")
        rig.peek()
        rig.play("accept", "put 1")
        rig.peek()
        seen.append((log, rig.board.take_tones()))
    assert seen[0] == seen[1]


def test_first_time_explains_each_word_and_game_once(tower):
    tower.reads_cards, cards = True, []
    show = tower.board.app.presenter.show

    def noting(scene, *notice):
        if tower.moment == "explaining" and scene not in cards:
            cards.append(scene)
        return show(scene, *notice)

    tower.board.app.presenter.show = noting
    tower.seat(3)
    play_out(tower, RandomMoves(2))
    told = [card.title for card in cards]
    assert len(told) == len(set(told))
    assert told[:4] == ["Hammer", "Pencil", "Bark", "Refusal"]
    assert {"Kicker", "Bottom", "All day", "Pencil", "Boss", "Tres Away"} <= set(told)


def test_an_idle_table_shows_off_in_silence_until_a_press_that_does_nothing_else(rig):
    rig.do("keep1")
    rig.board.run(61_000)
    rig.board.take_tones()
    assert "…" in watch(rig, 8000)
    assert rig.moment == "attract"
    assert not rig.board.take_tones()
    while rig.moment == "attract":
        rig.press("roll")
    assert (rig.wait(), rig.settings.players) == ("seating", 5)
