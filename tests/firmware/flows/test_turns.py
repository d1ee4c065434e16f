"""Each kind of turn, through the buttons, on each build."""

import pytest

from engine import Rules, call_name, moves
from engine.calls import CALLS

pytestmark = pytest.mark.long_naps


def test_four_players_start_in_one_press_and_any_table_in_four(new_rig):
    for players, presses in ((4, 1), (2, 3), (7, 4), (8, 4)):
        rig = new_rig()
        rig.seat(players)
        assert (rig.wait(), rig.match.players, rig.presses) == ("piddle", players, presses)


def test_the_table_holds_two_to_eight(rig):
    rig.do("keep3", "keep3")
    assert rig.settings.players == 2
    rig.do("keep3")
    assert rig.settings.players == 8


def test_a_tied_piddle_is_rolled_again(rig):
    rig.seat(3)
    rig.load("662")
    rig.do("roll")
    assert (rig.moment, rig.match.seats) == ("piddle", [0, 1])
    rig.load("35")
    rig.do("roll")
    assert (rig.moment, rig.match.hammer) == ("result", 1)


@pytest.mark.parametrize("call", CALLS, ids=call_name)
def test_any_call_takes_at_most_five_presses(rig, call):
    rig.deal("13624 23556")
    before = rig.presses
    rig.move(moves.CALL | call)
    assert rig.match.view().call == call
    assert rig.presses - before <= 5


def test_call_needs_a_game(rig):
    rig.deal("13624 23556")
    rig.press("call")
    assert rig.says("choose a game")
    assert rig.match.view().call == -1


def test_a_bark_takes_a_hold(rig):
    rig.deal("13624 23556 44261")
    rig.press("pass")
    assert rig.says("hold PASS")
    assert rig.match.next == "move"
    rig.play("bark")
    assert (rig.match.hammer, rig.match.pencils) == (1, [0, 0, 0])
    assert rig.says("bark")


def test_the_second_call_skips_the_refused_game_and_allows_no_bark(rig):
    rig.deal("16254 56333 34341")
    rig.play("call sevens low", "refuse", "refuse")
    rig.board.down("pass")
    assert rig.says("too late to bark")
    rig.board.run(1000)
    rig.board.up("pass")
    rig.do("keep3", "keep3", "call")
    assert call_name(rig.match.view().call) == "Pairs High"


def test_a_forced_roll_is_one_press_and_the_kicker_rolls_whole(rig):
    rig.deal("13624 23556 44261")
    rig.play("call 10-3 high", "accept")
    assert rig.pick == 0b00111
    rig.press("pass")
    assert rig.says("worst hand must roll")
    rig.load("63")
    rig.do("roll")
    assert rig.match.view().table[0] == (1, 3, 6, 6, 3)


def test_a_kicker_die_cannot_be_kept(rig):
    rig.deal("12364 45666")
    rig.play("call crew high", "accept")
    rig.press("keep4")
    assert rig.pick == 0b00111
    assert rig.says("kicker rolls whole")


def test_a_die_brings_its_partner_and_kept_dice_stay_kept(rig):
    rig.deal("15262 12366")
    rig.play("call crew high", "accept")
    for key, keep in (("keep1", 0b00101), ("keep4", 0b01010), ("keep2", 0), ("keep5", 0b10001)):
        rig.press(key)
        assert rig.pick == keep
    rig.load("456")
    rig.do("roll")
    rig.press("keep1")
    assert rig.pick == 0b10001
    assert rig.says("kept dice stay kept")


def test_lone_keep_offers_the_start_first_then_the_lone_die(rig):
    rig.set(rules=Rules(lone_keep=True))
    rig.deal("34116 23466")
    rig.play("call monterey high", "accept")
    rig.press("keep1")
    assert rig.pick == 0b00011
    rig.press("keep2")
    assert rig.pick == 0b00001


def test_taking_a_tie_leads_to_a_replay_and_a_pencil(rig):
    rig.deal("13624 23556 44261")
    rig.play("call 10-3 high", "accept", "roll ...63", "roll ...11", "roll ...45", "stand")
    assert rig.says("tie")
    rig.deal("11112 14566")
    rig.play("roll 66666", "roll 11111")
    assert rig.match.pencils == [1, 0, 0]
    assert rig.says("P1 loses")
    assert rig.says("No three dice total 10")


def test_razzle_lights_what_counts_and_lets_any_keep_be_chosen(rig):
    rig.deal("14425 66611")
    rig.play("call razzle", "accept")
    assert rig.pick == 0b00111
    rig.do("keep4", "keep5", "roll")
    assert rig.says("roll at least one die")
    rig.play("roll .55..")
    assert rig.match.view().table[0] == (1, 5, 5, 2, 5)


def test_the_boss_keeps_enough_and_can_lose(rig):
    rig.deal("66521 66321 44123")
    rig.play("call boss", "accept")
    assert rig.pick == 0b00111
    rig.do("keep3", "roll")
    assert rig.says("must beat every hand")
    rig.play("roll ...32", "come-up", "roll ..655", "roll ..412")
    assert rig.match.pencils == [1, 0, 0]


def test_one_long_pass_stands_the_boss_but_does_not_pick_em_up(rig):
    rig.deal("66521 66321")
    rig.play("call boss", "accept")
    rig.press("pass", 5000)
    assert rig.wait() == "boss choice"
    rig.play("pick-up")
    assert rig.says("no loser")


def test_tres_away(rig):
    rig.deal("64352 33516")
    rig.play("call tres", "accept")
    rig.press("roll")
    assert rig.says("put out a die first")
    rig.do("call")
    assert rig.match.view().table[0] == (0, 0, 3, 0, 0), "the lowest die is preselected"
    rig.do("keep4", "keep2", "call")
    assert rig.match.view().table[1] == (0, 3, 0, 0, 0), "with one to put out, a choice replaces"
    rig.do("keep5", "roll")
    assert rig.says("dice are chosen")
    rig.do("keep5", "keep3")
    assert rig.says("stay out")
    rig.play("roll 11.11", "put 1 2 4 5", "put 1 3 4 5")
    assert rig.match.pencils == [0, 1]


def lose_a_round(rig):
    """The first seat that is still in loses."""
    rig.deal(" ".join(["66666"] + ["33333"] * (len(rig.match.seats) - 1)))
    rig.play("call tres", "accept", *["put 1 2 3 4 5"] * len(rig.match.seats))


def win_a_match(rig, players=2):
    """From the seating prompt to the winner's. The last seat wins."""
    rig.start(players)
    while rig.match.winner is None:
        lose_a_round(rig)
    rig.do("roll")


def test_three_pencils_the_winner_and_a_rematch_in_one_press(rig):
    rig.start(2)
    for _ in range(3):
        lose_a_round(rig)
    assert rig.says("out")
    rig.do("roll")
    assert rig.says("P2 wins!")
    assert rig.tab == {"P1": -5, "P2": 5}
    rig.do("roll")
    assert (rig.moment, rig.match.pencils) == ("piddle", [0, 0])


def test_the_quick_pace_rolls_forced_moves(rig):
    rig.set(quick=True)
    rig.deal("13624 23556")
    rig.load("66")
    rig.play("call 10-3 high", "accept")
    rig.board.run(2000)
    assert rig.match.view().table[0] == (1, 3, 6, 6, 6)


def test_the_quick_pace_leaves_choices_to_the_player(rig):
    rig.set(quick=True)
    rig.deal("14425 66611")
    rig.play("call razzle", "accept")
    rig.board.run(20_000)
    assert rig.match.view().rolls == [2, 2]


def test_before_a_roll_the_tower_says_who_is_up_and_what_they_need(new_rig):
    rig = new_rig("bare")
    rig.patient = True
    rig.deal("13624 23556 44261")
    rig.play("call 10-3 high")
    rig.press("call")
    shown = " ".join(rig.tower(8000))
    assert shown.startswith("10-3↑ P2 [⚁][⚂][⚄]⚄⚅ P3 ")
    assert shown.endswith("P1 BEAT 7 [⚀][⚂][⚅]⚁⚃")


def test_a_tower_whose_screen_fails_goes_on_as_bare(tower):
    tower.deal("13624 23556")
    tower.board.chip.display.plugged_in = False
    tower.do("keep1", "keep1")
    assert "10-3↑" in tower.tower(3000)
    tower.press("call")
    tower.wait()
    assert tower.says("CALL =YES")
