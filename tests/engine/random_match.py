"""Seeded random matches that come out the same on CPython and MicroPython.

Run as a script, it prints all that the engine says during the matches whose seeds it is given.
"""

import sys

from engine import Match, Rules, move_text
from engine.dice import SIZE
from engine.hands import counting, describe
from engine.moves import thrown
from engine.reasons import reason


class Chance:
    """The two interpreters' own generators differ."""

    def __init__(self, seed):
        self.state = seed * 7919 + 1

    def below(self, limit):
        self.state = (self.state * 1103515245 + 12345) % 2**31
        return (self.state >> 12) % limit

    def pick(self, options):
        return options[self.below(len(options))]

    def dice(self, count):
        return tuple([1 + self.below(6) for _ in range(count)])


def new_match(seed):
    """Any 12 seeds in a row cover every mix of parity, lone-keep and early-tie.

    One match in five is short, so seeds 0 to 11 have a short one under each parity.
    """
    parity = ("off", "ante", "rebuy")[seed % 3]
    rules = Rules(seed % 10, parity, bool(seed & 1), bool(seed & 2), short=seed % 5 == 0)
    return Match(2 + seed % 7, rules)


def steps(match, seed, one_in=150):
    """Yields each next step, which the caller must apply. `one_in` so many is a leave or a stay."""
    chance = Chance(seed)
    while match.next != "over":
        if not chance.below(3 if match.next == "forfeit" else one_in):
            seat = chance.pick(match.leaving if match.next == "forfeit" else match.still_in())
            yield "stay" if seat in match.leaving else "leave", seat
        elif match.next == "forfeit":
            yield "forfeit", chance.pick(match.leaving)
        elif match.next == "piddle":
            yield "piddle", chance.dice(len(match.seats))
        elif match.next == "move":
            legal = match.legal()
            # The last is stand, bark or the like: too rare among 31 ways to roll.
            move = chance.pick(legal) if chance.below(6) else legal[-1]
            yield "move", match.turn, move, chance.dice(SIZE[thrown(move)])
        elif not match.replay and not chance.below(40):
            yield "forfeit", chance.pick(match.seats)
        else:
            yield "deal", [chance.dice(5) for _ in match.seats]


def transcript(seed):
    match = new_match(seed)
    for step in steps(match, seed):
        match.apply(step)
        view = match.view(match.turn)
        yield repr([step, sorted([item for item in view.__dict__.items() if item[0] != "rules"])])
        yield repr([move_text(move) for move in view.legal])
        yield match.why_not(len(repr(step)) * 37 % 102)
        outcome = match.outcome
        if outcome and match.next != "move":
            yield outcome.why()
            yield reason(outcome, lambda seat: "seat " + str(seat + 1))
            for seat in outcome.worst:
                lit = counting(outcome.call, outcome.table[seat], outcome.kept[seat])
                yield repr((lit, describe(outcome.call, outcome.scores[seat])))
    yield repr(("winner", match.winner, match.paid))


if __name__ == "__main__":
    for argument in sys.argv[1:]:
        for line in transcript(int(argument)):
            print(line)
