"""Reads a player's own dice to them: the games that are made, and how good each kicker is.

It says what the dice are, and not what to do, which is for the coach.
"""

from engine.calls import call_of, game_of, has_kicker, is_low, way
from engine.dice import ALL, SIZE, faces_of
from engine.games import GAMES
from engine.hands import describe, kicker_game, score
from firmware import const
from firmware.ui import labels, markup

_GRADES = "poor", "fair", "good"
_ROW = const(28)  # characters that fit a line


def _kickers(call: int, hand: tuple[int, ...]) -> list[tuple[int, int]]:
    """For each way to make the game, the kicker and the number of its dice."""
    sets = kicker_game(call).made_sets(hand, 0)
    return [(sum(faces_of(hand, ALL ^ mask)), 5 - SIZE[mask]) for mask in sets]


def _grade(kicker: int, dice: int, low: bool) -> int:
    """By which third it is in, of all that so many dice can total."""
    return min(2, 3 * (6 * dice - kicker if low else kicker - dice) // (5 * dice))


def _fitted(line: str, call: int, said: str) -> str:
    """With the call's name, or else with an arrow for High or Low."""
    whole = line % (labels.call_label(call), said)
    return whole if len(whole) < _ROW else line % (_short(call), said)


def _short(call: int) -> str:
    return game_of(call).label + way(call, "^", "_")


def worth(call: int, hand: tuple[int, ...]) -> str:
    """A line for one call."""
    if not has_kicker(call):
        said = describe(call, score(call, hand)).replace(" full of ", "+")
    elif kickers := _kickers(call, hand):
        kicker, dice = (min if is_low(call) else max)(kickers)
        said = "kicker %d, %s" % (kicker, _GRADES[_grade(kicker, dice, is_low(call))])
    else:
        said = "not made yet"
    return _fitted("[%s\t%s]", call, said)


def made_calls(hand: tuple[int, ...]) -> list[tuple[int, int]]:
    """Each game that is made, as its grade and the call, High or Low, that suits its kicker."""
    made = []
    for game in GAMES:
        if game.scoring.has_kicker and (kickers := _kickers(call_of(game), hand)):
            (least, dice), most = min(kickers), max(kickers)[0]
            low = least + most < 7 * dice
            made.append((_grade(least if low else most, dice, low), call_of(game, low)))
    return made


def made_rows(made: list[tuple[int, int]], room: int) -> list[str]:
    """So many lines. The games share them if they must."""
    if len(made) <= room:
        rows = [_fitted("Made %s\t%s kicker", call, _GRADES[grade]) for grade, call in made] or [
            "No game is made yet"
        ]
    else:
        rows = []
        for grade in (2, 1):  # the way that suits a kicker is never poor
            calls = [_short(call) for g, call in made if g == grade]
            if calls:
                rows += markup.wrap("Made, " * (not rows) + _GRADES[grade] + ": " + " ".join(calls))
    return [markup.padded(row, _ROW) for row in (rows + [""] * room)[:room]]
