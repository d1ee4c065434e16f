"""A move can be taken back for as long as it has shown nobody anything new."""

import random
from collections import Counter

from engine import moves
from firmware.game.rewind import rewind
from host_tools.mock.demo import at_once
from tests.firmware.storage.test_resume import state


def test_a_wrong_call_can_be_taken_back_even_after_a_cut(rig):
    rig.deal("13624 23556 44261")
    before = state(rig)
    rig.play("call boss")
    rig.cut_power()
    rig.do("roll")
    rig.pick_from_menu("Take back")
    assert (rig.moment, state(rig)) == ("call", before)
    rig.cut_power()
    rig.do("roll")
    assert state(rig) == before


def test_not_once_the_next_player_has_looked_or_the_dice_are_open_or_rolled(tower):
    tower.deal("13624 23556 44261")
    for act in (
        lambda: (tower.play("call 10-3 high"), tower.peek()),
        lambda: tower.play("accept"),
        lambda: tower.play("roll ...11"),
    ):
        act()
        assert not tower.menu("Take back")
        tower.do("pass")


def dice_known(match):
    """For each seat and for the table: every face that it can see, by owner and place."""
    views = [match.view(seat) for seat in [None, *range(match.players)]]
    ended = [match.outcome.table] if match.outcome and match.next != "move" else []
    return [
        {
            (seat, place, face)
            for table in [view.table, *ended]
            for seat, hand in enumerate(table)
            for place, face in enumerate(hand)
            if face
        }
        for view in views
    ]


def test_taking_back_gains_no_information_and_no_reroll(tower):
    table, chance, kinds = tower.board.app.table, random.Random(1), Counter()
    thrown, roll = [], table.roll

    def counted(count):
        thrown.extend(faces := roll(count))
        return faces

    table.roll = counted
    for players in (2, 3, 4, 2, 3, 5):
        table.settings.players = players
        at_once(tower.board.app, "setup.matches.start")
        while (match := tower.match).next != "over":
            if match.next != "move":
                table.piddle() if match.next == "piddle" else table.deal()
                assert not table.may_take_back
                continue
            before, known, dice = state(tower), dice_known(match), len(thrown)
            by_kind = {
                move & moves.KIND if move < moves.BARK else move: 0 for move in match.legal()
            }
            kind = chance.choice(sorted(by_kind))
            move = chance.choice([m for m in match.legal() if kind in (m, m & moves.KIND)])
            table.move(move)
            if match.turn is not None and chance.random() < 0.1:
                table.look(match.turn, True)
                assert not table.may_take_back
            if table.may_take_back and chance.random() < 0.3:
                kinds[kind] += 1
                assert len(thrown) == dice
                assert all(now <= was for now, was in zip(dice_known(match), known, strict=True))
                list(rewind(table))
                assert (state(tower), len(thrown)) == (before, dice)
                assert not table.may_take_back  # one move, never a chain of them
    assert {moves.CALL, moves.BARK, moves.REFUSE, moves.STAND} <= set(kinds)
