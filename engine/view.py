"""What one seat, or the whole table, may know. A view is a copy: it holds no way to a secret."""

from engine.play import NO_CALL, Play

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from engine.rules import Rules

    class Standing(Protocol):
        """What a view copies from its `Match`."""

        players: int
        rules: Rules
        next: str
        pencils: list[int]
        hammer: int | None
        seats: list[int]
        replay: bool
        leaving: list[int]
        said: list[tuple[int, int]]

        @property
        def pot(self) -> int: ...

        def legal(self) -> list[int]: ...


class View:
    """The match as `seat` sees it, or as everyone does if `seat` is None.

    During a move these are filled too; the lists from `table` on are indexed by seat:

    phase    which kind of turn it is
    order    the seats playing, nearest the Hammer first
    call     the call on the table, or -1 before there is one
    said     the round's calls, accepts and refusals, as (seat, move)
    bottom   the seats with the worst hand in view
    cup      the seats in the cup
    stood    the seats that have offered a tie by standing
    table    each hand, with 0 for a die that this view cannot see; () if not playing
    hidden   the dice that only their owner can see
    kept     the dice kept, or out in Tres Away
    rolls    rolls left
    scores   the score of what everyone can see
    """

    def __init__(self, match: "Standing", play: "Play | None", seat: "int | None") -> None:
        self.seat = seat
        self.rules = match.rules
        self.next = match.next
        self.pencils = list(match.pencils)
        self.pot = match.pot
        self.hammer = match.hammer
        self.seats = list(match.seats)
        self.replay = match.replay
        self.leaving = list(match.leaving)
        self.turn = play.turn if play else None
        self.legal = match.legal()
        self.said = list(match.said)
        self.phase = play.phase if play else ""
        self.call = play.call if play else NO_CALL
        self.boss = play.boss if play else None
        self.order = list(play.order) if play else []
        self.bottom = play.bottom() if play else []
        self.cup = sorted(play.in_the_cup()) if play else []
        self.stood = sorted(play.standing) if play else []
        self.hidden = list(play.hidden) if play else []
        self.kept = list(play.kept) if play else []
        self.rolls = list(play.rolls) if play else []
        self.scores = list(play.scores) if play else []
        self.table = [play.shown(other) for other in range(match.players)] if play else []
        if play and seat is not None:
            self.table[seat] = play.dice[seat]
