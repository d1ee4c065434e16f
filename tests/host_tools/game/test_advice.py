"""`replay --advise`, `review` and `odds`."""

import json
import re
from random import Random

import pytest
from click.testing import CliRunner

from engine import Rules
from engine.bots import LEVELS
from engine.dice import SIZE
from engine.moves import thrown
from host_tools.cli import cli
from host_tools.game.advice import weighed
from host_tools.game.records.write import record_text
from tests.engine import bot_matches, random_match
from tests.host_tools.mock.test_demo import run

BLUNDERS = """players 3
hammer 1
deal 66661 23456 11111
1 bark
deal 66666 12346 66655
2 call 10-4 high
3 accept
"""


def fails(*arguments, stdin=None):
    result = CliRunner().invoke(cli, arguments, input=stdin, catch_exceptions=False)
    assert result.exit_code
    return result.stderr


@pytest.fixture(scope="module")
def record():
    return run("demo", "--players", "3")


@pytest.mark.parametrize("level", LEVELS)
def test_advice_comes_with_every_move_and_is_legal_and_repeatable(record, level):
    answers = run("replay", "-", "--json", "--advise", level.upper(), stdin=record)
    assert answers == run("replay", "-", "--json", "--advise", level, stdin=record)
    for state in map(json.loads, answers.splitlines()):
        assert (
            state["advice"] in state["legal"] if state["next"] == "move" else "advice" not in state
        )


def test_advice_in_words():
    told = run("replay", "-", "--advise", "expert", stdin=BLUNDERS)
    assert "(For seat 3, expert says: refuse)" in told


def test_review_lists_the_costliest_decisions_with_the_better_move():
    lines = run("review", "-", stdin=BLUNDERS).splitlines()
    assert re.fullmatch(r"Seat 1: 1 decision, 0\.\d\d of a pencil given away", lines[0])
    assert re.search("Line 4. Round 1, first call with 66661: bark. Better: call ", lines[1])
    assert lines[2] == "Seat 2: 1 decision, nothing given away"
    assert re.search(r"against 0%, but it less often lets rivals off\.$", lines[1])
    story = r"offered 10-4 High with 66655: accept. Better: refuse. That is (\d+)% .* (\d+)%\.$"
    refusing, accepting = map(int, re.search(story, lines[4]).groups())
    assert float(lines[4].split()[0]) == pytest.approx((accepting - refusing) / 100, abs=0.02)


def test_review_finds_no_fault_with_the_coach_and_some_with_easy():
    match, steps = random_match.new_match(8), []
    for step in bot_matches.steps(match, 8):  # seat 3 is easy
        steps.append(step)
        if match.turn == 0:
            move = next(iter(weighed(match.view(0))))
            steps[-1] = "move", 0, move, (3, 1, 4, 6, 5)[: SIZE[thrown(move)]]
        match.apply(steps[-1])
    assert vars(match.rules) == vars(Rules(8, "rebuy"))
    review = run("review", "-", "--top", "1", stdin=record_text(3, match.rules, steps) * 2)
    assert len(re.findall(r"Seat 1: \d+ decisions, nothing given away", review)) == 2
    assert re.search(r"Seat 3: .* of a pencil given away\n  0\.\d\d .*\n\nMatch 2", review)


def test_review_names_what_is_wrong():
    assert "line 2: there is no seat 9" in fails("review", "-", stdin="players 2\nhammer 9\n")
    assert "no match in standard input" in fails("review", "-", stdin="# nothing\n")
    assert "cannot read missing.txt" in fails("review", "missing.txt")


def test_odds_has_a_row_for_each_call_with_the_best_first():
    shown = run("odds", "13624")
    assert shown == run("odds", "1", "3", "6", "2", "4") == run("odds", "1-3-6-2-4")
    rows = shown.splitlines()[2:19]
    assert re.match(r"10-4 High +kicker 6 +100% .* accept", rows[0])
    assert re.match(r"Boss +6 high .* refuse", rows[-1])
    assert re.search(r"Pairs High +a miss +59%", shown)
    assert run("odds", "11366", "--lone-keep") != run("odds", "11366")


@pytest.mark.parametrize("players", range(2, 9))
def test_odds_gives_the_safer_answer_or_says_why_not(players):
    random = Random(players)
    for hand in ["12255"] + ["".join(random.choices("123456", k=5)) for _ in range(8)]:
        shown = run("odds", hand, "--players", str(players))
        rows = re.findall(r"(\d+)% +(\d+)% +(\d+)%  (accept|refuse)( \*)?", shown)
        assert len(rows) == 17
        for _, accepting, refusing, answer, mark in rows:
            extra = (int(accepting) - int(refusing)) * (1 if answer == "accept" else -1)
            assert bool(mark) == (extra > 0)
            assert extra < 10  # more than rounds with no loser could explain
        assert ("* Riskier, but better for the match" in shown) == any(row[4] for row in rows)
        calling = [int(row[0]) for row in rows]
        assert ("listed below a riskier one" in shown) == (calling != sorted(calling))


@pytest.mark.parametrize("hand", ["1362", "136247", "13620", "hello"])
def test_odds_refuses_what_is_not_a_hand(hand):
    assert "five digits from 1 to 6" in fails("odds", hand)


def test_the_coach_plays_a_short_match_as_a_full_one_that_stands_at_one_pencil_each():
    match, steps = random_match.new_match(5), []
    for step in bot_matches.steps(match, 5):
        match.apply(step)
        steps.append(step)
    short = record_text(match.players, match.rules, steps[:150])
    full = short.replace("rule short on", "pencils" + " 1" * match.players)
    assert short != full
    assert run("review", "-", stdin=short) == run("review", "-", stdin=full)
