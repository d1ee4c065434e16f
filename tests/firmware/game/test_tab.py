"""The tab belongs to people: comings and goings between matches, and settling up."""

import random

import pytest

from firmware.game import ledger
from firmware.game.roster import PEOPLE
from host_tools.mock.demo import RandomMoves, play_out
from tests.firmware.flows.test_turns import lose_a_round, win_a_match

pytestmark = pytest.mark.long_naps


def tab(rig):
    roster = rig.roster
    return {roster.name(person): owed for person, owed in enumerate(roster.balances) if owed}


def seated(rig):
    s = rig.settings
    return ["@" if s.bots[seat] else rig.roster.name(s.seats[seat]) for seat in range(s.players)]


def answer(rig, *labels):
    for label in labels:
        rig.choose_label(label)


@pytest.fixture
def owing(tower):
    """At the seating prompt, with money on the tab."""
    win_a_match(tower, 3)
    tower.do("pass")
    assert tab(tower) == {"P1": -5, "P2": -5, "P3": 10}
    return tower


def test_a_friend_who_joins_starts_even_and_erases_nothing(owing):
    owing.do("keep1")
    answer(owing, "Someone new")
    assert seated(owing) == ["P1", "P2", "P3", "P4"]
    win_a_match(owing, 4)
    assert tab(owing) == {"P1": -10, "P2": -10, "P3": 5, "P4": 15}


def test_anyone_can_sit_out_and_come_back_to_their_place_with_their_balance(owing):
    owing.do("keep3")
    answer(owing, "1: P1")
    win_a_match(owing, 2)
    owing.do("pass")
    owing.cut_power()
    owing.do("keep1")
    answer(owing, "P1 down $5")
    assert seated(owing) == ["P1", "P2", "P3"]
    win_a_match(owing, 3)
    assert tab(owing) == {"P1": -10, "P2": -15, "P3": 25}


def test_someone_can_join_from_the_list_of_seats(owing):
    owing.do("pass")
    answer(owing, "Someone joins", "Someone new")
    assert owing.says("4: P4")
    owing.cut_power()
    assert (owing.settings.players, owing.roster.balances[:4]) == (4, [-5, -5, 10, 0])


def test_people_who_change_seats_take_their_balances_along(owing):
    owing.roster.initials[:3] = "A", "B", "C"
    owing.table.store()
    owing.do("pass")
    answer(owing, "1: A", "Change seats", "3: C")
    owing.do("pass")
    win_a_match(owing, 3)
    assert tab(owing) == {"A": 5, "B": -10, "C": 5}


@pytest.mark.parametrize(("who", "debtor"), [("Someone new", "P1"), ("P1", "A")])
def test_new_initials_on_a_seat_with_money_ask_whose_they_are(owing, who, debtor):
    owing.do("pass")
    answer(owing, "1: P1", "Initials")
    owing.do("keep1", "call", "call", "call")
    answer(owing, who)
    assert seated(owing)[0] == "A"
    assert tab(owing) == {debtor: -5, "P2": -5, "P3": 10}


@pytest.mark.parametrize("seed", range(4))
def test_a_bot_seated_from_the_start_has_no_money(owing, seed):
    owing.do("pass")
    answer(owing, "1: P1", "Someone else", "easy bot")
    owing.do("pass")
    owing.seat(3)
    play_out(owing, RandomMoves(seed))
    owing.wait()
    change = (0, 5, -5)[owing.match.winner]
    assert owing.roster.balances[:4] == [-5, -5 + change, 10 - change, 0]


def test_a_bot_that_finishes_a_match_plays_for_its_person_in_that_match_only(tower):
    tower.start(3)
    tower.pick_from_menu("Leave", "P2", "A bot plays on solid")
    play_out(tower, RandomMoves(1))
    tower.wait()
    assert tower.roster.balances[1] == (10 if tower.match.winner == 1 else -5)
    assert seated(tower) == ["P1", "P3"]


def test_after_a_win_one_press_shows_who_pays_whom_on_the_screen_and_the_panels(rig):
    win_a_match(rig, 3)
    assert rig.says("CALL: the tab" if rig.board.chip.display else "CALL =TAB")
    rig.do("call")
    assert rig.says("P1 pays P3 $5")
    if rig.board.app.lights.tower.display.spells:
        assert "P2 PAYS P3 $5" in " ".join(rig.tower(20_000))


def test_the_winner_does_not_give_way_to_seating(tower):
    win_a_match(tower)
    tower.board.run(130_000)
    tower.press("keep3")
    assert tower.wait() == "winner"


def test_clearing_asks_first_and_the_tab_can_be_brought_back_after_a_cut_and_a_match(owing):
    before = tab(owing)
    owing.pick_from_menu("Tab")
    owing.do("call")
    answer(owing, "All", "No")
    assert tab(owing) == before
    owing.pick_from_menu("Tab")
    owing.do("call")
    answer(owing, "All", "Yes")
    assert not tab(owing)
    owing.cut_power()
    win_a_match(owing, 3)
    owing.pick_from_menu("Undo")
    assert owing.says("P1 paid P3 $5")
    owing.do("call")
    answer(owing, "Yes")
    assert tab(owing) == {name: 2 * owed for name, owed in before.items()}


def test_one_person_can_pay_up_and_go(owing):
    owing.pick_from_menu("Tab")
    owing.do("call")
    answer(owing, "P2 paid P3", "Yes")
    assert tab(owing) == {"P1": -5, "P3": 5}


def test_the_menu_on_the_last_result_already_has_the_match_on_the_tab(tower):
    tower.start(2)
    for _ in range(3):
        lose_a_round(tower)
    tower.menu("Tab")
    assert tower.says("P1 pays P2 $5")


def test_payments_settle_any_tab_in_fewer_payments_than_people():
    chance = random.Random(1)
    for _ in range(500):
        owed = [chance.randint(-6, 6) * 5 for _ in range(chance.randint(1, PEOPLE - 1))]
        owed.append(-sum(owed))
        left, payments = list(owed), ledger.payments(owed)
        for payer, payee, amount in payments:
            assert owed[payer] < 0 < amount <= owed[payee]
            left[payer] += amount
            left[payee] -= amount
        assert not any(left)
        assert len(payments) < max(1, len(owed) - owed.count(0))
    assert len(ledger.payments([-20, -15, 15, 12, 8])) == 3


def test_a_full_tab_refuses_someone_new_and_lets_anyone_on_it_back(owing):
    owing.roster.balances[3:] = [5] * (PEOPLE - 4) + [-5 * (PEOPLE - 4)]
    owing.table.store()
    before = tab(owing)
    owing.do("keep1")
    owing.press("call")
    assert "The tab is full" in owing.screen()
    assert (owing.wait(), seated(owing)) == ("seating", ["P1", "P2", "P3"])
    owing.seat(5)
    assert (seated(owing), tab(owing)) == (["P1", "P2", "P3", "P4", "P5"], before)
