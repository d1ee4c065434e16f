"""Leaving, ending a match and clearing the tab: loud, entered, reversible, and behind the code."""

from pathlib import Path

import pytest

from engine import Rules
from firmware.config.defaults import defaults
from firmware.storage.reader import Record
from host_tools.mock import pictures
from tests.firmware.flows.test_turns import lose_a_round, win_a_match

pytestmark = pytest.mark.long_naps


def leave(rig, name):
    rig.pick_from_menu("Leave", name, "Yes")
    rig.do("roll")


def test_a_leavers_turns_play_themselves_and_they_forfeit_when_the_round_ends(tower):
    tower.deal("13624 23556 44261")
    leave(tower, "P2")
    tower.play("call razzle")
    assert tower.match.turn != 1
    tower.menu("Standings")
    assert tower.says("P2 leaving")
    tower.do("pass")
    tower.do("pass")
    while tower.match.next == "move":
        assert tower.match.turn != 1
        tower.move(tower.match.legal()[0])
        tower.wait()
    tower.do("roll")
    assert (tower.match.pencils[1], tower.match.pot) == (3, 15)


def test_a_leaver_is_not_dealt_into_the_rematch_and_keeps_their_debt(tower):
    tower.start(3)
    leave(tower, "P2")
    while tower.match.winner is None:
        lose_a_round(tower)
    tower.do("roll")
    assert tower.says("again, with 2 seats")
    tower.do("roll")
    assert (tower.match.players, tower.seated) == (2, ["P1", "P3"])
    assert tower.tab == {"P1": 10, "P2": -5, "P3": -5}


def test_a_leaver_can_cancel_at_once_or_later_in_the_round(rig):
    rig.deal("13624 23556 44261")
    rig.pick_from_menu("Leave", "P3", "Yes")
    rig.do("pass")
    assert not rig.match.leaving
    leave(rig, "P3")
    rig.cut_power()
    rig.do("roll")
    assert rig.match.leaving == [2]
    rig.pick_from_menu("Stay after all", "P3")
    assert (rig.match.leaving, rig.moment) == ([], "call")


def test_the_last_one_who_stays_wins_and_cannot_leave_too(tower):
    tower.deal("13624 23556")
    tower.pick_from_menu("Leave", "P2", "Yes")
    assert tower.says("Then P1 wins the match")
    tower.pick_from_menu("Leave", "P1", "Yes")
    assert tower.match.leaving == [1]


def test_two_who_leave_together_are_both_seen_off(tower):
    tower.deal("13624 23556 44261")
    leave(tower, "P2")
    tower.pick_from_menu("Leave", "P3", "Yes")
    tower.press("roll")
    assert "P2 LEFT P3 LEFT" in " ".join(tower.tower(4000))
    assert tower.match.winner == 0


def test_a_third_pencil_is_announced_as_the_third_though_a_forfeit_brings_parity(tower):
    tower.set(rules=Rules(parity="ante"))
    tower.start(4)
    tower.match.pencils[:] = [2, 2, 2, 0]
    leave(tower, "P4")
    lose_a_round(tower)
    assert tower.says("P1 is out")
    assert tower.match.paid[3] == 5


def a_forfeit(rig):
    rig.menu("Leave")
    rig.answer("P2")
    rig.press("keep5")


def an_ending(rig):
    rig.menu("End the match")
    rig.press("keep5")


def a_clearing(rig):
    rig.pick_from_menu("Tab")
    rig.do("call")
    rig.do("keep1", "call")
    rig.press("keep5")


DEEDS = {a_forfeit: "P2 leaves", an_ending: "Match ended", a_clearing: "Tab cleared"}


def in_a_second_match(rig):
    win_a_match(rig)
    rig.do("roll")
    rig.load("61")
    rig.do("roll")
    rig.deal("13624 23556")


def standing(rig):
    return rig.tab, list(rig.match.leaving), rig.board.app.table.playing


def log(rig):
    return ", ".join(rig.titles[:-1])  # after the first match's result


@pytest.mark.parametrize("deed", DEEDS)
def test_it_is_announced_in_light_and_sound_whatever_is_pressed_and_is_in_the_book(rig, deed):
    in_a_second_match(rig)
    rig.set(volume=0)
    rig.board.app.ui.apply_settings()
    before = standing(rig)
    deed(rig)
    assert (standing(rig), log(rig)) == (before, "")
    rig.board.take_tones()
    rig.press("call")
    assert DEEDS[deed] in log(rig)
    for button in ("pass", "roll", "call"):
        rig.press(button, 350)
        assert rig.moment == "alarm"
    assert all(red > 3 * (green + blue) for red, green, blue in pictures.ring(rig.board))
    assert bool(rig.board.take_tones()) == bool(rig.board.chip.display)
    assert standing(rig) != before
    rig.wait()
    rig.menu("The book")
    rig.wait()
    assert rig.says(DEEDS[deed].split()[0])


@pytest.mark.parametrize("deed", DEEDS)
@pytest.mark.parametrize(("keys", "done"), [("3142", True), ("3141", False)])
def test_the_owners_code_guards_it(new_rig, deed, keys, done):
    config = defaults()
    config["bar"]["code"] = "3142"
    rig = new_rig(config=config)
    in_a_second_match(rig)
    before = standing(rig)
    deed(rig)
    rig.do("call")
    rig.do(*["keep" + key for key in keys])
    assert (standing(rig) != before, bool(log(rig))) == (done, done)


def test_an_ended_match_costs_nothing_and_can_be_gone_back_to_even_after_a_cut(rig):
    rig.deal("13624 23556")
    rig.play("call boss")
    steps = rig.board.steps()
    rig.pick_from_menu("End the match", "Yes")
    rig.cut_power()
    assert (rig.wait(), rig.tab) == ("same people", {})
    rig.pick_from_menu("Go back")
    assert (rig.moment, rig.board.steps()) == ("refusal", steps)


def test_an_ended_match_becomes_a_record_once_play_goes_on(tower):
    tower.deal("13624 23556")
    tower.pick_from_menu("End the match", "Yes")
    tower.do("roll")
    tower.choose_label("Yes")
    assert Record(Path(tower.board.home, "record01").read_bytes()).ended
    assert not tower.menu("Go back")


@pytest.mark.parametrize(
    ("item", "answers", "question"),
    [("End the match", (), "END THE MATCH"), ("Leave", ("P2",), "P2 GOES?")],
)
def test_with_no_screen_the_question_is_spelled_too(new_rig, item, answers, question):
    rig = new_rig("bare")
    rig.deal("13624 23556")
    rig.pick_from_menu(item, *answers)
    assert question in " ".join(rig.tower(15_000))
