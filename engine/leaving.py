"""Who is in a match, and how they leave. The device loads this part of `Match` when needed."""

from engine.moves import IllegalMove
from engine.rules import MIN_PLAYERS, OUT
from engine.steps import DEAL, FORFEIT, LEAVE, OVER, PENCIL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Seats(Protocol):
        """What this needs of a `Match`."""

        next: str
        replay: bool
        pencils: list[int]
        leaving: list[int]

        def staying(self) -> list[int]: ...


def check_standings(players: int, pencils: list[int], hammer: "int | None", short: bool) -> None:
    """For a match that begins part-way through."""
    if len(pencils) != players or any(not 0 <= n <= OUT for n in pencils):
        raise ValueError("each of the %d seats has 0 to 3 pencils" % players)
    if short and 0 in pencils:
        raise ValueError("in a short match, each of the %d seats has 1 to 3 pencils" % players)
    seats = [seat for seat in range(players) if pencils[seat] < OUT]
    if len(seats) < MIN_PLAYERS:
        raise ValueError("at least two players must be in")
    if hammer is not None and hammer not in seats:
        raise ValueError("the Hammer must be a seat that is in")


def follow(match: "Seats", kind: str, seat: int) -> None:
    """Check a FORFEIT, LEAVE or STAY, and mark it in `pencils` or `leaving`."""
    staying = match.staying()
    if match.next == OVER:
        raise IllegalMove("the match is over")
    stopped = match.next == FORFEIT and len(staying) == 1
    between_rounds = match.next in (DEAL, PENCIL, FORFEIT) and not match.replay
    if kind == FORFEIT and not (stopped or between_rounds):
        raise IllegalMove("forfeit between rounds")
    if match.pencils[seat] == OUT:
        raise IllegalMove("seat %d is already out" % (seat + 1))
    if staying == [seat]:
        raise IllegalMove("seat %d is the last one staying" % (seat + 1))
    if kind == FORFEIT:
        for gone in match.leaving if stopped else [seat]:
            match.pencils[gone] = OUT
    elif (seat in staying) == (kind == LEAVE):
        match.leaving = sorted(set(match.leaving) ^ {seat})
    else:
        raise IllegalMove(
            "seat %d is %s leaving" % (seat + 1, "already" if kind == LEAVE else "not")
        )
