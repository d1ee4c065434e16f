"""The tab belongs to people: comings and goings between matches, and settling up."""

import random

import pytest

from firmware.game import ledger
from firmware.game.entries import PAYMENT, Entry, apply, posting
from firmware.game.roster import REGULARS, Roster
from host_tools.mock.demo import RandomMoves, play_out
from tests.firmware.flows.test_turns import lose_a_round, win_a_match

pytestmark = pytest.mark.long_naps


@pytest.fixture
def owing(tower):
    """At the seating prompt, with money on the tab."""
    win_a_match(tower, 3)
    tower.do("pass")
    assert tower.tab == {"P1": -5, "P2": -5, "P3": 10}
    return tower


def test_a_friend_who_joins_starts_even_and_erases_nothing(owing):
    owing.do("keep1")
    owing.answer("Someone new")
    assert owing.seated == ["P1", "P2", "P3", "P4"]
    win_a_match(owing, 4)
    assert owing.tab == {"P1": -10, "P2": -10, "P3": 5, "P4": 15}


def test_anyone_can_sit_out_and_come_back_to_their_place_with_their_balance(owing):
    owing.do("keep3")
    owing.answer("1: P1")
    win_a_match(owing, 2)
    owing.do("pass")
    owing.cut_power()
    owing.do("call")
    owing.do("keep1")
    owing.answer("P1 down $5")
    assert owing.seated == ["P1", "P2", "P3"]
    win_a_match(owing, 3)
    assert owing.tab == {"P1": -10, "P2": -15, "P3": 25}


def test_someone_can_join_from_the_list_of_seats(owing):
    owing.do("pass")
    owing.answer("Someone joins", "Someone new")
    assert owing.says("4: P4")
    owing.cut_power()
    assert (owing.settings.players, owing.tab) == (4, {"P1": -5, "P2": -5, "P3": 10})


def test_people_who_change_seats_take_their_balances_along(tower):
    owing = tower
    owing.wait()
    owing.name_seats("A", "B", "C")
    win_a_match(owing, 3)
    owing.do("pass")
    owing.do("pass")
    owing.answer("1: A", "Change seats", "3: C")
    owing.do("pass")
    win_a_match(owing, 3)
    assert owing.tab == {"A": 5, "B": -10, "C": 5}


@pytest.mark.parametrize(("who", "debtor"), [("Someone new", "P1"), ("P1", "A")])
def test_new_initials_on_a_seat_with_money_ask_whose_they_are(owing, who, debtor):
    owing.do("pass")
    owing.answer("1: P1", "Initials")
    owing.do("keep1", "call", "call", "call")
    owing.answer(who)
    assert owing.seated[0] == "A"
    assert owing.tab == {debtor: -5, "P2": -5, "P3": 10}


@pytest.mark.parametrize("seed", range(4))
def test_a_bot_seated_from_the_start_has_no_money(owing, seed):
    owing.do("pass")
    owing.answer("1: P1", "Someone else", "easy bot")
    owing.do("pass")
    owing.seat(3)
    play_out(owing, RandomMoves(seed))
    owing.wait()
    change = (0, 5, -5)[owing.match.winner]
    assert [owing.roster.balance(f"P{n}") for n in (1, 2, 3)] == [-5, -5 + change, 10 - change]


def test_a_bot_that_finishes_a_match_plays_for_its_person_in_that_match_only(tower):
    tower.start(3)
    tower.pick_from_menu("Leave", "P2", "A bot plays on solid")
    play_out(tower, RandomMoves(1))
    tower.wait()
    assert tower.roster.balance("P2") == (10 if tower.match.winner == 1 else -5)
    assert tower.seated == ["P1", "P3"]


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
    before = owing.tab
    owing.pick_from_menu("Tab")
    owing.do("call")
    owing.answer("All", "No")
    assert owing.tab == before
    owing.pick_from_menu("Tab")
    owing.do("call")
    owing.answer("All", "Yes")
    assert not owing.tab
    owing.cut_power()
    win_a_match(owing, 3)
    owing.pick_from_menu("The book", "Tab cleared")
    assert owing.says("P1 +$5 P2 +$5 P3 -$10")
    owing.do("call")
    owing.answer("Void it")
    assert owing.tab == {name: 2 * owed for name, owed in before.items()}


def test_one_person_can_pay_up_and_go(owing):
    owing.pick_from_menu("Tab")
    owing.do("call")
    owing.answer("P2 paid P3", "Yes")
    assert owing.tab == {"P1": -5, "P3": 5}


def test_the_menu_on_the_last_result_already_has_the_match_on_the_tab(tower):
    tower.start(2)
    for _ in range(3):
        lose_a_round(tower)
    tower.menu("Tab")
    assert tower.says("P1 pays P2 $5")


def tabs():
    chance = random.Random(1)
    for _ in range(500):
        names = [
            chance.choice(("A", "P", "P1#")) + str(n) for n in range(chance.randint(2, REGULARS))
        ]
        owed = [chance.randint(-6, 6) * 5 for _ in names[1:]]
        roster = Roster()
        for name, amount in zip(names, [*owed, -sum(owed)], strict=True):
            roster.accounts[name] = amount, 0, 0, 0, 0, chance.randrange(4)
        yield roster, chance


def make(roster, payer, payee, amount):
    apply(Entry(PAYMENT, "", [posting(payer, amount), posting(payee, -amount)]), roster, [])


def test_payments_settle_any_tab_in_fewer_payments_than_people():
    for roster, _ in tabs():
        payments = ledger.payments(roster)
        assert len(payments) < max(1, sum(bool(roster.balance(name)) for name in roster.accounts))
        for payer, payee, amount in payments:
            assert roster.balance(payer) < 0 < amount <= roster.balance(payee)
            make(roster, payer, payee, amount)
        assert not any(map(roster.balance, roster.accounts))


def test_making_one_suggested_payment_leaves_the_others_exactly_as_they_were():
    for roster, chance in tabs():
        payments = ledger.payments(roster)
        while payments:
            make(roster, *payments.pop(chance.randrange(len(payments))))
            assert ledger.payments(roster) == payments


def test_guests_who_left_together_pay_each_other():
    roster = Roster()
    for name, amount, match in (
        ("P1#3", -5, 3),
        ("P2#3", 5, 3),
        ("P1#10", 7, 10),
        ("P2#10", -7, 10),
    ):
        roster.accounts[name] = amount, 0, 0, 0, 0, match
    assert ledger.payments(roster) == [("P1#3", "P2#3", 5), ("P2#10", "P1#10", 7)]
