"""Why a play ended as it did, in one short line about the dice that everyone saw."""

from engine.calls import game_of, has_kicker, is_low
from engine.dice import ALL, faces_of
from engine.hands import counting, describe, kicker_game, total
from engine.kicker import MISS
from engine.outcome import BARKED, NO_BOSS, PICKED_UP
from engine.rules import required

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from engine.outcome import Outcome

    Name = Callable[[int], str]

# What a miss lacks, if it has kept nothing; and if it has kept one of two pairs.
_LACKS = {
    "10-2": ("No two dice total 10", ""),
    "10-3": ("No three dice total 10", ""),
    "10-4": ("No four dice total 10", ""),
    "crew": ("No 1-2-3 or 4-5-6", ""),
    "monterey": ("No 2-3-4 or 3-4-5", ""),
    "sevens": ("No two pairs total 7 or 11", "no other 7 or 11"),
    "pairs": ("No two pairs", "no other pair"),
}


def _dashed(faces: "Sequence[int]") -> str:
    return "-".join([str(face) for face in sorted(faces)])


def _missed(call: int, kept: list[int]) -> str:
    whole, rest = _LACKS.get(game_of(call).word, ("Did not make the game", ""))
    if not kept:
        return whole
    if not rest:  # a game of three dice, of which one or two are kept
        faces = range(1, 7)
        draws = [[a] for a in faces] + [[a, b] for a in faces for b in faces if a < b]
        makes = kicker_game(call).made_sets
        needed = [d for d in draws if len(kept + d) == 3 and makes(kept + d + [0, 0], 7)]
        rest = "needed " + "a " * (len(kept) == 2) + " or ".join([_dashed(d) for d in needed])
    return "Kept %s, %s" % (_dashed(kept), rest)


def next_worst(outcome: "Outcome") -> int:
    """The seat whose hand the loser had to pass."""
    return min([(outcome.scores[n], n) for n in outcome.seats if n != outcome.loser])[1]


def _lost(outcome: "Outcome", loser: int, name: "Name") -> str:
    call, rival = outcome.call, next_worst(outcome)
    if has_kicker(call) and outcome.scores[loser] == MISS:
        return _missed(call, faces_of(outcome.table[loser], outcome.kept[loser]))
    ours, theirs = [describe(call, outcome.scores[seat]) for seat in (loser, rival)]
    if ours == theirs:  # the same poker groups
        hands = outcome.table[loser], outcome.table[rival]
        sides = zip(*[sorted(faces_of(h, ALL ^ counting(call, h)), reverse=True) for h in hands])
        return "Side die %d, and %s has %d" % next((a, name(rival), b) for a, b in sides if a != b)
    if not game_of(call).scoring.total_name:
        return "%s; %s has %s" % (ours, name(rival), theirs)
    is_high = has_kicker(call) and not is_low(call)
    line = "%s, and %s has %d" if is_high else "%s; %s's %d is lower"
    return line % (ours, name(rival), total(call, outcome.scores[rival]))


def _who(seats: list[int], name: "Name") -> str:
    return " and ".join([name(n) for n in seats]) if len(seats) == 2 else "%d hands" % len(seats)


def reason(outcome: "Outcome", name: "Name") -> str:
    """`name` gives what to call a seat. With real dice there is no reason to give."""
    call, scores, worst = outcome.call, outcome.scores, outcome.worst
    if outcome.reason == BARKED:
        said = name(outcome.seats[0]) + " barked: no game"
    elif outcome.reason == PICKED_UP:
        said = name(required(outcome.boss)) + " said pick 'em up"
    elif outcome.reason == NO_BOSS:
        best = [seat for seat in sorted(outcome.seats) if scores[seat] == max(scores)]
        said = _who(best, name) + " tie for Boss"
    elif call < 0:
        return ""
    elif outcome.loser is not None:
        said = _lost(outcome, outcome.loser, name)
    elif has_kicker(call) and scores[worst[0]] == MISS:
        said = _who(worst, name) + " missed"
    else:
        said = "%s tie: %s" % (_who(worst, name), describe(call, scores[worst[0]]))
    return said[0].upper() + said[1:]
