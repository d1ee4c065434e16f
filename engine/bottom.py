"""The kicker games and Razzle: open dice, three rolls, and the worst hand always acts."""

from engine.calls import has_kicker
from engine.dice import ALL
from engine.hands import kicker_game
from engine.kicker import MISS
from engine.moves import STAND, thrown
from engine.phases import BOTTOM
from engine.play import Play


class Bottom(Play):
    phase = BOTTOM

    def begin(self) -> None:
        for seat in self.order:
            self.rolls[seat] = 2
            self.rescore(seat)
        self._pass_turn()

    def _pass_turn(self) -> None:
        bottom = self.bottom()
        if len(bottom) == 1 and bottom[0] in self.standing:
            self.standing.remove(bottom[0])  # the offer of a tie lapses
        self.turn, most = None, 0
        for seat in bottom:
            if self.rolls[seat] > most and seat not in self.standing:
                self.turn, most = seat, self.rolls[seat]

    def _why_not_stand(self, seat: int) -> str:
        if has_kicker(self.call) and self.scores[seat] == MISS:
            return "a miss must roll"
        others = [other for other in self.bottom() if other != seat]
        if not others:
            return "worst hand must roll"
        if not self.rules.early_tie and any(self.rolls[other] for other in others):
            return "no tie while others can roll"
        return ""

    def legal(self, seat: int) -> list[int]:
        if has_kicker(self.call):
            game, dice, kept = kicker_game(self.call), self.dice[seat], self.kept[seat]
            keeps = game.made_sets(dice, kept) or game.starts(dice, kept, self.rules.lone_keep)
        else:
            keeps = list(range(ALL))
        moves = [ALL ^ keep for keep in keeps]
        if not self._why_not_stand(seat):
            moves.append(STAND)
        return moves

    def why_not(self, seat: int, move: int) -> str:
        if move == STAND:
            return self._why_not_stand(seat)
        mask = thrown(move)
        if not mask:
            return "roll at least one die" if move == 0 else "worst hand rolls now"
        game, keep = kicker_game(self.call), ALL ^ mask  # in any other, every roll is legal
        if mask & self.kept[seat]:
            return "kept dice stay kept"
        if self.scores[seat] == MISS:
            return "that is not a start" if game.start_sums else "a miss rolls all five"
        sets = game.made_sets(self.dice[seat], self.kept[seat])
        if any(made & keep == made for made in sets):
            return "kicker rolls whole"
        return "the game stays kept"

    def play(self, seat: int, move: int) -> None:
        if move == STAND:
            self.standing.append(seat)
        else:
            self.kept[seat] = ALL ^ move
            self.rolls[seat] -= 1
            self.rescore(seat)
        self._pass_turn()

    def in_the_cup(self) -> list[int]:
        all_day = [self.scores[seat] for seat in self.order if not self.rolls[seat]]
        return [seat for seat in self.order if all_day and self.scores[seat] > min(all_day)]


PLAY = Bottom
