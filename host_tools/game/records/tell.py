"""Tells a match in words. The teller has the whole record, so it shows hidden dice too."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from engine import Match, Outcome, View, call_name, moves
from engine.calls import TRES, has_kicker
from engine.dice import ALL, SIZE, faces_of, rolled, showing
from engine.hands import describe, score
from engine.kicker import MISS
from engine.outcome import REPLAY
from engine.phases import BOSS_ROLL, BOTTOM, SECOND_CALL
from engine.reasons import reason
from engine.rules import OUT, required
from engine.steps import DEAL, FORFEIT, HAMMER, LEAVE, MOVE, NO_LOSER, OVER, PENCIL, PIDDLE, STAY
from host_tools.game.records.read import PENCILS, PLAYERS, RULE

if TYPE_CHECKING:
    from engine.steps import Step

_INDENT = "  "
_ROLLS_LEFT = ("all day", "with one roll left")
_SAYINGS = {
    moves.BARK: "barks",
    moves.ACCEPT: "accepts",
    moves.REFUSE: "refuses",
    moves.COME_UP: 'says "come up"',
    moves.PICK_UP: 'says "pick \'em up"',
}


class Teller:
    """Give `tell` each step just after the match has taken it, and print the lines it yields."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._before: View  # from before the step, for the seat whose turn it was
        self._dealt: dict[int, Sequence[int]] = {}
        self._round = 0

    def tell(self, step: "Step", match: Match) -> Iterator[str]:
        kind = step[0]
        if kind == PLAYERS:
            yield from self._new_match(match)
        elif kind == RULE:
            yield f"House rule: {step[1]} is {step[2]}."
            if match.pencils != self._before.pencils:
                yield _pencils(match)
        elif kind == PENCILS:
            yield _pencils(match)
        elif kind == HAMMER and match.rules.real_dice:
            yield f"Seat {step[1] + 1} has the first Hammer."
        elif kind == HAMMER:
            yield f"There is no piddle: seat {step[1]} is given the Hammer."
        elif kind == PIDDLE:
            yield from self._piddle(step[1], match)
        elif kind == FORFEIT:
            yield from ("", _forfeit(self._put_out(match)))
        elif kind == LEAVE:
            yield f"{_INDENT}Seat {step[1] + 1} is leaving: they pay nothing more, and cannot win."
        elif kind == STAY:
            yield f"{_INDENT}Seat {step[1] + 1} stays after all."
        elif kind == DEAL:
            yield from self._deal(step[1], match)
        elif kind in (PENCIL, NO_LOSER):
            yield from ("", self._new_round())
        else:
            yield from (_INDENT + line for line in self._move(step[1], step[2], step[3], match))
        if kind in (DEAL, MOVE, PENCIL, NO_LOSER) and match.next != MOVE and match.outcome:
            gone = [seat for seat in self._put_out(match) if seat in self._before.leaving]
            yield from (_INDENT + line for line in _ending(match.outcome, match, gone))
        if match.winner is not None:
            prize = f" and the pot of {match.pot}" if match.pot else ""
            yield from (
                "",
                f"Seat {match.winner + 1} is the last one in, and wins the match{prize}.",
            )
        self._match, self._before = match, match.view(match.turn)

    def finish(self) -> Iterator[str]:
        """What is left to say at the end of the record."""
        if self._match is None:
            yield "There is no match in this record."
        elif self._match.next != OVER:
            yield from ("", f"The record stops here, {_waiting(self._match)}.")

    def _put_out(self, match: Match) -> list[int]:
        """The seats that the step has put out."""
        before = self._before.pencils
        return [seat for seat, count in enumerate(match.pencils) if count == OUT != before[seat]]

    def _new_match(self, match: Match) -> Iterator[str]:
        if self._match is not None:
            if self._match.next != OVER:
                yield from ("", "That match is abandoned.")
            yield ""
        self._round = 0
        yield f"A match for {match.players} players."

    def _piddle(self, faces: Sequence[int], match: Match) -> Iterator[str]:
        throws = zip(self._before.seats, faces, strict=True)
        yield f"The piddle: {_listed(f'seat {seat + 1} rolls {face}' for seat, face in throws)}."
        if match.hammer is None:
            yield f"{_INDENT}{_seats(match.seats)} tie for highest, and roll again."
        else:
            yield f"{_INDENT}Seat {match.hammer + 1} is highest, and takes the Hammer."

    def _deal(self, hands: Sequence[Sequence[int]], match: Match) -> Iterator[str]:
        before = self._before
        self._dealt = dict(zip(before.seats, hands, strict=True))
        yield ""
        if before.replay and match.outcome:
            call = match.outcome.call
            yield f"Round {self._round}, replay of {call_name(call)}."
            yield from (_INDENT + line for line in self._opening(call, match))
            return
        yield self._new_round()
        yield f"{_INDENT}Coming out, in secret:"
        yield from (_INDENT + _row(seat, hand) for seat, hand in self._dealt.items())

    def _new_round(self) -> str:
        before = self._before
        self._round += 1
        pot = f", and the pot is {before.pot}" if before.pot else ""
        return f"Round {self._round}. Seat {required(before.hammer) + 1} has the Hammer{pot}."

    def _opening(self, call: int, match: Match) -> Iterator[str]:
        """The start of a game, once its call is settled."""
        view = match.view()
        if call == TRES:
            if view.replay:
                yield "New dice, in secret:"
                yield from (_row(seat, hand) for seat, hand in self._dealt.items())
            pace = ", one die at a time" if view.replay else ""
            yield f"Seat {view.order[0] + 1} sets the pace{pace}."
            return
        yield "The hands are shown:"
        for seat, hand in self._dealt.items():
            yield _row(seat, hand, describe(call, score(call, hand)))
        if view.boss is not None:
            yield f"Seat {view.boss + 1} has the best hand, and is the Boss."

    def _move(self, seat: int, move: int, faces: Sequence[int], match: Match) -> Iterator[str]:
        before, after = self._before, match.view()
        yield f"Seat {seat + 1} {_deed(before, seat, move, faces)}."
        if move == moves.ACCEPT:
            yield from self._opening(before.call, match)
        elif before.phase == SECOND_CALL:
            yield from self._opening(move & moves.DETAIL, match)
        elif safe := [other for other in after.cup if other not in before.cup]:
            yield f"{_seats(safe)} {'is' if len(safe) == 1 else 'are'} in the cup."


def _deed(before: View, seat: int, move: int, faces: Sequence[int]) -> str:
    """What the seat did, as the rest of a sentence that starts with the seat."""
    if move in _SAYINGS:
        return _SAYINGS[move]
    call, dice, detail = before.call, before.table[seat], move & moves.DETAIL
    if move == moves.STAND:
        stands = f"stands on {describe(call, before.scores[seat])}"
        if before.phase != BOTTOM:
            return stands
        early = any(before.rolls[other] for other in before.bottom if other != seat)
        return f"{stands}, and {'offers' if early else 'takes'} the tie"
    if move & moves.KIND == moves.CALL:
        second = before.phase == SECOND_CALL
        return f"{'makes the second call,' if second else 'calls'} {call_name(detail)}"
    if move & moves.KIND == moves.PUT:
        return f"puts out {_dice(faces_of(dice, detail))}: {_out(dice, before.kept[seat] | detail)}"
    dice, kept = rolled(dice, detail, faces), ALL ^ detail
    if call == TRES:
        if len(faces) == 1:
            return f"rolls a last die, {faces[0]}, which goes out by itself: {_out(dice, ALL)}"
        return f"rolls {_dice(faces)} in secret"
    throw = (
        f"keeps {_dice(faces_of(dice, kept))} and rolls" if kept else "throws all five and rolls"
    )
    value = score(call, dice, kept)
    worth = describe(call, value)
    if has_kicker(call) and value == MISS and score(call, dice) != MISS:
        worth += " (the game has to be built on what was kept)"
    if before.phase == BOTTOM:
        return f"{throw} {_dice(faces)}: {worth}, {_ROLLS_LEFT[before.rolls[seat] - 1]}"
    return f"{throw} {_dice(faces)}{' in secret' if before.phase == BOSS_ROLL else ''}: {worth}"


def _forfeit(seats: list[int]) -> str:
    if len(seats) == 1:
        return f"{_seats(seats)} forfeits, and their ante stays in the pot."
    return f"{_seats(seats)} forfeit, and their antes stay in the pot."


def _ending(outcome: Outcome, match: Match, leavers_gone: list[int]) -> Iterator[str]:
    if outcome.worst and not match.rules.real_dice:
        yield "The final hands:"
        for seat in sorted(outcome.seats):
            yield _row(seat, outcome.table[seat], describe(outcome.call, outcome.scores[seat]))
    yield outcome.why()
    if why := reason(outcome, lambda seat: f"seat {seat + 1}"):
        yield f"Why: {why}."
    if outcome.loser is not None:
        if outcome.out:
            yield f"That is a third pencil: seat {outcome.loser + 1} is out."
        if outcome.parity:
            if gone := [seat for seat in leavers_gone if not outcome.out or seat != outcome.loser]:
                yield _forfeit(gone)
            wiped = " and their pencils are wiped" if match.rules.parity == "rebuy" else ""
            if wiped and match.rules.short:
                wiped += " back to one"
            yield f"Parity! Everyone still in has two pencils, so each antes again{wiped}."
        yield _pencils(match)
    if match.next in (DEAL, PENCIL) and outcome.reason != REPLAY:
        yield f"The Hammer is now with seat {required(match.hammer) + 1}."


def _waiting(match: Match) -> str:
    if match.turn is not None:
        return f"with seat {match.turn + 1} to move"
    if match.next == FORFEIT:
        return "before a leaver forfeits"
    if match.next == PIDDLE:
        return "before the Hammer is decided"
    return "before the replay" if match.replay else "between rounds"


def _pencils(match: Match) -> str:
    counts = ("is out" if count == OUT else f"has {count or 'none'}" for count in match.pencils)
    return f"Pencils: {', '.join(f'seat {seat} {has}' for seat, has in enumerate(counts, 1))}."


def _out(dice: Sequence[int], out: int) -> str:
    count = "all out" if out == ALL else f"{SIZE[out]} out"
    return f"{count}, {describe(TRES, score(TRES, showing(dice, out)))}"


def _row(seat: int, hand: Sequence[int], worth: str = "") -> str:
    return f"{_INDENT}Seat {seat + 1}   {_dice(hand)}   {worth}".rstrip()


def _dice(faces: Iterable[int]) -> str:
    return "-".join(map(str, faces))


def _seats(seats: Sequence[int]) -> str:
    return f"{'Seat' if len(seats) == 1 else 'Seats'} {_listed(str(seat + 1) for seat in seats)}"


def _listed(items: Iterable[str]) -> str:
    *most, last = items
    return f"{', '.join(most)} and {last}" if most else last
