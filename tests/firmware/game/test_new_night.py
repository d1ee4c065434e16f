"""Nobody pays for a match that they did not play, or twice for one that they did."""

import pytest

from firmware.config.defaults import defaults
from firmware.drivers.disk import Disk
from firmware.game import entries
from firmware.game.scorebook import Scorebook
from host_tools.mock.demo import at_once
from tests.firmware.flows.test_turns import lose_a_round, win_a_match
from tests.firmware.game.test_regulars import OWED, at_the_bar, crowd, pay

pytestmark = pytest.mark.long_naps


def unplug(rig):
    rig.board.app.health.steady()
    rig.cut_power()


def leave_alone(rig):
    rig.board.chip.least_nap_ms = 200
    rig.board.run(16 * 60_000)
    rig.board.chip.least_nap_ms = 16
    rig.press("roll", 250)


def finish(rig):
    rig.wait()
    rig.load("6" + "1" * (rig.match.players - 1))
    rig.do("roll")
    while rig.match.winner is None:
        lose_a_round(rig)
    rig.do("roll")


@pytest.mark.parametrize("seen_ms", [0, 6000])
@pytest.mark.parametrize(("night", "sleep"), [(unplug, 15), (leave_alone, 15), (leave_alone, 0)])
def test_strangers_who_only_press_roll_never_play_for_last_nights_people(
    new_rig, night, sleep, seen_ms
):
    config = defaults("matrix")
    config["bar"]["sleep_minutes"] = sleep
    rig = at_the_bar(new_rig(config=config))
    rig.set(ante=10, parity="rebuy")
    win_a_match(rig)
    before = rig.tab
    rig.board.run(seen_ms)
    night(rig)
    while rig.wait() != "same people":
        assert rig.moment in ("result", "winner")
        rig.do("roll")
    assert rig.says("Same people? AB CD $10 each, on the tab")
    presses = rig.presses
    rig.do("roll")
    rig.do("roll")
    assert (rig.moment, rig.presses - presses, rig.match.rules.parity) == ("piddle", 2, "off")
    finish(rig)
    assert rig.tab == before | {"P1": -5, "P2": -5, "P3": -5, "P4": 15}


def test_the_same_people_say_so_once_and_keep_their_tab(tower):
    win_a_match(tower)
    tower.do("pass")
    unplug(tower)
    tower.do("call")
    tower.do("roll")
    finish(tower)
    tower.do("roll")
    assert (tower.moment, tower.tab) == ("piddle", {"P1": -10, "P2": 10})


def test_what_a_guest_left_stays_visible_and_can_be_paid_or_given_to_a_name(new_rig):
    rig = at_the_bar(new_rig("matrix"))
    rig.do("peek")
    win_a_match(rig, 3)
    presses = rig.presses
    for button in ("pass", "peek", "roll"):
        rig.do(button)
    assert (rig.moment, rig.presses - presses) == ("piddle", 3)
    finish(rig)
    left = {"P1#1": -5, "P2#1": -5, "P3#1": 10}
    assert rig.tab == OWED | left | {"P1": -5, "P2": -5, "P3": -5, "P4": 15}
    pay(rig, "P1#1 paid P3#1", "Yes")
    rig.pick_from_menu("People", "P2#1", "Merge", "AB", "Yes")
    assert [rig.roster.balance(name) for name in ("AB", *left)] == [-35, 0, 0, 5]
    assert "P1#1" not in rig.roster.accounts


def test_someone_new_on_a_guests_seat_does_not_inherit_the_debt(tower):
    win_a_match(tower)
    tower.do("pass")
    tower.do("pass")
    tower.answer("1: P1", "Someone else", "Someone new")
    tower.do("pass")
    win_a_match(tower)
    assert tower.tab == {"P1#1": -5, "P1": -5, "P2": 10}


def test_guests_can_never_fill_the_book(tower):
    tower.wait()
    tower.bring_forward(**crowd(48))
    for _ in range(12):
        tower.settings.new_table(5)
        tower.settings.players = 8
        at_once(tower.board.app, "setup.matches.start")
        tower.load("61111111")
        tower.table.piddle()
        for seat in range(7):
            tower.table.forfeit(seat)
        at_once(tower.board.app, "setup.matches.settle")
        assert len(tower.roster.accounts) <= entries._MOST_ACCOUNTS + 9
    assert (sum(tower.tab.values()), tower.tab["P8#11"], tower.tab["P8"]) == (0, 35, 35)


@pytest.mark.parametrize("night", [unplug, leave_alone])
def test_a_match_that_is_found_unfinished_can_be_ended_without_the_code(new_rig, night):
    rig = at_the_bar(new_rig("matrix"))
    rig.start(2)
    lose_a_round(rig)
    night(rig)
    rig.board.app.ui.bar["code"] = "123"
    rig.wait()
    assert rig.says("Resume? AB CD $5 each, on the tab")
    rig.do("pass")
    rig.answer("Yes")
    assert (rig.moment, rig.sirens(), rig.tab) == ("same people", True, OWED)
    rig.pick_from_menu("The book", "Match ended")
    assert rig.says("Pencils: AB 1, CD 0")


def test_if_everyone_has_gone_home_roll_stakes_nobody(tower):
    tower.wait()
    tower.name_seats("AB", "CD")
    tower.start(2)
    Scorebook(tower.table).hand_over(0, 1)
    Scorebook(tower.table).hand_over(1, 1)
    tower.table.forfeit(0)
    tower.menu("Standings")
    while tower.wait() != "winner":
        tower.do("pass")
    tower.do("roll")
    assert (tower.moment, tower.seated) == ("seating", ["@", "P2"])


@pytest.mark.parametrize("players", [2, 3])
def test_someone_who_stays_after_all_has_a_seat_though_the_match_was_ended_meanwhile(
    tower, players
):
    tower.start(players)
    before = tower.seated
    tower.pick_from_menu("Leave", "P2", "A bot plays on")
    tower.pick_from_menu("End the match", "Yes")
    tower.pick_from_menu("Go back")
    tower.pick_from_menu("Stay after all", "P2")
    assert tower.seated == before


@pytest.mark.parametrize(
    ("presses", "start", "end", "tab", "season"),
    [
        (0, "$5 each, on the tab", "On the tab", {"P1": -5, "P2": 5}, (1, 1, 0, 5)),
        (1, "$5 each, in cash", "In cash", {}, (1, 1, 0, 5)),
        (2, "Just for fun", "it does not count", {}, None),
    ],
)
def test_a_table_says_once_what_it_plays_for(tower, presses, start, end, tab, season):
    tower.do(*["keep2"] * presses)
    assert tower.says(start)
    tower.start(2)
    unplug(tower)
    tower.do("roll")
    while tower.match.winner is None:
        lose_a_round(tower)
    tower.do("roll")
    assert tower.says(end)
    assert (tower.tab, tower.season.get("P2")) == (tab, season)
    tower.do("roll")
    finish(tower)
    assert tower.tab == {name: 2 * owed for name, owed in tab.items()}


def test_no_match_starts_over_a_result_that_is_not_stored_unless_the_table_agrees(
    tower, monkeypatch
):
    tower.start(2)
    create = Disk.create

    def failing(disk, name, *mode):
        if name.startswith("book"):
            raise OSError(28)
        return create(disk, name, *mode)

    with monkeypatch.context() as patch:
        patch.setattr(Disk, "create", failing)
        tower.table.save.disk.close("book/1")
        while tower.match.winner is None:
            lose_a_round(tower)
        tower.do("roll")
        tower.board.run(12_000)
        assert tower.says("Tab not saved")
        for _ in range(3):
            tower.do("roll")
        assert (tower.moment, tower.says("last result is not saved")) == ("unsaved", True)
    unplug(tower)
    assert (tower.wait(), tower.tab) == ("result", {"P1": -5, "P2": 5})
