"""A whole match: the piddle, the rounds, the pencils and the pot."""

import sys

from engine.calls import game_of
from engine.dice import SIZE, rolled
from engine.moves import PICK_UP, IllegalMove, thrown
from engine.outcome import REPLAY, Outcome
from engine.phases import FIRST_CALL, REFUSAL, SECOND_CALL
from engine.play import NO_CALL, Play
from engine.rules import MAX_PLAYERS, MIN_PLAYERS, OUT, Rules, required
from engine.steps import DEAL, FORFEIT, LEAVE, MOVE, OVER, PENCIL, PIDDLE, STAY
from engine.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.steps import Step

_WAITING_FOR = {
    PIDDLE: "the piddle comes first",
    DEAL: "the dice must be dealt first",
    MOVE: "a round is being played",
    PENCIL: "with real dice, say who lost",
    FORFEIT: "a leaver must forfeit or stay",
    OVER: "the match is over",
}


def _check_faces(faces: "Sequence[int]", count: int) -> None:
    if len(faces) != count:
        raise IllegalMove("that takes %d dice, not %d" % (count, len(faces)))
    for face in faces:
        if not isinstance(face, int) or not 1 <= face <= 6:
            raise IllegalMove("a die shows 1 to 6")


def way_to_play(call: int) -> "type[Play]":
    """The class that plays this call, or takes the calls for NO_CALL.

    It is imported only now, so that the device can keep the other ways out of memory.
    """
    name = "engine.calling" if call == NO_CALL else game_of(call).play
    __import__(name)
    way: type[Play] = sys.modules[name].PLAY
    return way


class Match:
    """One match. Every step is checked first, and a refused one changes nothing.

    next     what must happen now: "piddle", "deal", "move", "pencil", "forfeit" or "over"
    seats    the seats in this piddle, round or replay, ascending
    replay   whether this deal or play is a replay
    leaving  the seats that are still in but have given notice, ascending
    paid     what each seat has put in the pot
    outcome  how the latest play ended, or None before the first has
    """

    def __init__(
        self,
        players: int,
        rules: "Rules | None" = None,
        pencils: "Sequence[int] | None" = None,
        hammer: "int | None" = None,
    ) -> None:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise ValueError("a match has 2 to 8 players")
        self.players = players
        self.rules = rules or Rules()
        self.pencils = [int(self.rules.short)] * players if pencils is None else list(pencils)
        if pencils is not None or hammer is not None:
            from engine.leaving import check_standings

            check_standings(players, self.pencils, hammer, self.rules.short)
        self.seats = self.still_in()
        self.hammer = hammer
        self.next = PIDDLE
        self.paid = [self.rules.ante] * players
        self.replay = False
        self.leaving: list[int] = []
        self.said: list[tuple[int, int]] = []
        self.outcome: Outcome | None = None
        self._parity_paid = False
        self._play: Play | None = None
        self._legal: list[int] = []
        self._find_next()

    @property
    def pot(self) -> int:
        return sum(self.paid)

    @property
    def turn(self) -> "int | None":
        return self._play.turn if self._play and self.next == MOVE else None

    @property
    def winner(self) -> "int | None":
        return self.seats[0] if self.next == OVER else None

    def still_in(self) -> list[int]:
        return [seat for seat in range(self.players) if self.pencils[seat] < OUT]

    def view(self, seat: "int | None" = None) -> View:
        """What `seat` may know; with no seat, what the whole table may."""
        if seat is not None:
            self._check_seat(seat)
        return View(self, self._play if self.next == MOVE else None, seat)

    def shown(self, seat: int) -> tuple[int, ...]:
        """A seat's hand as the table sees it, or saw it when the last play ended."""
        if self._play:
            return self._play.shown(seat)
        return self.outcome.table[seat] if self.outcome else ()

    def concealed(self) -> int:
        """A number that changes whenever a hidden die is shown."""
        latest = self._play or self.outcome
        return sum(latest.hidden) if latest else 0

    def legal(self) -> list[int]:
        """The moves open to the seat whose turn it is. They never depend on hidden dice."""
        play, turn = self._play, self.turn
        if play and turn is not None and not self._legal:
            self._legal = sorted(play.legal(turn))
        return list(self._legal)

    def why_not(self, move: int) -> str:
        """Why the move is illegal now, in a few words; empty if it is legal."""
        play, turn = self._play, self.turn
        if not play or turn is None:
            return _WAITING_FOR[self.next]
        if not isinstance(move, int) or not 0 <= move <= PICK_UP:
            return "there is no such move"
        return "" if move in self.legal() else play.why_not(turn, move)

    def apply(self, step: "Step") -> None:
        """Take any step, as `engine.steps` describes them."""
        if step[0] == PIDDLE:
            self.piddle(step[1])
        elif step[0] == DEAL:
            self.deal(step[1])
        elif step[0] in (FORFEIT, LEAVE, STAY):
            self._leave(step[0], step[1])
        elif step[0] == MOVE:
            self.play(step[1], step[2], step[3])
        else:
            from engine.real_dice import follow

            if play := follow(self, step):
                self._end(play)
            else:
                self._next_round(step[1])

    def piddle(self, faces: "Sequence[int]") -> None:
        """Take one die for each of `seats`."""
        if self.next != PIDDLE:
            begun = self.next in (DEAL, MOVE, PENCIL)
            raise IllegalMove("the piddle is over" if begun else _WAITING_FOR[self.next])
        _check_faces(faces, len(self.seats))
        self.seats = [seat for seat, face in zip(self.seats, faces) if face == max(faces)]
        if len(self.seats) == 1:
            self._next_round(self.seats[0])

    def deal(self, hands: "Sequence[Sequence[int]]") -> None:
        """Take five dice for each of `seats`: roll 1 of a round or of a replay."""
        if self.next != DEAL:
            raise IllegalMove(_WAITING_FOR[self.next])
        if len(hands) != len(self.seats):
            raise IllegalMove("that takes %d hands, not %d" % (len(self.seats), len(hands)))
        dice: list[tuple[int, ...]] = [()] * self.players
        for seat, hand in zip(self.seats, hands):
            _check_faces(hand, 5)
            dice[seat] = tuple(hand)
        order = self._leftward(required(self.hammer), self.seats)
        self.next = MOVE
        if self.replay and self.outcome:
            self._begin_game(self.outcome.call, order, dice)
        else:
            self.said = []
            self._play = way_to_play(NO_CALL)(NO_CALL, order, dice, self.rules, False)

    def play(self, seat: int, move: int, faces: "Sequence[int]" = ()) -> None:
        """Make a move. `faces` are the new faces of the dice that it rolls, first die first."""
        self._check_seat(seat)
        play, turn = self._play, self.turn
        if turn is not None and seat != turn:
            raise IllegalMove("it is seat %d's turn" % (turn + 1))
        why = self.why_not(move)
        if why or not play:
            raise IllegalMove(why)
        _check_faces(faces, SIZE[thrown(move)])
        self._legal = []
        calling = play.phase in (FIRST_CALL, REFUSAL, SECOND_CALL)
        play.dice[seat] = rolled(play.dice[seat], thrown(move), faces)
        play.play(seat, move)
        if calling:
            self.said.append((seat, move))
        if play.turn is None:
            if calling and not play.no_loser:
                self._begin_game(play.call, play.order, play.dice)
            else:
                self._end(play)

    def forfeit(self, seat: int) -> None:
        """Take a seat out between rounds, or when `next` says so. Its ante stays in the pot."""
        self._leave(FORFEIT, seat)

    def _leave(self, kind: str, seat: int) -> None:
        from engine.leaving import follow

        self._check_seat(seat)
        follow(self, kind, seat)
        self._legal = []
        if kind == FORFEIT:
            self._play = None
            self._next_round(seat if self.hammer is None else self.hammer)
        self._find_next()

    def staying(self) -> list[int]:
        return [seat for seat in self.still_in() if seat not in self.leaving]

    def _find_next(self) -> None:
        under_way = self._play or self.replay or self.hammer is None
        if len(self.still_in()) == 1:
            self.next = OVER
        elif self.leaving and (not under_way or len(self.staying()) == 1):
            self.next = FORFEIT
        elif self.hammer is None:
            self.next = PIDDLE
        else:
            self.next = MOVE if self._play else PENCIL if self.rules.real_dice else DEAL

    def _check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.players:
            raise IllegalMove("there is no seat %d" % (seat + 1))

    def _leftward(self, first: int, seats: list[int]) -> list[int]:
        return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]

    def _begin_game(self, call: int, order: list[int], dice: list[tuple[int, ...]]) -> None:
        self._play = play = way_to_play(call)(call, order, dice, self.rules, self.replay)
        if play.turn is None:
            self._end(play)

    def _end(self, play: Play) -> None:
        self._play = None
        self.outcome = outcome = Outcome(play, len(self.still_in()))
        if outcome.reason == REPLAY:
            self.next, self.seats, self.replay = DEAL, list(outcome.worst), True
        elif outcome.loser is None:
            self._next_round(required(self.hammer) + 1)
        else:
            self.pencils[outcome.loser] += 1
            outcome.pencils = self.pencils[outcome.loser]
            outcome.out = outcome.pencils == OUT
            outcome.parity = self._settle_parity()
            self._next_round(outcome.loser)

    def _settle_parity(self) -> bool:
        seats, rule = self.staying(), self.rules.parity
        if rule == "off" or self._parity_paid or len(seats) < MIN_PLAYERS:
            return False
        if any(self.pencils[seat] != OUT - 1 for seat in seats):
            return False
        self._parity_paid = rule == "ante"
        for seat in self.leaving:
            self.pencils[seat] = OUT
        for seat in seats:
            self.paid[seat] += self.rules.ante
            if rule == "rebuy":
                self.pencils[seat] = int(self.rules.short)
        return True

    def _next_round(self, hammer: int) -> None:
        """Give the Hammer to this seat or, if it is out, to the first on its left."""
        self.seats, self.replay = self.still_in(), False
        self.hammer = self._leftward(hammer, self.seats)[0]
        self.leaving = [seat for seat in self.leaving if seat in self.seats]
        self._find_next()
