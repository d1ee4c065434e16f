"""What every part of a round has in common. Each way to play is one subclass, in its own file."""

from engine.dice import ALL, showing
from engine.hands import score
from engine.rules import Rules

TYPE_CHECKING = False
NO_CALL = -1


class Play:
    """The dice of the seats in a round or replay, and whose move it is.

    `order` holds the seats, nearest the Hammer first. The lists are indexed by seat, and a seat
    that is not playing has the hand `()`. `turn` is None once the play is over.
    """

    phase = ""
    no_loser = ""  # the reason, if the play ended without comparing hands
    boss: "int | None" = None

    def __init__(
        self, call: int, order: list[int], dice: list[tuple[int, ...]], rules: Rules, replay: bool
    ) -> None:
        self.call = call
        self.order = order
        self.dice = dice
        self.rules = rules
        self.replay = replay
        self.kept = [0] * len(dice)
        self.hidden = [0] * len(dice)
        self.rolls = [0] * len(dice)
        self.scores = [0] * len(dice)  # of what everyone can see
        self.standing: list[int] = []  # on a tie
        self.turn: int | None = order[0]
        self.begin()

    if TYPE_CHECKING:  # every subclass has these

        def begin(self) -> None:
            """Set out the dice and find the first turn."""

        def legal(self, seat: int) -> list[int]: ...

        def why_not(self, seat: int, move: int) -> str:
            """Why a move that is not in `legal` is not."""

        def play(self, seat: int, move: int) -> None:
            """Follow a legal move, whose dice have already landed."""

    def shown(self, seat: int) -> tuple[int, ...]:
        hidden = self.hidden[seat]
        return showing(self.dice[seat], ALL ^ hidden) if hidden else self.dice[seat]

    def rescore(self, seat: int) -> None:
        self.scores[seat] = score(self.call, self.shown(seat), self.kept[seat])

    def bottom(self) -> list[int]:
        """The seats with the worst hand in view, nearest the Hammer first."""
        worst = min([self.scores[seat] for seat in self.order])
        return [seat for seat in self.order if self.scores[seat] == worst]

    def in_the_cup(self) -> list[int]:
        return []
