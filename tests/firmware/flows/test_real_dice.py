"""A table that rolls its own cups, and tells the tower who lost."""

from pathlib import Path

import pytest

from firmware.storage.records import file_name
from host_tools.game.records.stored import as_text

pytestmark = pytest.mark.long_naps


def enter(rig, *seats):
    for seat in seats:
        rig.wait()
        rig.pencil(seat)
    rig.wait()


def begin(rig, players, *seats):
    """The first of the seats takes the Hammer."""
    rig.settings.real_dice, rig.settings.players = True, players
    rig.table.store()
    rig.do("roll")
    enter(rig, *seats)


def undo(rig):
    rig.do("peek", "call")


def test_a_whole_match_goes_on_the_tab_and_into_a_record(rig):
    rig.set(parity="ante")
    begin(rig, 2, 1)
    assert rig.says("Who lost?")
    before = rig.presses
    enter(rig, None, 0, 1, 1, 0, 1)
    assert rig.presses - before == 2 * 6 + 1
    assert (rig.moment, rig.tab) == ("winner", {"P1": 10, "P2": -10})
    assert rig.season == {"P1": (1, 1, 2, 10), "P2": (1, 0, 3, -10)}
    record = as_text((Path(rig.board.home) / file_name(1)).read_bytes(), [])
    assert ", ".join(record.text.splitlines()[2:]) == (
        "players 2, rule parity ante, rule real-dice on, hammer 2, no-loser, "
        "pencil 1, pencil 2, pencil 2, pencil 1, pencil 2"
    )


def test_one_row_switches_it_on_and_the_start_screen_says_so(tower):
    tower.wait()
    assert not tower.says("Real dice")
    tower.do("call")
    tower.choose_label("Real dice")
    tower.do("pass")
    tower.cut_power()
    tower.wait()
    assert tower.says("Real dice: roll your own cups")
    tower.do("roll")
    assert tower.says("Who has the Hammer?")


def test_bots_cannot_play(tower):
    tower.do("keep4")
    tower.set(real_dice=True)
    tower.do("roll")
    assert tower.says("Bots cannot roll real dice")
    assert not tower.table.playing
    tower.do("keep4")
    tower.do("keep4")
    assert tower.says("Bots cannot roll real dice")
    tower.do("roll")
    assert tower.table.people() == [0, 1, 2, 3]


def test_seats_six_to_eight_share_a_keep_until_one_is_out(tower):
    begin(tower, 8, 7, 0, 5, 0, 0)
    assert (tower.match.pencils, tower.match.hammer) == ([3, 0, 0, 0, 0, 1, 0, 0], 1)
    assert tower.says("1: P6 |")
    tower.do("keep1", "call")
    assert tower.match.pencils[5] == 2


def test_nothing_but_call_enters_a_pick(tower):
    begin(tower, 3, 0)
    for buttons in (("call",), ("keep4", "call"), ("keep2", "roll", "pass"), ("pass", "pass")):
        tower.do(*buttons)
        assert (tower.table.progress, tower.pick) == (1, 0)


def test_slips_are_taken_back_one_by_one_and_through_a_power_cut(tower):
    tower.set(parity="rebuy")
    begin(tower, 2, 0, 0, 0, 1, None, 1)
    assert (tower.match.pencils, tower.match.pot) == ([0, 0], 20)
    undo(tower)
    tower.cut_power()
    tower.do("roll")
    assert (tower.match.pencils, tower.match.pot, tower.match.hammer) == ([2, 1], 10, 0)
    tower.pick_from_menu("Take back")
    assert (tower.match.pencils, tower.match.hammer) == ([2, 1], 1)
    assert tower.titles == ["Pencil undone"]
    for _ in range(4):
        undo(tower)
    assert tower.says("Who has the Hammer?")
    assert not tower.table.may_take_back


def test_the_winning_pencil_is_confirmed_before_it_goes_on_the_tab(tower):
    begin(tower, 2, 0, 1, 1)
    tower.do("keep2", "call")
    assert tower.says("P1 wins?")
    tower.do("call")
    tower.do("pass")
    assert (tower.match.pencils, tower.tab) == ([0, 2], {})
    enter(tower, 1)
    tower.cut_power()
    assert (tower.wait(), tower.tab) == ("winner", {"P1": 5, "P2": -5})
    assert not tower.table.may_take_back


def test_a_long_match_is_archived_and_resumed(tower):
    begin(tower, 3, 0)
    for _ in range(100):
        tower.table.make_room()
        tower.table.tell(("no-loser",))
    assert tower.board.app.save.archived
    tower.cut_power()
    tower.do("roll")
    undo(tower)
    assert (tower.table.progress, tower.match.hammer) == (100, 0)


def test_a_leaver_forfeits_at_once_and_no_bot_is_offered(tower):
    begin(tower, 3, 1, 1)
    assert not tower.menu("Last round")
    tower.pick_from_menu("Leave", "P2")
    assert not tower.says("bot")
    tower.choose_label("Yes")
    tower.cut_power()
    tower.do("roll")
    tower.do("roll")
    assert (tower.match.pencils, tower.match.hammer, tower.match.pot) == ([0, 3, 0], 2, 15)
    assert not tower.table.may_take_back


def test_the_last_one_left_gets_no_rematch_against_a_bot(tower):
    begin(tower, 2, 0)
    tower.pick_from_menu("Leave", "P2", "Yes")
    tower.do("roll")
    assert (tower.moment, tower.tab) == ("winner", {"P1": 5, "P2": -5})
    tower.do("roll")
    assert tower.says("Real dice: no bots")


def test_whoever_went_home_is_not_seated_again_when_the_bot_is_sent_away(tower):
    tower.wait()
    tower.name_seats("AB", "CD")
    begin(tower, 2, 0)
    tower.pick_from_menu("Leave", "CD", "Yes")
    tower.do("roll")
    tower.do("roll")
    tower.do("keep4")
    assert tower.seated == ["AB", "P2"]


def test_someone_who_leaves_before_the_piddle_cannot_take_the_hammer(tower):
    begin(tower, 3)
    tower.pick_from_menu("Leave", "P2", "Yes")
    tower.do("roll")
    assert not tower.says("P2")
    tower.do("keep2", "call")
    assert tower.match.hammer is None


def test_an_entry_can_still_be_undone_after_the_match_was_ended_and_gone_back_to(tower):
    begin(tower, 3, 0, 1)
    tower.pick_from_menu("End the match", "Yes")
    tower.pick_from_menu("Go back")
    undo(tower)
    assert tower.match.pencils == [0, 0, 0]
