"""Plays the lines of a record into a match."""

from typing import TYPE_CHECKING

from engine import IllegalMove, Match, move_text
from engine.steps import DEAL, FORFEIT, HAMMER, LEAVE, MOVE, NO_LOSER, PENCIL, PIDDLE, STAY
from host_tools.game.records import words
from host_tools.game.records.text import LONGEST_LINE, TOO_LONG, quoted
from host_tools.game.records.words import BadLine

if TYPE_CHECKING:
    from engine.steps import Step

# The lines that set a match up. They are steps of a record, but not of the engine.
PLAYERS, RULE, PENCILS = "players", "rule", "pencils"

_EXAMPLES = {
    PLAYERS: "players 3",
    RULE: "rule lone-keep on",
    PENCILS: "pencils 0 2 1",
    HAMMER: "hammer 2",
    PIDDLE: "piddle 4 6 6",
    DEAL: "deal 13624 - 66421",
    FORFEIT: "forfeit 3",
    LEAVE: "leave 3",
    STAY: "stay 3",
    PENCIL: "pencil 3",
    NO_LOSER: "no-loser",
}
_FEW_MOVES = 6  # as many as are worth listing in a message


class Reader:
    """Follows a record line by line. A bad line raises `BadLine` and changes nothing."""

    def __init__(self) -> None:
        self._match: Match | None = None
        self._pencils: list[int] | None = None  # as a line gave them; or else the rules decide
        self._begun = False

    @property
    def match(self) -> Match:
        if self._match is None:
            raise BadLine(f"a record starts with the number of players: {_EXAMPLES[PLAYERS]}")
        return self._match

    def take(self, line: list[str]) -> "Step":
        """Follow one line, given as its words, and return the step that it was."""
        if line == TOO_LONG:
            raise BadLine(f"this line has over {LONGEST_LINE:,} characters; write one step a line")
        if any(mark in word for word in line for mark in "\ufffd\0"):
            raise BadLine("this line is not readable text; save the record as UTF-8")
        try:
            return self._take(line)
        except ValueError as error:  # the engine's refusals are ValueErrors
            raise BadLine(str(error)) from error

    def _take(self, line: list[str]) -> "Step":
        step: Step
        match line:
            case ["players", count]:
                self._match = Match(words.number(count, "a number of players, 2 to 8"))
                self._pencils, self._begun = None, False
                return (PLAYERS,)
            case ["hammer", seat] if self.match.rules.real_dice:
                step = (HAMMER, self._seat(seat))
            case ["rule", _, _] | ["pencils", _, *_] | ["hammer", _]:
                return self._set_up(line[0], line[1:])
            case ["piddle", *dice]:
                step = (PIDDLE, [die for (die,) in self._by_seat(PIDDLE, dice, 1)])
            case ["deal", *hands]:
                step = (DEAL, self._by_seat(DEAL, hands, 5))
            case ["forfeit" | "leave" | "stay" | "pencil" as kind, seat]:
                step = (kind, self._seat(seat))
            case ["no-loser"] | ["no", "loser"]:
                step = (NO_LOSER,)
            case [keyword, *_] if keyword in _EXAMPLES:
                raise BadLine(f"a {keyword} line looks like this: {_EXAMPLES[keyword]}")
            case [seat, *move] if seat.isdecimal():
                step = (MOVE, self._seat(seat), *words.move(move))
            case _:
                raise BadLine(
                    f"{quoted(' '.join(line))} is not a step; a line starts with a seat number "
                    f"or one of {', '.join(_EXAMPLES)}"
                )
        self._apply(step)
        return step

    def _set_up(self, keyword: str, values: list[str]) -> "Step":
        old = self.match
        if self._begun:
            raise BadLine(f"too late for a {keyword} line: the piddle or hammer has been given")
        rules, pencils, hammer = old.rules, self._pencils, None
        if keyword == RULE:
            rules = words.with_rule(rules, *values)
        elif keyword == PENCILS:
            pencils = [words.number(value, "a number of pencils, 0 to 3") for value in values]
        else:
            hammer = self._seat(values[0])
        self._match = Match(old.players, rules, pencils, hammer)
        self._pencils, self._begun = pencils, hammer is not None
        return (keyword, *values)

    def _seat(self, word: str) -> int:
        seat, players = words.number(word, "a seat number"), self.match.players
        if not 1 <= seat <= players:
            raise BadLine(f"there is no seat {seat}; the seats are 1 to {players}")
        return seat - 1

    def _by_seat(self, kind: str, entries: list[str], dice: int) -> list[tuple[int, ...]]:
        """The dice of `match.seats`, from a line with an entry for every seat."""
        match = self.match
        if match.next != kind:
            return []  # the engine will say what it is waiting for
        if len(entries) != match.players:
            raise BadLine(
                f"a {kind} has an entry for each of the {match.players} seats, not {len(entries)}; "
                "write - for a seat that does not roll"
            )
        what = "piddle" if kind == PIDDLE else "replay" if match.replay else "round"
        for seat, entry in enumerate(entries):
            if seat in match.seats and entry == "-":
                raise BadLine(f"seat {seat + 1} is in this {what}, and must roll")
            if seat not in match.seats and entry != "-":
                raise BadLine(f"seat {seat + 1} is not in this {what}; write - for it")
        return [words.faces(entries[seat], dice) for seat in match.seats]

    def _apply(self, step: "Step") -> None:
        match = self.match
        try:
            match.apply(step)
        except IllegalMove as error:
            if step[0] != MOVE or step[1] != match.turn:
                raise
            move, legal = move_text(step[2]).strip(), sorted(map(move_text, match.legal()))
            hint = f" (legal: {', '.join(legal)})" if len(legal) <= _FEW_MOVES else ""
            raise BadLine(f'seat {step[1] + 1} may not "{move}": {error}{hint}') from error
        self._begun = True
