"""A tower that is used every week: its regulars, their payments, the season and the log."""

from pathlib import Path

import pytest

from firmware.config.defaults import defaults
from firmware.game.roster import PEOPLE
from firmware.storage import logbook
from firmware.storage.settings_loader import unpack_tab
from firmware.ui import labels
from tests.firmware.flows.test_turns import lose_a_round, win_a_match
from tests.firmware.game.test_tab import answer, seated, tab

pytestmark = pytest.mark.long_naps
SIREN_HZ = 2093


@pytest.fixture
def bar(new_rig):
    """AB owes CD 30, and EF is even. All three have played, and AB and CD have the seats."""
    rig = new_rig("matrix")
    rig.roster.initials[:3], rig.roster.balances[:2] = ["AB", "CD", "EF"], [-30, 30]
    rig.roster.latest[:3], rig.roster.settled, rig.settings.players = [7, 7, 3], 7, 2
    rig.table.store()
    rig.wait()
    rig.board.take_tones()
    return rig


def sirens(rig):
    return SIREN_HZ in dict(rig.board.take_tones()).values()


def log(rig):
    return rig.table.log_lines()


def pay(rig, *answers):
    rig.pick_from_menu("Tab")
    rig.do("call")
    answer(rig, *answers)


def dial(rig, *steps):
    """Turn each letter or digit so many places up."""
    for count in steps:
        for _ in range(abs(count)):
            rig.press("keep1" if count > 0 else "keep5")
        rig.press("call")
    rig.wait()


def test_a_seventeenth_regular_drops_nobody_and_the_latest_players_come_first(bar):
    roster = bar.roster
    roster.initials[3:40] = [f"X{chr(65 + n // 26)}{chr(65 + n % 26)}" for n in range(37)]
    roster.latest[30], before = 6, list(roster.initials)
    bar.table.store()
    bar.do("keep1")
    assert bar.says("Someone new XBB even EF even XAA")
    answer(bar, "Someone new")
    assert (seated(bar), roster.initials) == (["AB", "CD", "P41"], before)


def test_a_full_roster_asks_whom_to_remove(bar):
    bar.roster.latest[3:] = [5] * (PEOPLE - 3)
    bar.table.store()
    bar.do("keep1")
    answer(bar, "Someone new", "Go back")
    assert (len(seated(bar)), bar.roster.initials[2]) == (2, "EF")
    bar.do("keep1")
    answer(bar, "Someone new", "EF", "Yes")
    assert (seated(bar), log(bar)) == (["AB", "CD", "P3"], ["After match 7: EF is removed"])


@pytest.mark.parametrize("code", ["", "111", "222"])
def test_renaming_a_debtor_needs_the_code_and_is_logged_and_loud(bar, code):
    bar.board.app.ui.bar["code"] = code
    bar.do("pass")
    answer(bar, "1: AB", "Initials")
    dial(bar, -2, -3, 0)
    answer(bar, "AB, renamed")
    if code:
        bar.do("keep1", "keep1", "keep1")
    if code == "222":
        assert (tab(bar), log(bar)) == ({"AB": -30, "CD": 30}, [])
    else:
        assert (tab(bar), sirens(bar)) == ({"ZZ": -30, "CD": 30}, True)
        assert log(bar) == ["After match 7: AB is now ZZ (-30)"]


def type_z_on_the_first_seat(rig):
    rig.do("pass")
    answer(rig, "1: ", "Initials")
    dial(rig, -2, -2, 0)
    rig.do("call")  # the first answer
    while rig.moment != "seating":
        rig.do("pass")
    assert "Z" in seated(rig)


def test_new_initials_on_a_seat_whose_debt_was_cleared_do_not_get_it_back(bar):
    pay(bar, "All", "Yes")
    bar.do("pass")
    type_z_on_the_first_seat(bar)
    bar.pick_from_menu("Undo")
    bar.do("call")
    answer(bar, "Yes")
    assert tab(bar) == {"AB": -30, "CD": 30}


def test_new_initials_on_a_seat_of_an_ended_match_do_not_get_its_hand(bar):
    bar.roster.balances[:2] = 0, 0
    bar.table.store()
    bar.deal("13624 23556")
    bar.pick_from_menu("End the match", "Yes")
    type_z_on_the_first_seat(bar)
    bar.pick_from_menu("Go back")
    assert bar.table.name(0) == "AB"


def test_two_entries_of_one_person_are_merged(bar):
    roster = bar.roster
    roster.balances[:7] = -30, 20, 0, 0, 0, 0, 10
    roster.wins[0], roster.wins[6] = 1, 2
    bar.table.store()
    bar.pick_from_menu("People", "P7", "Merge", "AB", "Yes")
    assert sirens(bar)
    bar.cut_power()
    assert (tab(bar), bar.roster.wins[:7]) == ({"AB": -20, "CD": 20}, [3, 0, 0, 0, 0, 0, 0])
    assert log(bar) == ["After match 7: P7 (+10) is merged into AB (-30)"]


def test_a_payment_that_is_undone_after_a_merge_goes_back_to_the_merged_person(bar):
    pay(bar, "Another payment", "AB", "EF")
    dial(bar, 0, 0, 0)
    answer(bar, "Yes")
    bar.pick_from_menu("People", "EF", "Merge", "CD", "Yes")
    bar.do("pass")
    bar.pick_from_menu("Undo")
    bar.do("call")
    answer(bar, "Yes")
    assert tab(bar) == {"AB": -30, "CD": 30}


@pytest.mark.parametrize(("code", "owed"), [("111", 0), ("222", -30)])
def test_a_payment_needs_the_code(bar, code, owed):
    bar.board.app.ui.bar["code"] = code
    pay(bar, "AB paid CD", "Yes")
    bar.do("keep1", "keep1", "keep1")
    assert bar.roster.balances[0] == owed


def test_only_someone_with_no_balance_can_be_removed(bar):
    bar.pick_from_menu("People", "AB", "Remove")
    answer(bar, "EF", "Remove", "Yes")
    assert (bar.roster.initials[:3], sirens(bar)) == (["AB", "CD", ""], False)


def test_part_of_a_debt_is_paid_with_a_receipt_and_no_siren_and_can_be_undone(bar):
    pay(bar, "AB paid CD", "Another amount")
    dial(bar, 0, -1, 0)
    bar.press("keep5")
    bar.press("call")
    assert bar.says("AB paid CD $20 To undo it, hold 1 and 5")
    assert "$20" in bar.tower(3000)
    assert (tab(bar), sirens(bar)) == ({"AB": -10, "CD": 10}, False)
    assert log(bar) == ["After match 7: AB paid CD $20"]
    bar.wait()
    bar.pick_from_menu("Undo")
    bar.do("call")
    answer(bar, "Yes")
    assert (tab(bar), sirens(bar)) == ({"AB": -30, "CD": 30}, True)


@pytest.mark.parametrize(("payer", "loud"), [("AB", False), ("CD", True)])
def test_anyone_can_pay_anyone_but_paying_more_than_is_owed_is_loud(bar, payer, loud):
    pay(bar, "Another payment", payer, "EF")
    dial(bar, 0, 0 if payer == "AB" else 3, 0)
    answer(bar, "Yes")
    assert (tab(bar)["EF"], sum(tab(bar).values()), sirens(bar)) == (-30, 0, loud)


def test_the_log_keeps_at_least_200_entries_and_the_menu_reaches_the_older_ones(bar):
    for number in range(650):
        bar.table.log(f"entry {number}", *["and more"] * (number % 50 == 0))
        if number % 100 == 0:
            kept = "".join(p.read_text() for p in Path(bar.board.home).glob("log.*"))
            assert min(number + 1, 200) <= kept.count("After match 7: entry") <= 400
    bar.pick_from_menu("Log")
    assert bar.says("entry 649")
    for _ in range(2):
        bar.do("call")
    assert bar.says(f"entry {649 - 2 * logbook.AT_A_TIME}")


def test_the_season_counts_shows_its_leaders_and_is_kept_when_a_new_one_starts(tower):
    tower.set(parity="rebuy")
    win_a_match(tower, 3)
    tower.do("pass")
    tower.cut_power()
    season = [[1, 1, 1], [0, 0, 1], [3, 3, 0], [-5, -5, 10]]
    assert [getattr(tower.roster, n)[:3] for n in ("matches", "wins", "pencils", "money")] == season
    tower.board.run(62_000)
    assert any(tower.says("P3: 1 win") or tower.board.run(1000) for _ in range(20))
    tower.press("keep3")
    tower.wait()
    tower.pick_from_menu("Season")
    assert tower.says("P3 1/1 0| +10 P1 0/1 3| -5")
    tower.do("call")
    answer(tower, "No")
    tower.pick_from_menu("Season")
    tower.do("call")
    answer(tower, "Yes")
    assert (any(tower.roster.matches + tower.roster.money), tab(tower)["P3"]) == (False, 10)
    assert unpack_tab(Path(tower.board.home, "season.last").read_bytes()).money[:3] == season[3]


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
    assert (tower.roster.pencils[:2], tower.roster.matches[:2]) == ([3, 0], [1, 1])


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
    assert rig.says("1 beer each, pot 4 beers")
    win_a_match(rig)
    assert rig.says("takes 2 beers")


def test_removing_someone_says_so_if_it_ends_the_undo_of_a_payment(bar):
    bar.roster.cleared[1:3] = 5, -5
    bar.table.store()
    bar.pick_from_menu("People", "EF", "Remove")
    answer(bar, "Yes, and the last undo")
    assert (sirens(bar), any(bar.roster.cleared)) == (True, False)


def test_backing_out_of_an_amount_pays_nothing_and_asks_no_more(bar):
    pay(bar, "Another payment", "AB", "EF")
    bar.do("pass")
    assert (bar.moment, tab(bar)) == ("list: Menu", {"AB": -30, "CD": 30})
