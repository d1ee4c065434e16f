"""One whole match, played through the buttons by players who try every game."""

from engine import Match, moves
from engine.calls import CALLS
from engine.steps import DEAL, FORFEIT, PIDDLE
from firmware import memory
from firmware.config.defaults import defaults
from host_tools.mock.board import Board
from host_tools.mock.player import Player
from host_tools.mock.seeded import Seeded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.app import App

# Calls are made in turn, mixed so that a short match meets many games. Any others come last.
_MIXED = (0, 15, 3, 16, 6, 14, 9, 10, 13, 4, 1, 15, 2, 16, 7, 14, 8, 11, 12, 5)
_ROUND_OF_CALLS = _MIXED + tuple([call for call in CALLS if call not in _MIXED])


class RandomMoves:
    """Chooses legal moves, at random but not absurdly, so that matches end."""

    def __init__(self, seed: object) -> None:
        self._random = Seeded(seed)
        self._calls = self._random.below(len(CALLS))

    def move(self, match: Match) -> int:
        legal, random = match.legal(), self._random
        if moves.PICK_UP in legal:
            return moves.COME_UP if random.below(6) else moves.PICK_UP
        if moves.BARK in legal and not random.below(15):
            return moves.BARK
        while legal[0] & moves.KIND == moves.CALL:
            self._calls += 1
            call = moves.CALL | _ROUND_OF_CALLS[self._calls % len(_ROUND_OF_CALLS)]
            if call in legal:
                return call
        if moves.STAND in legal and not random.below(3):
            return moves.STAND
        return random.choice(legal)


def at_once(app: "App", flow: str) -> None:
    """Run a flow that asks nothing, such as the start of a match, with no button and no show."""
    for _ in memory.load("flows." + flow)(app.ui):
        raise RuntimeError(flow + " asks a question")


def take_step(app: "App", chooser: RandomMoves) -> None:
    """Make the match's next step and save it, with no button and no show."""
    table, match = app.table, app.save.match
    if match.next == PIDDLE:
        table.piddle()
    elif match.next == FORFEIT:
        table.forfeit(match.leaving[0])
    elif match.next == DEAL:
        table.make_room()
        table.deal()
    else:
        table.move(chooser.move(match))


def play_out(player: Player, chooser: RandomMoves) -> None:
    """Play the match that is on the board until its winner is up."""
    while player.wait() != "winner":
        if player.moment in ("piddle", "result", "leaving"):
            player.press("roll")
            continue
        if player.moment != "roll" and player.presses % 3 == 0:
            player.peek(300)
        player.move(chooser.move(player.board.app.save.match))


def play(players: int, seed: int, build: str, home: str) -> bytes:
    """Returns the match's packed steps."""
    board = Board(defaults(build), home, Seeded("dice %d" % seed).roll)
    board.forgiving, board.chip.least_nap_ms = False, 16
    board.power_on()
    player = Player(board)
    player.seat(players)
    play_out(player, RandomMoves(seed))
    steps = board.steps()
    board.power_off()
    return steps
