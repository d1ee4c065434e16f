"""How far the work between public outputs depends on hidden dice. It does, and this bounds it.

Work is counted as lines of `engine` and `firmware` run by CPython. That leaves out the time inside
calls into C and, on the chip, garbage collection. To see the figures, run this file with `-s`.
"""

import gc
import sys
from contextlib import contextmanager
from itertools import combinations_with_replacement

import pytest

from engine import Match, move_text
from engine.bots import LEVELS, think
from firmware.config.defaults import BUILDS

pytestmark = pytest.mark.slow

# Few pips and many, one face and five, made games and misses. Tres Away makes the 4 public.
HANDS = ("41111", "46666", "44444", "41235", "41236", "46633", "43322", "45642", "43333")


@contextmanager
def counting():
    """Gives a list whose last number grows with each line. Append a 0 to begin another count."""
    counts = [0]

    def line(frame, event, _):
        counts[-1] += event == "line"
        return line

    def call(frame, *_):
        ours = frame.f_globals.get("__name__", "").startswith(("engine", "firmware"))
        return line if ours else None

    before = sys.gettrace()
    gc.disable()  # or the closing of an earlier tower's flows would be counted
    sys.settrace(call)
    try:
        yield counts
    finally:
        sys.settrace(before)
        gc.enable()


def spread(runs):
    """The most by which two runs differ in any one count. All must have as many counts."""
    return max(max(counts) - min(counts) for counts in zip(*runs, strict=True))


# Each scene sets the table, yields, and then does what is counted.


def calling_blind(rig, hand):
    rig.start(3)
    yield
    rig.deal(f"{hand} {hand} {hand}")
    rig.play("call 10-3 low", "refuse")


def peeking_at_a_call(rig, hand):
    rig.deal(f"{hand} {hand}")
    yield
    rig.peek(300)
    rig.board.down("peek")
    rig.do("keep1", "keep1", "keep2", "keep3", "keep4", "keep4")
    rig.board.up("peek")
    rig.board.run(300)


def peeking_as_the_boss(rig, hand):
    rig.deal("66521 55321")
    rig.play("call boss", "accept")
    yield
    rig.play("roll .." + hand[2:])
    rig.peek()
    rig.board.run(300)


def choosing_in_tres_away(rig, hand):
    rig.deal(f"{hand} {hand}")
    rig.play("call tres", "accept")
    yield
    rig.peek()
    rig.do("keep2", "keep2")
    rig.play("put 1")


def with_the_coach(rig, hand):
    rig.set(coach=True)
    rig.deal(f"{hand} {hand}")
    yield
    rig.play("call tres", "accept")
    rig.peek()
    rig.play("put 1")


def work_between_frames(rig, scene, hand):
    script = scene(rig, hand)
    next(script)
    with counting() as counts:
        rig.board.chip.on_frame = lambda *_: counts.append(0)
        next(script, None)
    return counts


@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.parametrize(
    ("scene", "with_a_screen", "without"),
    [
        (calling_blind, 0, 0),
        (peeking_at_a_call, 400, 1200),
        (peeking_as_the_boss, 400, 800),
        (choosing_in_tres_away, 400, 800),
        (with_the_coach, 400, 800),
    ],
)
@pytest.mark.long_naps
def test_the_work_between_two_frames_varies_within_a_bound(
    new_rig, build, scene, with_a_screen, without
):
    list(scene(new_rig(build), HANDS[0]))  # imports are not counted
    runs = [work_between_frames(new_rig(build), scene, hand) for hand in HANDS]
    print(f"\n{scene.__name__} on {build}: {spread(runs)} lines between hands")
    assert len(runs[0]) > 20
    assert min(map(sum, runs)) > 10_000
    assert spread(runs) <= (without if build == "bare" else with_a_screen)


def view_after(moves, hand):
    """The view of the seat that is up at a table of eight. Each hidden hand is this one."""
    boss = "call boss" in moves
    match = Match(8, hammer=0)
    match.deal([(6, 6, 5, 2, 1)] + [(5, 5, 3, 2, 1)] * 7 if boss else [hand] * 8)
    for text in moves:
        move = {move_text(move): move for move in match.legal()}[text]
        match.play(match.turn, move, hand[: text.count("?")])
    return match.view(match.turn)


def work_of_each_slice(level, view):
    with counting() as counts:
        for _ in think(level, view):
            counts.append(0)
    return counts


@pytest.mark.parametrize(
    "moves",
    [(), ("call 10-3 low",), ("call boss", "accept", "roll ..???"), ("call tres", "accept")],
    ids=["call", "refusal", "boss choice", "tres away"],
)
def test_a_bot_thinks_in_as_many_slices_whatever_it_holds_and_within_a_bound(moves):
    views = [view_after(moves, hand) for hand in combinations_with_replacement(range(1, 7), 5)]
    for level in LEVELS:
        work_of_each_slice(level, views[0])
        runs = [work_of_each_slice(level, view) for view in views]
        totals = sorted(map(sum, runs))
        print(f"\n{level}: {totals[0]} to {totals[-1]} lines, {spread(runs)} within one slice")
        assert totals[0] > 0
        assert spread(runs) <= 300
