"""Every balance can be explained and put right, and the owner's code means what it says."""

import random
from pathlib import Path

import pytest

from firmware.drivers.disk import Disk
from firmware.flows.menu.put_right import corrections
from firmware.game import book, entries, statements
from firmware.game.entries import PAYMENT, Entry, posting
from firmware.game.roster import BALANCE, has_left
from firmware.game.scorebook import Scorebook
from firmware.storage.settings_loader import Stored
from host_tools.game.book import faults
from host_tools.mock.demo import at_once
from tests.firmware.flows.test_real_dice import begin, enter
from tests.firmware.flows.test_turns import lose_a_round, win_a_match
from tests.firmware.game.test_regulars import OWED, at_the_bar, pay, void

pytestmark = pytest.mark.long_naps


@pytest.fixture
def bar(new_rig):
    return at_the_bar(new_rig("matrix"))


def test_a_statement_lists_a_persons_entries_newest_first_and_opens_each(bar):
    win_a_match(bar, 3)
    pay(bar, "Another payment", "AB", "EF")
    bar.dial(0, -1, 0)
    bar.answer("Yes")
    bar.pick_from_menu("Why do I owe", "AB")
    assert bar.says("AB: down $10 AB paid EF +$25 Match 1: 3rd -$5 Old -$30")
    bar.answer("Match 1")
    assert bar.says("$5 each, on the tab 1st P3 +$10 2nd CD -$5 3rd AB -$5")


def test_standings_give_finishing_places_and_those_who_go_out_together_share_one(tower):
    tower.start(5)
    for _ in range(3):
        lose_a_round(tower)
    Scorebook(tower.table).give_notice(1)
    tower.table.forfeit(1)
    tower.menu("Standings")
    assert tower.says("P5 0 pencils P2 out, 4th P1 out, 5th")
    for seat in (2, 3):
        Scorebook(tower.table).give_notice(seat)
    tower.table.forfeit(2)
    assert tower.table.finish == [5, 4, 2, 2, 1]


def test_a_result_is_voided_once_and_stays_in_the_book(bar):
    before = bar.season
    win_a_match(bar)
    void(bar, "Match 1")
    assert (bar.tab, bar.season, bar.sirens()) == (OWED, before, True)
    bar.answer("Match 1, void")
    assert bar.says("Voided by entry 5")
    bar.do("call")
    assert bar.moment == "list: The book"


def test_a_last_pencil_that_went_to_the_wrong_name_is_put_right(tower):
    begin(tower, 2, 0, 0, 0, 1, 1, 1)
    tower.pick_from_menu("The book", "Match 1: P1 won")
    tower.do("call")
    tower.answer("P2 really won")
    assert tower.tab == {"P1": -5, "P2": 5}
    assert tower.season == {"P1": (1, 0, 3, -5), "P2": (1, 1, 2, 5)}
    assert tower.says("Match 1: P2 won Void: Match 1 Match 1, void")


def test_voiding_a_match_of_the_last_season_leaves_this_one_alone(bar):
    win_a_match(bar)
    bar.pick_from_menu("Season")
    bar.do("call")
    bar.answer("Yes")
    void(bar, "Match 1")
    assert (bar.tab, bar.season) == (OWED, {})


def test_a_void_follows_a_merge_and_never_reaches_a_names_next_holder(bar):
    pay(bar, "Another payment", "AB", "EF")
    bar.dial(0, 0, 0)
    bar.answer("Yes")
    bar.pick_from_menu("People", "EF", "Merge", "CD", "Yes")
    bar.answer("AB", "Remove", "Yes")
    bar.do("pass")
    bar.bring_forward(AB=0, EF=0)
    void(bar, "AB paid EF")
    assert bar.tab == {"AB#7": -30, "CD": 30}


def the_ante(rig):
    rig.do("call")
    rig.do("call")
    rig.dial(1, 0, 0)


def parity(rig):
    rig.do("call")
    rig.answer("Parity")


def a_new_season(rig):
    rig.pick_from_menu("Season")
    rig.do("call")
    rig.answer("Yes")


def a_renaming(rig):
    rig.pick_from_menu("People", "EF", "Rename")
    rig.dial(1, 0, 0)


def a_pencil_taken_back(rig):
    rig.do("peek", "call")


def with_a_pencil(rig):
    begin(rig, 2, 0)
    enter(rig, 1)


def with_an_ended_match(rig):
    rig.start(2)
    rig.pick_from_menu("End the match", "Yes")


GUARDED = {  # what comes first, the deed, and whether it sounds the siren
    "payment": (None, lambda rig: pay(rig, "AB paid CD", "Yes"), False),
    "ante": (None, the_ante, False),
    "parity": (None, parity, False),
    "season": (None, a_new_season, True),
    "rename": (None, a_renaming, True),
    "merge": (None, lambda rig: rig.pick_from_menu("People", "EF", "Merge", "AB", "Yes"), True),
    "remove": (None, lambda rig: rig.pick_from_menu("People", "EF", "Remove", "Yes"), True),
    "void": (win_a_match, lambda rig: void(rig, "Match 1"), True),
    "pencil": (with_a_pencil, a_pencil_taken_back, True),
    "revive": (with_an_ended_match, lambda rig: rig.pick_from_menu("Go back"), True),
}


@pytest.mark.parametrize("is_right", [True, False])
@pytest.mark.parametrize("name", GUARDED)
def test_it_needs_the_code_and_makes_an_entry(bar, name, is_right):
    def state():
        rules = vars(bar.settings.rules)
        return dict(bar.roster.accounts), rules, bar.board.steps(), bar.table.playing

    first, deed, is_loud = GUARDED[name]
    if first:
        first(bar)
    before, count = state(), bar.roster.entries
    bar.board.app.ui.bar["code"] = "212"
    bar.board.take_tones()
    deed(bar)
    assert (bar.moment, state()) == ("code: ", before)
    bar.do("keep2", "keep1", "keep2" if is_right else "keep3")
    assert (state() != before, bar.roster.entries - count) == (is_right, is_right)
    assert bar.sirens() == (is_right and is_loud)


@pytest.mark.parametrize(
    ("steps", "ante", "asks"),
    [((-1, 0, 0), 4, False), ((5, 1, 0), 10, False), ((0, 0, -1), 905, True)],
)
def test_the_antes_dial_starts_on_the_units_and_a_large_rise_asks_first(tower, steps, ante, asks):
    tower.do("call")
    tower.do("call")
    tower.dial(*steps)
    assert tower.settings.ante == (5 if asks else ante)
    if asks:
        assert tower.says("$905 each?")
        tower.answer("Yes")
        assert tower.settings.ante == ante


def at_random(rig, chance):
    """One thing that a bar does to its book."""
    table, roster, names = rig.table, rig.roster, sorted(rig.roster.accounts)
    luck, made = chance.random(), []
    if luck < 0.4 or len(names) < 2:
        if chance.random() < 0.5:
            table.settings.new_table(5)
            table.settings.seats[:2] = chance.choice((("", ""), ("A", "B"), ("B", "C")))
        table.settings.stakes = chance.choice(("tab", "tab", "cash", "fun"))
        at_once(rig.board.app, "setup.matches.start")
        rig.load("6111")
        table.piddle()
        for seat in chance.sample(range(4), 3):
            table.forfeit(seat)
        at_once(rig.board.app, "setup.matches.settle")
    elif luck < 0.7:
        payer, payee = chance.sample(names, 2)
        made = [Entry(PAYMENT, "Paid", [posting(payer, 5), posting(payee, -5)])]
    elif luck < 0.8:
        old, new = chance.choice(names), chance.choice("ABCD")
        made = [entries.move(roster, old, new)] * (old != new)
    elif luck < 0.81:
        made = [Entry(entries.SEASON, "New season")]
    else:
        wrong, voided, heirs = statements.find(
            table, chance.randint(max(1, roster.entries - 40), roster.entries)
        )
        if wrong and not voided and wrong.kind in ("tab", "cash", PAYMENT):
            made = corrections(table, wrong, heirs, chance.randrange(2) * (wrong.kind != PAYMENT))
    book.add(table, made)
    book.store_totals(table)


@pytest.mark.slow
def test_over_the_years_every_statement_adds_up_and_the_last_1000_entries_are_kept(tower):
    chance, read = random.Random(1), Disk(tower.board.home).read
    tower.wait()
    while tower.roster.entries < 1700:
        for _ in range(100):
            at_random(tower, chance)
        roster = tower.roster
        assert faults(read, Stored(read)) == []
        assert min(roster.entries, 1000) <= len(tower.titles) <= 1300
        for name, account in roster.accounts.items():
            listed = statements.statement(tower.table, name)
            assert (
                sum(n[BALANCE] for entry in listed for _, n in entry.postings) == account[BALANCE]
            )
            assert min(account[1:4]) >= 0
            assert not has_left(name) or account[BALANCE]
    before = dict(vars(tower.roster))
    Path(tower.board.home, "tab").unlink()
    assert vars(Stored(read).roster) | {"faces": before["faces"]} == before


def test_the_pages_of_the_book_count_on_and_end_with_an_earlier_versions_log(bar):
    log = "Match 3: tab cleared of AB -5,\n CD +5\nAfter match 3: AB paid CD $201\n"
    Path(bar.board.home, "log.txt").write_text(log)
    book.add(bar.table, [Entry(entries.NOTE, f"Note {n}") for n in range(7)])
    book.store_totals(bar.table)
    bar.pick_from_menu("The book", "Older", "Older")
    assert bar.says("page 3 AB paid CD $201 tab cleared of")
    bar.answer("tab cleared")
    assert bar.says("Match 3: tab cleared of AB -5, CD +5")
