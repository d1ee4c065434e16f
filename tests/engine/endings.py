"""What must be said of the end of a play, worked out from the dice with no help from the engine."""

from itertools import combinations, combinations_with_replacement
from typing import NamedTuple

from tests.engine import oracle

LACKING = {
    "10-2": "no two dice total 10",
    "10-3": "no three dice total 10",
    "10-4": "no four dice total 10",
    "crew": "no 1-2-3 or 4-5-6",
    "monterey": "no 2-3-4 or 3-4-5",
    "sevens": "no two pairs total 7 or 11",
    "pairs": "no two pairs",
}
COUNTS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five"}


class Ending(NamedTuple):
    way: str
    line: str


def dashed(faces):
    return "-".join(map(str, faces))


def named(seats):
    return f"seat {seats[0]} and seat {seats[1]}" if len(seats) == 2 else f"{len(seats)} hands"


def in_words(call, dice, kept=()):
    worth = oracle.worth(call, dice, kept)
    if call == "razzle":
        return f"{COUNTS[worth[0]]} {worth[1]}{'s' * (worth[0] > 1)}"
    if call != "boss":
        return f"{'total' if call == 'tres' else 'kicker'} {abs(worth)}"
    first, second, *_ = (*worth[1], 0)
    if dice.count(second) == 2:
        return f"{first}s {'full of' if dice.count(first) == 3 else 'and'} {second}s"
    return f"{first} high" if dice.count(first) == 1 else f"{COUNTS[dice.count(first)]} {first}s"


def would_have_made(game, held):
    """Each smallest set of faces that makes the game with these, found by trying every throw."""
    found = set()
    for throw in combinations_with_replacement(range(1, 7), 5 - len(held)):
        for keep in oracle.readings(game, held + throw, tuple(range(len(held)))):
            found.add(oracle.faces_at(held + throw, keep[len(held) :]))
    return sorted(found)


def a_miss(game, dice, kept):
    held = oracle.faces_at(dice, kept)
    if not held:
        return Ending("missed", LACKING[game])
    if game in ("sevens", "pairs"):
        others = [face for place, face in enumerate(dice) if place not in kept]
        assert not any(oracle.is_couple(game, *two) for two in combinations(others, 2))
        lack = "no other pair" if game == "pairs" else "no other 7 or 11"
    else:
        draws = " or ".join(map(dashed, would_have_made(game, held)))
        lack = f"needed a {draws}" if len(held) == 2 else f"needed {draws}"
    way = f"kept {len(held)}"
    if oracle.readings(game, dice):
        way += ", and other dice make it"
    return Ending(way, f"kept {dashed(held)}, {lack}")


def of_hands(call, dice, kept):
    """`dice` and `kept` are by seat, for the seats that played."""
    worth = {seat: oracle.worth(call, dice[seat], kept[seat]) for seat in dice}
    loser, rival, *_ = ranked = sorted(dice, key=lambda seat: (worth[seat], seat))
    worst = [seat for seat in ranked if worth[seat] == worth[loser]]
    if worth[loser] == oracle.MISS:
        if len(worst) > 1:
            return Ending("several missed", f"{named(worst)} missed")
        return a_miss(call.split()[0], dice[loser], kept[loser])
    ours, theirs = (in_words(call, dice[seat], kept[seat]) for seat in (loser, rival))
    if len(worst) > 1:
        return Ending("tie", f"{named(worst)} tie: {ours}")
    if call == "boss" and ours == theirs:
        sides = zip(worth[loser][1], worth[rival][1], strict=True)
        low, high = next((a, b) for a, b in sides if a != b)
        way = "side die, past the group" if low < worth[loser][1][0] < high else "side die"
        return Ending(way, f"side die {low}, and seat {rival} has {high}")
    if call in ("boss", "razzle"):
        return Ending("beaten", f"{ours}; seat {rival} has {theirs}")
    if call.endswith("high"):
        return Ending("beaten", f"{ours}, and seat {rival} has {worth[rival]}")
    return Ending("beaten", f"{ours}; seat {rival}'s {-worth[rival]} is lower")
