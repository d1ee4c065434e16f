"""A second implementation of a whole match, which shares no code with the engine.

It plays itself at random, and notes each line of the record with what `replay --json` should have
answered just before it. `endings` has each play's call and `Ending`, by the lines noted until then.
"""

import random
from contextlib import suppress
from itertools import combinations

from tests.engine import oracle
from tests.engine.endings import Ending, named, of_hands

ALL_FIVE = tuple(range(5))


def roll_move(keep):
    return "roll " + "".join("." if place in keep else "?" for place in ALL_FIVE)


class OneStaysError(Exception):
    """All the others have left, so whatever was being played is dropped."""


class Referee:
    def __init__(self, seed, restless=0, short=False):
        """`restless` is the chance, before any step, that a notice is given or withdrawn."""
        self.restless, self.leaving = restless, set()
        self.rng = rng = random.Random(seed)
        self.players = rng.choice([2, 3, 3, 4, 5, 6, 7, 8])
        self.rules = {
            "ante": rng.choice([0, 5, 999]),
            "parity": rng.choice(["off", "ante", "rebuy"]),
            "lone-keep": rng.choice(["off", "on"]),
            "early-tie": rng.choice(["off", "on"]),
        }
        if short:  # never named otherwise, as the first release must read these records too
            self.rules["short"] = "on"
        self.first_pencils = 1 if short else 0
        # Loaded dice tie often, and ties are where the rules are hardest.
        self.faces = "123456" + 4 * rng.choice(["", "", "234", "1256", "346"])
        self.header = [f"players {self.players}"]
        self.header += [f"rule {name} {value}" for name, value in self.rules.items()]
        self.everyone = list(range(1, self.players + 1))
        self.pencils = dict.fromkeys(self.everyone, self.first_pencils)
        self.pot = self.players * self.rules["ante"]
        self.parity_paid = False
        self.hammer = None
        self.seats = self.everyone
        self.dice = {}
        self.shown = {}
        self.log = []
        self.endings = {}
        with suppress(OneStaysError):
            self.piddle()
            while len(self.still_in()) > 1:
                self.round()
        self.end = {"next": "over", **self.score(), "winner": self.still_in()[0]}

    def score(self):
        return {"pencils": list(self.pencils.values()), "pot": self.pot}

    def note(self, waiting_for, line, **more):
        state = {"next": waiting_for, "seats": self.seats, "hammer": self.hammer, **self.score()}
        if self.leaving:
            state["leaving"] = sorted(self.leaving)
        self.log.append(({**state, **more}, line))

    def ends(self, call, ending):
        self.endings[len(self.log)] = call, ending

    def staying(self):
        return [seat for seat in self.still_in() if seat not in self.leaving]

    def fidgets(self):
        return self.restless and self.rng.random() < self.restless

    def change_a_mind(self, waiting_for, **more):
        seat = self.rng.choice(self.still_in() if len(self.staying()) > 1 else sorted(self.leaving))
        self.note(waiting_for, f"{'stay' if seat in self.leaving else 'leave'} {seat}", **more)
        self.leaving ^= {seat}

    def stop_unless_someone_stays(self):
        if self.rng.random() < 0.7:
            self.change_a_mind("forfeit")
            return
        self.note("forfeit", f"forfeit {self.rng.choice(sorted(self.leaving))}")
        self.pencils.update(dict.fromkeys(self.leaving, 3))
        raise OneStaysError

    def note_in_play(self, waiting_for, line, **more):
        """A step of the piddle or of a round, for which a leaver is still there."""
        while self.fidgets():
            self.change_a_mind(waiting_for, **more)
            if len(self.staying()) == 1:
                self.stop_unless_someone_stays()
        self.note(waiting_for, line, **more)

    def still_in(self):
        return [seat for seat in self.everyone if self.pencils[seat] < 3]

    def starting_at(self, first, seats):
        return sorted(seats, key=lambda seat: (seat - first) % self.players)

    def left_of(self, seat):
        return self.starting_at(seat + 1, self.still_in())[0]

    def throw(self):
        return int(self.rng.choice(self.faces))

    def by_seat(self, text_for):
        return [text_for(seat) if seat in self.seats else "-" for seat in self.everyone]

    def seen(self, seat):
        dice = enumerate(self.dice[seat])
        return "".join(str(face) if place in self.shown[seat] else "?" for place, face in dice)

    def ask(self, seat, legal, **more):
        """Make one of the moves. Returns its verb, and its other words or the places kept."""
        verb = self.rng.choice(sorted({move.split()[0] for move in legal}))
        move = self.rng.choice([move for move in legal if move.split()[0] == verb])
        table = self.by_seat(self.seen)
        detail = move.partition(" ")[2]
        if verb == "roll":
            marks = [str(self.throw()) if mark == "?" else "." for mark in detail]
            move = "roll " + "".join(marks)
            old = zip(self.dice[seat], marks, strict=True)
            self.dice[seat] = tuple(face if mark == "." else int(mark) for face, mark in old)
            detail = tuple(place for place in ALL_FIVE if marks[place] == ".")
        more |= {"turn": seat, "legal": sorted(legal), "table": table}
        self.note_in_play("move", f"{seat} {move}", **more)
        return verb, detail

    def piddle(self):
        while len(self.seats) > 1:
            dice = {seat: self.throw() for seat in self.seats}
            self.note_in_play("piddle", "piddle " + " ".join(map(str, self.by_seat(dice.get))))
            self.seats = [seat for seat in dice if dice[seat] == max(dice.values())]
        self.hammer = self.seats[0]

    def deal(self, note):
        self.dice = {seat: tuple(self.throw() for _ in ALL_FIVE) for seat in self.seats}
        self.shown = dict.fromkeys(self.seats, ALL_FIVE)
        note("deal", "deal " + " ".join(self.by_seat(self.seen)))
        self.shown = dict.fromkeys(self.seats, ())

    def round(self):
        self.seats = self.still_in()
        waiting_for = "forfeit" if self.leaving else "deal"
        if len(self.staying()) == 1:
            self.stop_unless_someone_stays()
            return
        if self.fidgets():
            self.change_a_mind(waiting_for)
            return
        if self.leaving or self.rng.random() < 0.03:
            seat = self.rng.choice(sorted(self.leaving) or self.seats)
            self.note(waiting_for, f"forfeit {seat}")
            self.leaving.discard(seat)
            self.pencils[seat] = 3
            if seat == self.hammer:
                self.hammer = self.left_of(seat)
            return
        self.deal(self.note)
        call = self.bid()
        losers = self.play(call, replay=False) if call else []
        while len(losers) > 1 and len(self.still_in()) > 2:
            self.seats = losers
            self.deal(self.note_in_play)
            losers = self.play(call, replay=True)
        if len(losers) == 1:
            self.give_pencil(losers[0])
        else:
            self.hammer = self.left_of(self.hammer)

    def bid(self):
        verb, call = self.ask(self.hammer, ["bark", *(f"call {call}" for call in oracle.CALLS)])
        if verb == "bark":
            self.ends(None, Ending("barked", f"seat {self.hammer} barked: no game"))
            return None
        for seat in self.starting_at(self.hammer, self.seats)[1:3]:
            if self.ask(seat, ["accept", "refuse"])[0] == "accept":
                return call
        others = [other for other in oracle.CALLS if other.split()[0] != call.split()[0]]
        return self.ask(self.hammer, [f"call {other}" for other in others])[1]

    def give_pencil(self, seat):
        self.pencils[seat] += 1
        alive, rule = self.staying(), self.rules["parity"]
        level = len(alive) > 1 and all(self.pencils[other] == 2 for other in alive)
        if level and (rule == "rebuy" or (rule == "ante" and not self.parity_paid)):
            self.pot += self.rules["ante"] * len(alive)
            self.parity_paid = True
            self.pencils.update(dict.fromkeys(self.leaving, 3))
            if rule == "rebuy":
                self.pencils.update(dict.fromkeys(alive, self.first_pencils))
        self.leaving &= set(self.still_in())
        self.hammer = seat if self.pencils[seat] < 3 else self.left_of(seat)

    def play(self, call, replay):
        """Play one game, and return the seats with the worst hand."""
        if call == "tres":
            return self.tres_away(replay)
        self.shown = dict.fromkeys(self.seats, ALL_FIVE)
        return self.boss() if call == "boss" else self.worst_first(call)

    def worst(self, call):
        self.ends(call, of_hands(call, self.dice, dict.fromkeys(self.seats, ())))
        worth = {seat: oracle.worth(call, self.dice[seat]) for seat in self.seats}
        return [seat for seat in self.seats if worth[seat] == min(worth.values())]

    def worst_first(self, call):
        rolls = dict.fromkeys(self.seats, 2)
        kept = dict.fromkeys(self.seats, ())
        stood = set()
        lone_keep = self.rules["lone-keep"] == "on"
        while True:
            worth = {seat: oracle.worth(call, self.dice[seat], kept[seat]) for seat in self.seats}
            bottom = [seat for seat in self.seats if worth[seat] == min(worth.values())]
            if len(bottom) == 1:
                stood.discard(bottom[0])
            able = [seat for seat in bottom if rolls[seat] and seat not in stood]
            if not able:
                self.ends(call, of_hands(call, self.dice, kept))
                return bottom
            seat = max(self.starting_at(self.hammer, able), key=rolls.get)
            keeps = oracle.keeps(call.split()[0], self.dice[seat], kept[seat], lone_keep)
            legal = [roll_move(keep) for keep in keeps]
            rivals = [rolls[other] for other in bottom if other != seat]
            may_stand = self.rules["early-tie"] == "on" or not any(rivals)
            if rivals and worth[seat] != oracle.MISS and may_stand:
                legal.append("stand")
            all_day = [worth[other] for other in self.seats if not rolls[other]]
            cup = [safe for safe in self.seats if any(worth[safe] > low for low in all_day)]
            verb, keep = self.ask(seat, legal, cup=cup)
            if verb == "stand":
                stood.add(seat)
            else:
                rolls[seat] -= 1
                kept[seat] = keep

    def boss(self):
        worth = {seat: oracle.poker(self.dice[seat]) for seat in self.seats}
        boss, second = sorted(self.seats, key=worth.get, reverse=True)[:2]
        if worth[boss] == worth[second]:
            best = [seat for seat in self.seats if worth[seat] == worth[boss]]
            self.ends("boss", Ending("no boss", f"{named(best)} tie for Boss"))
            return []
        legal = [
            roll_move(keep)
            for keep in oracle.EVERY_KEEP[:-1]
            if oracle.poker(oracle.faces_at(self.dice[boss], keep)) > worth[second]
        ]
        verb, keep = self.ask(boss, ["stand", *legal])
        if verb == "roll":
            self.shown[boss] = keep
        if self.ask(boss, ["come-up", "pick-up"])[0] == "pick-up":
            self.ends("boss", Ending("picked up", f"seat {boss} said pick 'em up"))
            return []
        for seat in self.starting_at(boss, self.seats)[1:]:
            self.ask(seat, ["stand", *map(roll_move, oracle.EVERY_KEEP[:-1])])
        return self.worst("boss")

    def tres_away(self, replay):
        leader, *others = self.starting_at(self.hammer, self.seats)
        out = self.shown
        may_roll = set()

        def act(seat, most):
            hand = [place + 1 for place in ALL_FIVE if place not in out[seat]]
            puts = [put for size in range(1, most + 1) for put in combinations(hand, size)]
            legal = ["put " + " ".join(map(str, put)) for put in puts]
            verb, detail = self.ask(seat, legal + [roll_move(out[seat])] * (seat in may_roll))
            if verb == "put":
                out[seat] += tuple(int(place) - 1 for place in detail.split())
                may_roll.add(seat)
            else:
                may_roll.discard(seat)
                if len(hand) == 1:
                    out[seat] = ALL_FIVE

        while len(out[leader]) < 5:
            before = out[leader]
            while out[leader] == before:
                act(leader, 1 if replay else 5)
            for seat in others:
                while behind := len(out[leader]) - len(out[seat]):
                    act(seat, behind)
        return self.worst("tres")
