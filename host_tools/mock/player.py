"""A pair of hands: makes moves on a mocked board by pressing its buttons, as a person would."""

from engine import moves
from engine.calls import game_of, is_low
from engine.dice import ALL, positions
from engine.games import GAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.mock.board import Board

PROMPTS = (
    "resume",
    "same people",
    "seating",
    "unsaved",
    "piddle",
    "result",
    "winner",
    "call",
    "refusal",
    "roll",
    "boss choice",
    "tres",
    "leaving",
    "last pencil",
)
_LOW = 64  # in `ui.pick`, while a call is browsed


class Player:
    """`presses` counts the presses made. With `patient`, no animation is skipped."""

    def __init__(self, board: "Board", patient: bool = False) -> None:
        self.board = board
        self.patient = patient
        self.skips: tuple[str, ...] = ()  # if any are named, the only animations to skip
        self.reads_cards = False  # or else the first card of "first time" is the last
        self.presses = 0

    @property
    def moment(self) -> str:
        return str(self.board.app.ui.moment)

    def press(self, button: str, hold_ms: int = 50) -> None:
        self.presses += 1
        self.board.down(button)
        self.board.run(hold_ms)
        self.board.up(button)
        self.board.run(50)

    def wait(self) -> str:
        """Wait for a prompt that is listening, and return its name."""
        board = self.board
        while True:
            age = board.app.keys.prompt_ms
            if self.moment == "explaining" and age >= 520:
                self.presses -= not self.reads_cards
                self.press("keep3" if self.reads_cards else "pass")
            elif self.moment in PROMPTS or ":" in self.moment:
                if age >= 520:
                    return self.moment
                board.run(520 - age)
            elif (
                self.patient
                or self.moment not in (self.skips or (self.moment,))
                or not 260 <= age < 330
            ):
                board.run(60)
            else:
                self.presses -= 1
                self.press("keep3")

    def peek(self, ms: int = 900) -> None:
        self.hold_peek()
        self.board.run(ms)
        self.board.up("peek")
        self.board.run(50)

    def hold_peek(self) -> None:
        """Until the name has given way to the dice."""
        self.presses += 1
        self.board.down("peek")
        self.board.run(40)
        while self.moment == "whose":
            self.board.run(40)

    def open_menu(self) -> None:
        self.board.down("keep1")
        self.board.run(60)
        self.press("keep5", 2100)
        self.board.up("keep1")
        self.wait()

    def menu(self, label: str) -> bool:
        """Pick an item of the menu, which is opened if it is not up. False if there is none."""
        if self.moment != "list: Menu":
            self.open_menu()
        places = [at for at, item in enumerate(self._menu_labels()) if label in item]
        if places and self.moment == "list: Menu":
            self.choose(places[0])
        return bool(places)

    def _menu_labels(self) -> list[str]:
        from firmware.flows.menu.items import on_offer

        return [item.label(self.board.app.ui) for item in on_offer(self.board.app.ui)]

    def choose(self, place: int) -> None:
        """Pick an item of the list that is up."""
        moment = self.moment
        while self.board.app.ui.pick != place and self.moment == moment:
            self.press("keep5")
        self.press("call")
        self.board.run(520)

    def seat(self, players: int) -> None:
        """From the seating prompt, start a match. On a new night, they are the same people."""
        settings = self.board.app.table.settings
        while self.wait() == "same people" or settings.players != players:
            if self.moment == "same people":
                self.press("call")
                continue
            more = (players - settings.players) % 7 < 4
            if any(settings.seats[: settings.players]):
                more = players > settings.players
            self.press("keep1" if more else "keep3")
            if self.wait().startswith("list"):  # it asks who
                self.press("call")
        self.press("roll")
        if self.moment == "list: A new match?":
            self.wait()
            self.choose(1)

    def move(self, move: int) -> None:
        """Make a legal move. Of two keeps that hold the same faces, it may make the other."""
        kind, detail = move & moves.KIND, move & moves.DETAIL
        if kind == moves.ROLL:
            if self.moment == "roll":
                self._keep(ALL ^ move)
            self.press("roll")
        elif kind == moves.PUT:
            chosen = self.board.app.ui.pick
            for die in positions(chosen & ~detail) + positions(detail & ~chosen):
                self.press("keep%d" % (die + 1))
            self.press("call")
        elif kind == moves.CALL:
            self._browse(detail)
            self.press("call")
        elif move in (moves.BARK, moves.PICK_UP):
            self.press("pass", 800)
        else:
            self.press("call" if move in (moves.ACCEPT, moves.COME_UP) else "pass")

    def pencil(self, seat: "int | None") -> None:
        """With real dice: this seat lost, or nobody did. At the piddle, it takes the Hammer."""
        ui = self.board.app.ui
        if seat is None:
            self.press("pass")
        else:
            for _ in range(2):  # two seats may share a KEEP
                if ui.pick != seat + 1:
                    self.press("keep%d" % (ui.table.places[seat] % 5 + 1))
        self.press("call")
        if self.moment == "last pencil":
            self.wait()
            self.press("roll")

    def _browse(self, call: int) -> None:
        ui, game = self.board.app.ui, game_of(call)
        for _ in GAMES:
            if ui.pick & ~_LOW != GAMES.index(game) + 1:
                self.press("keep%d" % game.keep)
        if is_low(call) != bool(ui.pick & _LOW):
            self.press("keep5")

    def _keep(self, keep: int) -> None:
        ui = self.board.app.ui
        for die in range(5):
            if (keep & ~ui.pick) >> die & 1:
                self.press("keep%d" % (die + 1))
        for die in range(5):
            if (ui.pick & ~keep) >> die & 1:
                self.press("keep%d" % (die + 1))
