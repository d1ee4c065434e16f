"""The menu, the house rules and the seats."""

import copy

import pytest

from firmware.config.defaults import defaults
from host_tools.mock.player import PROMPTS
from tests.firmware.flows.test_real_dice import begin
from tests.firmware.flows.test_turns import lose_a_round, win_a_match

pytestmark = pytest.mark.long_naps


def at_the_bottom(rig):
    rig.deal("14425 66611")
    rig.play("call razzle", "accept")


def in_a_refusal(rig):
    rig.deal("13624 23556")
    rig.play("call boss")


def at_the_boss_choice(rig):
    rig.deal("66521 66321")
    rig.play("call boss", "accept", "stand")


def in_tres_away(rig):
    rig.deal("64352 33516")
    rig.play("call tres", "accept")
    rig.press("keep3")


def with_a_leaver(rig):
    rig.deal("13624 23556 44261")
    rig.pick_from_menu("Leave", "P3", "Yes")


def at_the_last_pencil(rig):
    begin(rig, 2, 0, 1, 1)
    rig.do("keep2", "call")


def seating_a_known_table(rig):
    win_a_match(rig)
    rig.do("pass")


def over_a_result_that_is_not_saved(rig):
    rig.start(2)
    disk = rig.table.save.disk
    disk.patch = lambda name, *rest: "book" not in name and type(disk).patch(disk, name, *rest)
    disk.unsaved.add("the book")
    while rig.match.winner is None:
        lose_a_round(rig)
    rig.do("roll")
    rig.do("roll")


def with_a_first_time_card(rig):
    rig.set(explain=True)
    rig.seat(2)
    rig.load("61")
    rig.wait()
    rig.press("roll")
    while rig.moment != "explaining":
        rig.board.run(100)


def in_the_idle_show(rig):
    rig.board.run(61_000)


WAYS = {
    "seating": lambda rig: None,
    "seating, known": seating_a_known_table,
    "same people": lambda rig: (seating_a_known_table(rig), rig.cut_power()),
    "unsaved": over_a_result_that_is_not_saved,
    "piddle": lambda rig: rig.seat(3),
    "result": lambda rig: rig.start(3),
    "call": lambda rig: (rig.deal("13624 23556"), rig.press("keep2")),
    "refusal": in_a_refusal,
    "roll": at_the_bottom,
    "boss choice": at_the_boss_choice,
    "tres": in_tres_away,
    "winner": win_a_match,
    "resume": lambda rig: (rig.start(2), rig.cut_power()),
    "leaving": with_a_leaver,
    "real dice": lambda rig: (begin(rig, 6, 0), rig.press("keep1")),
    "last pencil": at_the_last_pencil,
    "explaining": with_a_first_time_card,
    "list: Seats": lambda rig: rig.do("pass"),
    "list: House rules": lambda rig: rig.do("call"),
    "dial: The ante": lambda rig: (rig.do("call"), rig.do("call")),
    "text: How to play": lambda rig: rig.do("keep5"),
    "text: The tab": lambda rig: (win_a_match(rig), rig.do("call")),
}


def state(rig):
    settings = vars(rig.settings), vars(rig.roster)
    return copy.deepcopy(settings), rig.board.steps()


def test_no_prompt_is_left_out():
    assert set(PROMPTS) <= set(WAYS)


@pytest.mark.slow
@pytest.mark.parametrize("way", WAYS)
def test_the_menu_opens_from_every_prompt_and_undoes_its_presses(rig, way):
    board = rig.board
    WAYS[way](rig)
    for first, second in (("keep1", "keep5"), ("keep5", "keep1")):
        for gap_ms in (0, 20, 120, 400, 900):
            while rig.moment not in (*PROMPTS, way) and ":" not in rig.moment:
                board.run(100)
            board.run(600)
            moment, pick, before = rig.moment, rig.pick, state(rig)
            board.down(first)
            board.run(gap_ms)
            rig.press(second, 2200)
            board.up(first)
            assert rig.moment == "list: Menu", (first, gap_ms)
            board.run(600)
            rig.press("pass")
            board.run(600)
            assert state(rig) == before, (first, gap_ms)
            if moment in PROMPTS and moment not in ("leaving", "last pencil", "unsaved"):
                assert (rig.moment, rig.pick) == (moment, pick)


def test_the_menu_opens_from_the_idle_show(rig):
    in_the_idle_show(rig)
    rig.open_menu()
    assert (rig.moment, rig.settings.players) == ("list: Menu", 4)


def dial_the_ante(rig):
    rig.do("call")
    rig.do("call")
    rig.do("keep1", "call", "call", "call")


def dial_initials(rig):
    rig.do("pass")
    rig.do("call")
    rig.do("call")
    rig.do("keep1", "call", "call", "call")


CHANGES = {
    "players": lambda rig: rig.do("keep1"),
    "stakes": lambda rig: rig.do("keep2"),
    "bots": lambda rig: rig.do("keep4"),
    "ante": dial_the_ante,
    "initials": dial_initials,
    "order": lambda rig: [rig.do("pass"), *map(rig.choose_label, ("3", "Change", "4"))],
    **{
        rule: lambda rig, rule=rule: (rig.do("call"), rig.choose_label(rule))
        for rule in ("Parity", "Lone keep", "Early tie", "Coach", "First time")
    },
    **{item: lambda rig, item=item: rig.menu(item) for item in ("Brightness", "Sound", "Pace")},
}


@pytest.mark.parametrize("change", CHANGES)
def test_whatever_is_shown_as_set_survives_a_cut(tower, change):
    if change == "order":  # a number keeps its place
        tower.wait()
        tower.name_seats("", "", "C", "D")
    before = state(tower)
    CHANGES[change](tower)
    changed = state(tower)
    tower.cut_power()
    assert before != changed == state(tower)


def test_a_brightness_that_the_budget_holds_down_says_so(new_rig):
    rig = new_rig()
    labels = []
    for _ in range(5):
        rig.menu("Brightness")
        labels.append((rig.settings.brightness + 1, rig.says("power limit")))
    assert labels == [(4, True), (5, True), (1, False), (2, False), (3, False)]


def test_a_dimmed_tower_does_not_claim_its_usual_brightness(tower):
    for _ in range(3):
        tower.cut_power()
    tower.wait()
    tower.open_menu()
    assert tower.says("Brightness 1 (power?)")


def test_the_owners_name_currency_and_ante_are_used_and_it_never_sleeps(new_rig):
    config = defaults()
    config["bar"] |= {"name": "THE SWAN", "currency": "£", "ante": 2, "sleep_minutes": 0}
    rig = new_rig(config=config)
    rig.board.chip.least_nap_ms = 100
    rig.wait()
    assert rig.says("£2 each, on the tab")
    rig.board.run(20 * 60_000)
    assert "SWAN" in rig.tower(15_000)


def test_opening_the_menu_undoes_what_its_presses_toggled(rig):
    rig.deal("14425 66611")
    rig.play("call razzle", "accept")
    rig.press("keep2")
    before = rig.pick
    rig.open_menu()
    assert rig.says("How to play")
    rig.do("pass")
    assert (rig.moment, rig.pick) == ("roll", before)


def test_a_menu_left_open_closes_by_itself(rig):
    rig.start(2)
    rig.open_menu()
    rig.board.run(46_000)
    assert rig.moment == "result"


def test_house_rules_and_initials_reach_the_match(rig):
    rig.do("call")
    rig.choose(0)
    rig.do("keep5", "call", "keep1", "keep1", "call", "call")
    rig.answer("Yes, from $5")
    for place in (1, 1, 2, 3):
        rig.choose(place)
    rig.do("pass")
    rig.do("pass")
    rig.choose(1)
    rig.choose(0)
    rig.do("keep1", "call", "keep5", "call", "call")
    rig.do("pass")
    rig.start(3)
    rules = rig.match.rules
    assert (rules.ante, rules.parity, rules.lone_keep, rules.early_tie) == (24, "rebuy", True, True)
    rig.deal("13624 23556 44261")
    rig.play("call boss")
    assert rig.says("AZ")


def test_standings_the_last_round_and_the_rules_of_this_game(tower):
    tower.start(3)
    lose_a_round(tower)
    tower.deal("13624 23556 44261")
    tower.play("call crew low")
    tower.open_menu()
    tower.choose_label("Standings")
    assert tower.says("Pot $15 P1 ~ 1 pencil P2 0 pencils")
    tower.do("pass")
    tower.choose_label("How to play")
    assert tower.says("1-2-3 or 4-5-6")
    tower.do("pass")
    tower.menu("Last round")
    tower.board.run(5000)
    assert tower.says("Total 30; P2's 0 is lower")


def test_sound_can_be_turned_off(tower):
    tower.open_menu()
    tower.choose_label("Sound")
    tower.do("pass")
    tower.board.take_tones()
    tower.start(2)
    assert tower.board.take_tones() == []
