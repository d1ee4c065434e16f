"""A tower that is used every week: its regulars, their payments and the season."""

from pathlib import Path

import pytest

from firmware.config.defaults import defaults
from firmware.game import ledger
from firmware.storage.settings_loader import unpack_tab
from firmware.ui import labels
from tests.firmware.flows.test_turns import lose_a_round, win_a_match

pytestmark = pytest.mark.long_naps
OWED = {"AB": -30, "CD": 30}


def at_the_bar(rig):
    """AB owes CD 30, and EF is even. All three have played, and AB and CD have the seats."""
    rig.wait()
    rig.bring_forward(AB=(-30, 0, 0, 0, 0, 7), CD=(30, 0, 0, 0, 0, 7), EF=(0, 2, 2, 0, 10, 3))
    rig.set(players=2)
    rig.name_seats("AB", "CD")
    rig.board.take_tones()
    return rig


@pytest.fixture
def bar(new_rig):
    return at_the_bar(new_rig("matrix"))


def pay(rig, *answers):
    rig.pick_from_menu("Tab")
    while rig.moment == "text: The tab":
        rig.do("call")
    rig.answer(*answers)


def crowd(count):
    return {f"X{chr(65 + n // 26)}{chr(65 + n % 26)}": 0 for n in range(count)}


def test_a_seventeenth_regular_drops_nobody_and_the_latest_players_come_first(bar):
    bar.bring_forward(**crowd(37) | {"XBB": (0, 0, 0, 0, 0, 6)})
    before = dict(bar.roster.accounts)
    bar.do("keep1")
    assert bar.says("Someone new XBB even EF even XAA")
    bar.answer("Someone new")
    assert (bar.seated, bar.roster.accounts) == (["AB", "CD", "P3"], before)


def test_with_48_regulars_guests_still_play_and_a_new_name_waits_for_room(bar):
    bar.bring_forward(**crowd(45))
    bar.do("keep1")
    bar.answer("Someone new")
    for seat in ("P3", "A"):
        bar.do("pass")
        bar.answer("3: P3", "Initials")
        bar.dial(1, 0, 0)
        bar.do("pass")
        assert bar.seated == ["AB", "CD", seat]
        if seat == "P3":
            bar.pick_from_menu("People", "EF", "Remove", "Yes")
            bar.do("pass")
            bar.do("pass")


def test_a_debtor_who_is_renamed_keeps_their_debt_and_their_seat(bar):
    bar.do("pass")
    bar.answer("1: AB", "Initials")
    bar.dial(-2, -3, 0)
    bar.answer("AB, renamed")
    assert (bar.tab, bar.seated, bar.titles) == (
        {"ZZ": -30, "CD": 30},
        ["ZZ", "CD"],
        ["AB is now ZZ"],
    )


def type_z_on_the_first_seat(rig):
    rig.do("pass")
    rig.answer("1: ", "Initials")
    rig.dial(-2, -2, 0)
    rig.do("call")  # the first answer
    while rig.moment != "seating":
        rig.do("pass")
    assert "Z" in rig.seated


def void(rig, title):
    rig.pick_from_menu("The book", title)
    while rig.moment.startswith("text"):
        rig.do("call")
    rig.answer("Void it")


def test_new_initials_on_a_seat_whose_debt_was_cleared_do_not_get_it_back(bar):
    pay(bar, "All", "Yes")
    bar.do("pass")
    type_z_on_the_first_seat(bar)
    void(bar, "Tab cleared")
    assert bar.tab == OWED


def test_new_initials_on_a_seat_of_an_ended_match_do_not_get_its_hand(bar):
    bar.deal("13624 23556")
    bar.pick_from_menu("End the match", "Yes")
    type_z_on_the_first_seat(bar)
    bar.pick_from_menu("Go back")
    assert bar.table.name(0) == "AB"


def test_two_names_of_one_person_are_merged(bar):
    bar.bring_forward(P7=(10, 3, 2), CD=-10, AB=(0, 1, 1))
    bar.pick_from_menu("People", "P7", "Merge", "AB", "Yes")
    bar.cut_power()
    assert (bar.tab, bar.season["AB"]) == ({"AB": -20, "CD": 20}, (4, 3, 0, 0))
    assert ("P7" in bar.roster.accounts, bar.titles) == (False, ["P7 is now AB"])


def test_only_someone_with_no_balance_can_be_removed(bar):
    bar.pick_from_menu("People", "AB", "Remove")
    bar.answer("EF", "Remove", "Yes")
    assert sorted(bar.roster.accounts) == ["AB", "CD"]


@pytest.mark.parametrize("change", [("Merge", "EF", "Yes"), ("Remove", "Yes")])
def test_on_the_winners_screen_a_player_can_be_merged_or_removed(bar, change):
    bar.set(ante=30)
    bar.name_seats("CD", "AB")
    win_a_match(bar)
    bar.pick_from_menu("People", "AB", *change)
    assert "AB" not in list(bar.roster.accounts) + bar.seated


def test_part_of_a_debt_is_paid_with_a_receipt_and_no_siren_and_can_be_voided(bar):
    pay(bar, "AB paid CD", "Another amount")
    bar.dial(0, -1, 0)
    bar.press("keep5")
    bar.press("call")
    bar.board.run(100)
    assert bar.says("AB paid CD $20")
    assert "$20" in bar.tower(3000)
    assert (bar.tab, bar.sirens()) == ({"AB": -10, "CD": 10}, False)
    bar.wait()
    void(bar, "AB paid CD $20")
    assert (bar.tab, bar.sirens()) == (OWED, True)


@pytest.mark.parametrize(("payer", "loud"), [("AB", False), ("CD", True)])
def test_anyone_can_pay_anyone_but_paying_more_than_is_owed_is_loud(bar, payer, loud):
    pay(bar, "Another payment", payer, "EF")
    bar.dial(0, 0 if payer == "AB" else 3, 0)
    bar.answer("Yes")
    assert (bar.tab["EF"], sum(bar.tab.values()), bar.sirens()) == (-30, 0, loud)


def test_the_season_counts_shows_its_leaders_and_is_kept_when_a_new_one_starts(tower):
    tower.set(parity="rebuy")
    win_a_match(tower, 3)
    tower.do("pass")
    tower.cut_power()
    assert tower.season == {"P1": (1, 0, 3, -5), "P2": (1, 0, 3, -5), "P3": (1, 1, 0, 10)}
    before = dict(tower.roster.accounts)
    tower.board.run(62_000)
    assert any(tower.says("P3: 1 win") or tower.board.run(1000) for _ in range(20))
    tower.press("keep3")
    tower.wait()
    tower.pick_from_menu("Season")
    assert tower.says("1 P3 1/1 0| +10 2 P1 0/1 3| -5 2 P2")
    tower.do("call")
    tower.answer("No")
    tower.pick_from_menu("Season")
    tower.do("call")
    tower.answer("Yes")
    assert (tower.season, tower.tab["P3"]) == ({}, 10)
    assert unpack_tab(Path(tower.board.home, "season.last").read_bytes()).accounts == before


def test_pencils_are_counted_once_through_a_cut_and_not_for_an_ended_match(tower):
    tower.start(2)
    lose_a_round(tower)
    tower.pick_from_menu("End the match", "Yes")
    tower.start(2)
    lose_a_round(tower)
    tower.cut_power()
    tower.do("roll")
    while tower.match.winner is None:
        lose_a_round(tower)
    tower.do("roll")
    assert tower.season == {"P1": (1, 0, 3, -5), "P2": (1, 1, 0, 5)}


@pytest.mark.parametrize(
    ("unit", "one", "two"),
    [
        ("$", "$1", "$2"),
        ("R$", "R$1", "R$2"),
        ("S/", "S/1", "S/2"),
        ("", "1", "2"),
        ("kr", "1 kr", "2 kr"),
        ("beer", "1 beer", "2 beers"),
        ("glass/glasses", "1 glass", "2 glasses"),
    ],
)
def test_stakes_as_a_bar_names_them(unit, one, two):
    assert [labels.money(unit, n) for n in (1, 2)] == [one, two]


def test_a_table_that_plays_for_beers(new_rig):
    config = defaults("matrix")
    config["bar"] |= {"currency": "beer", "ante": 1}
    rig = new_rig(config=config)
    rig.wait()
    assert rig.says("1 beer each, on the tab")
    win_a_match(rig)
    assert rig.says("takes 2 beers")


def test_those_who_tie_share_their_place_and_the_idle_show_names_both(bar):
    bar.bring_forward(GH=(0, 2, 2, 0, 10), AB=(0, 1))
    assert ledger.standings(bar.roster) == [(1, "EF"), (1, "GH"), (3, "AB")]
    bar.board.run(62_000)
    assert "BEST EF GH" in " ".join(bar.tower(25_000))


def test_backing_out_of_an_amount_pays_nothing_and_asks_no_more(bar):
    pay(bar, "Another payment", "AB", "EF")
    bar.do("pass")
    assert (bar.moment, bar.tab) == ("list: Menu", OWED)
