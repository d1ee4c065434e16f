"""A whole match on each build is played from the pictures alone, and checked against the engine."""

import pytest

from engine import Match, move_text
from engine.steps import MOVE
from firmware.storage import playback
from host_tools.mock import pictures
from tests.firmware.stranger import Stranger

# Each game as the screen and the panels both begin it, which is also how a record does.
TABLES = {
    "tower": (3, ("boss", "tres", "10-3", "razz", "crew", "pair")),
    "bare": (3, ("tres", "razz", "boss", "10-2", "mont")),
    "matrix": (3, ("boss", "tres", "10-3", "razz", "crew", "pair")),
    "pips": (3, ("mont", "tres", "10-4", "boss", "razz")),
}


def stranger_at(board):
    return Stranger(
        board.down,
        board.up,
        board.run,
        lambda: pictures.tower_text(board),
        lambda: pictures.screen_text(board),
    )


def moves_made(rig):
    """Each move of the match in record notation, with the hand that its player held."""
    match, made = Match(rig.match.players, rig.match.rules), []
    for step in list(playback.replay(Match(match.players, match.rules), rig.board.steps())):
        if step[0] == MOVE:
            made.append((move_text(step[2]), tuple(match.view(step[1]).table[step[1]])))
        match.apply(step)
    return made


def missing(wanted, happened):
    """Those of `wanted` that did not happen, in that order."""
    happened = iter(happened)
    return [one for one in wanted if one not in happened]


@pytest.mark.slow
@pytest.mark.parametrize("build", TABLES)
@pytest.mark.long_naps
def test_a_stranger_plays_a_whole_match_and_reads_the_winner(new_rig, build):
    rig, (players, games) = new_rig(build), TABLES[build]
    stranger = stranger_at(rig.board)
    winner = stranger.play(players, games)

    assert rig.match.players == players
    assert rig.match.winner is not None
    assert winner == f"P{rig.match.winner + 1}"

    # The buttons did what they were said to do, and the pictures showed the true dice.
    made = moves_made(rig)
    said = [text for text, _ in made if text.startswith(("call", "accept", "refuse"))]
    for heard, meant in zip(said, stranger.said, strict=True):
        assert heard.removeprefix("call ").startswith(meant)
    rolls = [
        (hand, tuple(at for at, mark in enumerate(text[5:]) if mark == "."))
        for text, hand in made
        if text.startswith("roll")
    ]
    assert not missing(stranger.kept, rolls)
    assert not missing(stranger.peeked, [hand for _, hand in made])

    # The match was worth playing: with other dice, choose other games above until it is.
    assert set(games) <= set(stranger.said)
    assert {"refuse", "accept", "come-up", "put"} <= {text.split()[0] for text, _ in made}
    assert len(stranger.peeked) > 10
    assert sum(bool(places) for _, places in stranger.kept) > 3
