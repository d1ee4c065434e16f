"""What a careless table does, and what it is then told."""

from pathlib import Path

import pytest

from engine.bots import advise
from firmware.game.scorebook import Scorebook
from host_tools.mock import pictures
from host_tools.mock.demo import at_once
from host_tools.mock.seeded import Seeded
from tests.firmware.flows.test_turns import lose_a_round, win_a_match


def test_roll_after_ending_a_match_asks_before_it_is_gone(tower):
    tower.deal("13624 23556")
    tower.pick_from_menu("End the match", "Yes")
    tower.do("roll")
    tower.do("roll")
    assert (tower.moment, tower.table.was_ended) == ("seating", True)
    tower.do("roll")
    tower.answer("Back to the old")
    assert (tower.moment, tower.match.view(0).table[0]) == ("call", (1, 3, 6, 2, 4))


def test_someone_who_leaves_at_resume_and_so_ends_the_match_brings_up_its_winner(tower):
    tower.deal("13624 23556")
    tower.cut_power()
    tower.wait()
    tower.pick_from_menu("Leave", "P1", "Yes")
    tower.do("roll")
    assert (tower.moment, tower.tab) == ("winner", {"P1": -5, "P2": 5})


@pytest.mark.parametrize("players", [2, 8])
def test_someone_seated_while_a_match_was_ended_keeps_their_seat(tower, players):
    tower.name_seats("AB")
    tower.set(players=players)
    tower.start(players)
    tower.pick_from_menu("End the match", "Yes")
    if players == 8:
        tower.do("keep3")
        tower.do("call")
    tower.do("keep1")
    tower.answer("Someone new")
    wanted = tower.seated
    tower.pick_from_menu("Go back")
    while tower.match.winner is None:
        tower.table.deal()
        tower.table.move(advise("solid", tower.match.view(tower.match.turn)))
        while tower.match.turn is not None or tower.match.replay:
            if tower.match.turn is None:
                tower.table.deal()
            else:
                tower.table.move(advise("solid", tower.match.view(tower.match.turn)))
    at_once(tower.board.app, "setup.matches.settle")
    assert tower.seated == wanted


@pytest.mark.parametrize(
    ("item", "name", "after"), [("Bright", "brightness", 1), ("Sound", "volume", 0)]
)
def test_each_quick_press_on_a_setting_steps_it(tower, item, name, after):
    tower.wait()
    tower.menu(item)
    for _ in range(3):
        tower.press("call")
        tower.board.run(260)
    assert getattr(tower.settings, name) == after


def test_the_last_round_has_no_worst_hand_if_the_boss_picked_up(tower):
    tower.deal("66521 66321 44123")
    tower.play("call boss", "accept", "roll ...63", "pick-up")
    tower.menu("Last round")
    seen = "".join(tower.screen() for _ in range(80))
    assert "P3" in seen
    assert "Worst" not in seen


def test_the_largest_pot_is_on_the_result(tower):
    tower.set(ante=999)
    tower.start(8)
    assert "Pot $7992" in "".join(tower.screen() for _ in range(110))


def test_a_first_time_card_on_bare_keeps_saying_how_to_go_on(new_rig):
    rig = new_rig("bare")
    rig.set(explain=True)
    rig.seat(2)
    rig.load("61")
    rig.wait()
    rig.press("roll", 8000)
    assert rig.moment == "explaining"
    assert rig.says("ROLL =NEXT", 25_000)


def test_a_newcomer_among_bots_is_offered_the_coach(rig):
    rig.do("keep4", "roll")
    assert rig.says("CALL: coach" if rig.board.chip.display else "CALL =COACH")
    rig.do("call")
    assert (rig.moment, rig.settings.coach) == ("piddle", True)


def lit_seats(rig, test):
    rig.board.run(100)
    return {lamp // 3 + 1 for lamp, led in enumerate(pictures.ring(rig.board)) if test(*led)}


def pencils_at(rig):
    return lit_seats(rig, lambda red, green, blue: red > 40 and green + blue < 5)


@pytest.mark.parametrize("initials", [[""] * 4, ["A", "B", "C", "D"]])
def test_a_name_keeps_its_lamps_and_its_colour_whoever_sits_out(tower, initials):
    tower.name_seats(*initials)
    win_a_match(tower, 4)
    tower.do("pass")
    for gone in ("1: ", "2: "):
        tower.do("keep3")
        tower.answer(gone)
    assert lit_seats(tower, lambda *led: any(led)) == {3, 4}
    tower.start(2)
    lose_a_round(tower)
    tower.cut_power()
    tower.do("roll")
    assert tower.says(f"{initials[2] or 'P3'} loses")
    assert pencils_at(tower) == {3}
    for _ in range(100):
        if tower.tower(100) == [initials[2] or "P3"]:
            break
    red, green, blue = max(led for die in pictures.dice(tower.board) for led in die)
    assert blue > red > green == 0, "purple, as seat 3 is"


def test_after_someone_leaves_the_rest_keep_their_lamps_and_a_bot_is_named_by_its_own(tower):
    tower.settings.bots[3] = 1
    tower.table.store()
    tower.start(4)
    Scorebook(tower.table).give_notice(0)
    Scorebook(tower.table).end(True)
    at_once(tower.board.app, "setup.matches.start")
    assert [tower.table.name(seat) for seat in range(3)] == ["P2", "P3", "@4"]
    tower.cut_power()
    tower.wait()
    assert lit_seats(tower, lambda *led: any(led)) == {2, 3, 4}


@pytest.mark.slow
@pytest.mark.long_naps
def test_a_match_of_four_takes_at_most_170_presses(new_rig):
    """On average, with solid's moves, and a look on every turn with hidden dice."""
    presses = []
    for seed in range(5):
        rig = new_rig("matrix")
        rig.table.roll = Seeded(seed).roll
        rig.seat(4)
        while rig.wait() != "winner":
            if rig.match.turn is None:
                rig.press("roll")
                continue
            if rig.moment != "roll":
                rig.peek()
            rig.move(advise("solid", rig.match.view(rig.match.turn)))
        presses.append(rig.presses)
    assert sum(presses) / len(presses) <= 170


def test_the_winner_names_the_next_table_if_it_is_not_the_same(tower):
    tower.set(players=2)
    tower.name_seats("AB", "CD")
    tower.bring_forward(EF=0)
    tower.start(2)
    tower.pick_from_menu("End the match", "Yes")
    tower.do("keep1")
    tower.answer("EF")
    tower.pick_from_menu("Go back")
    while tower.match.winner is None:
        lose_a_round(tower)
    tower.do("roll")
    assert tower.says("Next: AB CD EF")
    assert not tower.says("same table")


def test_taps_on_roll_do_not_answer_the_loss_of_the_tab(tower):
    win_a_match(tower)
    Path(tower.board.home, "tab").unlink()
    tower.cut_power()
    for _ in range(12):
        tower.press("roll", 350)
    assert tower.says("The tab was missing")


def test_turns_follow_the_ring_whoever_takes_a_seat(tower):
    tower.wait()
    tower.name_seats("AB", "CD", "EF", "GH")
    tower.bring_forward(P6=0)
    tower.do("pass")
    tower.answer("2: CD", "Someone else", "Someone new")
    assert tower.says("1: AB blue 2: P2 yellow 3: EF")
    tower.answer("1: AB", "Someone else", "P6")
    assert tower.says("2: P2 yellow 3: EF purple 4: GH green 6: P6")
    tower.answer("6: P6", "Change seats")
    assert tower.seated == ["P2", "EF", "GH", "P6"]


def test_whoever_must_make_way_for_a_number_is_told(tower):
    tower.wait()
    tower.name_seats("", "AB")
    tower.bring_forward(P2=0)
    tower.do("keep1")
    tower.press("keep5")
    tower.press("call")
    assert tower.says("AB Moves to 5")


def test_a_match_against_bots_alone_is_not_part_of_the_season(tower):
    tower.settings.bots[1] = 1
    tower.table.store()
    tower.start(2)
    tower.table.forfeit(1)
    at_once(tower.board.app, "setup.matches.settle")
    assert (tower.roster.settled, tower.season) == (1, {})


def test_a_tap_on_peek_says_that_help_needs_it_held(tower):
    tower.start(3)
    tower.deal("11235 22346 33456")
    tower.play("call pairs high", "accept")
    assert tower.wait() == "roll"
    tower.press("peek")
    assert tower.says("hold PEEK to read it")


def test_the_start_of_the_menus_chord_is_no_mistake_after_a_win(tower):
    tower.start(2)
    while tower.match.winner is None:
        lose_a_round(tower)
    tower.do("roll")
    assert tower.wait() == "winner"
    tower.press("keep1")
    assert tower.says("hold 1 and 5 for the menu")
