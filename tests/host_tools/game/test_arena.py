"""`arena`: its styles, the best response to a bot, and the coach's accuracy."""

import json
import re
from collections import Counter
from functools import cache

import pytest

from engine import Match, Rules
from engine.bots.tables import HANDS
from host_tools.game.arena import best_response, coach_accuracy
from host_tools.game.arena.runner import Table, interval
from host_tools.game.arena.styles import STYLES
from host_tools.game.solver import payoffs
from host_tools.game.solver.sets import DICE
from tests.host_tools.game.test_advice import fails
from tests.host_tools.mock.test_demo import run

pytestmark = pytest.mark.usefixtures("quick_engine")


@pytest.fixture(scope="module")
def response_to():
    """Each level's best response. They share the odds, which are the slow part."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(best_response, "TRES_ROUNDS", 150_000)
        patch.setattr(payoffs, "pairs", cache(payoffs.pairs))
        return {level: best_response.BestResponse(Rules(), level) for level in ("expert", "solid")}


def test_little_can_be_won_from_the_expert_and_much_from_solid(response_to):
    """A hundredth of a pencil here is about one point of a match."""
    assert 0 < response_to["expert"].edge < 0.01
    assert response_to["solid"].edge > 0.05


def test_the_best_response_wins_in_real_matches_what_it_expects_to(response_to):
    table = Table(["response", "solid"], Rules(), 1, {"response": response_to["solid"]})
    assert sum(table.winner(number) == [0] for number in range(1000)) / 1000 > 0.55


def test_the_plain_expert_calls_first_what_it_would_most_like_to_play():
    differs = 0
    for dice in DICE[:HANDS]:
        match = Match(2, hammer=0)
        match.deal([dice, dice])
        differs += STYLES["expert"](match.view(0), None) != STYLES["expert-plain"](
            match.view(0), None
        )
    assert 10 < differs < HANDS


@pytest.mark.parametrize("style", ["solid", "expert"])
def test_the_coachs_percentages_come_true(style):
    table = Table(["coach", style], Rules(), 1)
    rows = coach_accuracy.tenths(
        Counter(c for n in range(600) for c in coach_accuracy.claims(table, n))
    )
    assert len(rows) == 10
    for row in rows:  # three points, and three standard errors of this small sample
        assert row.happened == pytest.approx(row.said, abs=0.03 + 1.5 / row.times**0.5)


@pytest.mark.parametrize("style", STYLES)
def test_arena_plays_each_style_and_repeats_from_its_seed(style):
    arguments = ["arena", "--against", style, "--players", "3", "--matches", "8", "--json"]
    result = json.loads(run(*arguments, "--rule", "Early-Tie=on"))
    assert result == json.loads(run(*arguments, "--rule", "early-tie=on"))
    assert (result["bots"], sum(result["wins"])) == (["expert", style, style], 8)


def test_arena_in_words():
    assert re.search(r"Seat 1  expert +\d+\.\d% +\(\d", run("arena", "--matches", "20"))
    assert "No loser: " in run("arena", "--rounds", "20")
    assert "two players only" in fails("arena", "--bot", "best-response", "--players", "3")
    assert "leave out --rounds" in fails("arena", "--coach", "--rounds", "5")
    assert re.search(r"Said +Happened\n +\d+ +\d\.\d%", run("arena", "--coach", "--matches", "50"))
    assert "not a house rule" in fails("arena", "--rule", "cheat=on")
    assert "parity is off, ante or rebuy" in fails("arena", "--rule", "parity=odd")


def test_intervals_are_wilsons():
    assert interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_a_short_match_is_a_rule_of_the_arena():
    arguments = [
        "--bot",
        "easy",
        "--against",
        "easy",
        "--players",
        "3",
        "--matches",
        "40",
        "--json",
    ]
    short, full = (
        json.loads(run("arena", *arguments, "--rule", f"short={way}")) for way in ("on", "off")
    )
    assert sum(short["wins"]) == 40
    assert short != full
