"""What must hold at every step of any match."""

import copy
import os
import pickle
import subprocess
from pathlib import Path

import pytest

from engine import IllegalMove
from engine.dice import ALL, SIZE, rolled
from engine.moves import thrown
from tests.engine import random_match
from tests.engine.random_match import new_match, steps
from tests.engine.referee import Referee
from tests.engine.table import Table

SEEDS = range(12)
ROOT = Path(__file__).parents[2]


def positions(seed):
    """The one match, at each moment when a move is due."""
    match = new_match(seed)
    for step in steps(match, seed):
        if match.next == "move":
            yield match
        match.apply(step)


def faces_for(move):
    return (4,) * SIZE[thrown(move) & ALL]


@pytest.mark.parametrize(
    ("restless", "short"), [(0, False), (0.02, False), (0.2, False), (0, True), (0.02, True)]
)
@pytest.mark.parametrize(
    "batch", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in range(1, 4))]
)
def test_whole_matches_agree_with_the_referee(batch, restless, short):
    for seed in range(batch * 25, batch * 25 + 25):
        referee = Referee(seed, restless, short)
        table = Table(";".join(referee.header))
        for expected, line in referee.log:
            assert table.state == expected, f"seed {seed}, before {line}"
            table.do(line)
        assert table.state == referee.end


@pytest.mark.parametrize("seed", SEEDS)
def test_every_listed_move_is_accepted(seed):
    for match in positions(seed):
        legal, saved = match.legal(), pickle.dumps(match)
        assert len(legal) == len(set(legal)) > 0
        for move in legal:
            twin = pickle.loads(saved)
            assert twin.why_not(move) == ""
            twin.play(match.turn, move, faces_for(move))


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_anything_else_is_refused_with_a_reason_and_changes_nothing(seed):
    for match in positions(seed):
        legal, turn = match.legal(), match.turn
        before, good = pickle.dumps(match), legal[0]
        wrong = [("move", turn, m, faces_for(m)) for m in range(-1, 129) if m not in legal]
        wrong += [("move", seat, good, faces_for(good)) for seat in range(-1, 9) if seat != turn]
        wrong += [
            ("move", turn, good, (*faces_for(good), 1)),
            ("move", turn, good, (*faces_for(good)[1:], 7)),
            ("piddle", [1] * len(match.seats)),
            ("deal", [(1,) * 5] * len(match.seats)),
            ("forfeit", turn),
        ]
        wrong += [("stay", seat) for seat in range(-1, 9) if seat not in match.leaving]
        wrong += [("leave", seat) for seat in range(-1, 9) if seat not in match.staying()]
        for step in wrong:
            with pytest.raises(IllegalMove, match=r"\w \w"):
                match.apply(step)
        assert pickle.dumps(match) == before


def all_that_is_told(match, seat):
    view = vars(match.view(seat)) | {"rules": vars(match.rules)}
    return view, [match.why_not(move) for move in range(0, 102, 3)]


@pytest.mark.parametrize("seed", SEEDS)
def test_no_view_depends_on_the_hidden_dice_of_another_seat(seed):
    checked = 0
    for match in positions(seed):
        hidden = match.view().hidden
        for viewer in [None, match.turn, match.seats[-1]] if any(hidden) else []:
            twin = copy.deepcopy(match)
            play, twin._legal = twin._play, []
            for seat in set(match.seats) - {viewer}:
                dice = play.dice[seat]
                others = [face % 6 + 1 for at, face in enumerate(dice) if hidden[seat] >> at & 1]
                play.dice[seat] = rolled(dice, hidden[seat], others)
                if play.call >= 0 and play.phase not in ("refusal", "second call"):
                    play.rescore(seat)
            assert all_that_is_told(twin, viewer) == all_that_is_told(match, viewer)
            checked += 1
    assert checked


@pytest.mark.parametrize("seed", SEEDS)
def test_a_seat_sees_its_own_dice_and_a_view_is_only_a_copy(seed):
    for match in positions(seed):
        view, before = match.view(match.turn), pickle.dumps(match)
        assert 0 not in view.table[match.turn]
        for value in vars(view).values():
            if isinstance(value, list):
                value.clear()
        assert pickle.dumps(match) == before


def test_nobody_in_the_cup_moves_again_or_loses():
    seen = 0
    for seed in range(60):
        match, safe = new_match(seed), set()
        for step in steps(match, seed):
            match.apply(step)
            if step[0] not in ("deal", "move"):
                continue
            if match.next == "move":
                cup = set(match.view().cup)
                assert safe <= cup
                assert match.turn not in cup
                safe = cup
            elif safe:
                assert not safe & set(match.outcome.worst)
                seen, safe = seen + 1, set()
    assert seen > 100


def test_micropython_plays_the_same_matches(micropython):
    result = subprocess.run(
        [micropython, random_match.__file__, *map(str, SEEDS)],
        env=os.environ | {"MICROPYPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=False,
    )
    assert result.returncode == 0, result.stdout[-1000:] + result.stderr
    expected = [line for seed in SEEDS for line in random_match.transcript(seed)]
    for here, there in zip(expected, result.stdout.splitlines(), strict=True):
        assert there == here
