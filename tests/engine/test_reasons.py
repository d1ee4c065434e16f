"""The one line that says why a play ended as it did."""

import pytest

from engine import Match, Rules
from engine.reasons import reason
from tests.engine import oracle
from tests.engine.referee import Referee
from tests.engine.table import Table

SEEDS = [*range(60), 76, 81, 85, 121, 226, 256, 389]  # the last few have the rarest endings
WAYS = {call: {"beaten", "tie"} for call in oracle.CALLS}
for call in oracle.KICKER_CALLS:
    WAYS[call] |= {"missed", "several missed"}
    if not call.startswith("10-"):
        WAYS[call] |= {"kept 2"}
WAYS["boss"] |= {"side die", "side die, past the group", "no boss", "picked up"}
WAYS[None] = {"barked"}


def said(match):
    return reason(match.outcome, lambda seat: f"seat {seat + 1}")


def test_every_reason_is_what_the_referee_finds_in_its_own_dice():
    met, replayed, pushed = set(), set(), set()
    for seed in SEEDS:
        referee = Referee(seed, short=seed % 4 == 0)
        table = Table(";".join(referee.header))
        for count, (_, line) in enumerate(referee.log, 1):
            before, replay = table.match.outcome, table.match.replay
            outcome = table.do(line).match.outcome
            assert (outcome is not before) == (count in referee.endings)
            if outcome is before:
                continue
            call, (way, words) = referee.endings[count]
            assert said(table.match) == words[0].upper() + words[1:], f"seed {seed}, at {line}"
            met.add((call, way))
            replayed |= {call} if replay else set()
            pushed |= {way} if outcome.reason == "push" else set()
    assert met >= {(call, way) for call in WAYS for way in WAYS[call]}
    in_any_direction = {(call.split()[0], way) for call, way in met if call}
    assert in_any_direction >= {
        ("monterey", "kept 1"),
        ("crew", "kept 2, and other dice make it"),
        ("sevens", "kept 2, and other dice make it"),
    }
    assert (replayed, pushed) == (set(oracle.CALLS), {"tie", "several missed"})


@pytest.mark.parametrize(
    ("hands", "words"),
    [
        ("44521 44321", "Side die 3, and seat 1 has 5"),
        ("55226 55221", "Side die 1, and seat 1 has 6"),
        ("65432 65431", "Side die 1, and seat 1 has 2"),
    ],
)
def test_only_side_dice_are_named_as_deciding(hands, words):
    assert said(Table.playing("boss", hands).do("1 stand; 1 come-up; 2 stand").match) == words


@pytest.mark.parametrize("step", [("pencil", 1), ("no-loser",)])
def test_real_dice_have_no_reason(step):
    match = Match(2, Rules(real_dice=True), hammer=0)
    match.apply(step)
    assert said(match) == ""
