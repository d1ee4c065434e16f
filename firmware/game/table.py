"""The match as the flows have it: what the whole table knows, and the steps that can be taken.

No hidden die comes out of here. Every step is saved before anyone sees it.
"""

from engine.dice import SIZE
from engine.moves import thrown
from engine.rules import required
from engine.steps import DEAL, FORFEIT, MOVE, OVER, PIDDLE
from firmware.game.lineup import SOLID_BOT, people_seats
from firmware.storage import fields
from firmware.storage.saved_match import MOST_LOOKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine import Outcome, View
    from engine.steps import Step
    from firmware.game.roster import Roster
    from firmware.game.settings import Settings
    from firmware.storage.saved_match import Save


class Table:
    """`save` holds the hidden dice, so no flow may touch it.

    `unwritten` are the lines of the book that the flash has not taken, for as long as it fails.
    """

    def __init__(
        self,
        settings: "Settings",
        roster: "Roster",
        unwritten: list[bytes],
        save: "Save",
        roll: "Callable[[int], list[int]]",
    ) -> None:
        self.settings, self.roster, self.unwritten = settings, roster, unwritten
        self.save, self.roll = save, roll

    def store(self) -> None:
        """Save whatever has changed in the book, its totals and the settings."""
        fields.store(self.save.disk, self.settings, self.roster, self.unwritten)

    # What everyone may know

    @property
    def faces(self) -> list[int]:
        """How often each face has been thrown in the open, in a match that is not yet settled."""
        return self.save.faces if self.is_open else [0] * 6

    @property
    def playing(self) -> bool:
        return self.save.playing

    @property
    def unfinished(self) -> bool:
        return self.save.playing and self.save.match.next != OVER

    @property
    def is_open(self) -> bool:
        """Whether the saved match has yet to go in the book."""
        return self.save.number > self.roster.settled

    @property
    def places(self) -> list[int]:
        """Where each seat is on the ring: in this match, or else as the table is being set."""
        return self.save.places if self.save.playing else self.settings.places

    @property
    def was_ended(self) -> bool:
        """Whether there is an ended match to go back to."""
        return self.save.ended and self.is_open

    @property
    def unsaved(self) -> set[str]:
        """The files whose last write failed."""
        return self.save.disk.unsaved

    @property
    def stakes(self) -> str:
        return self.save.stakes

    @property
    def finish(self) -> list[int]:
        """Each seat's finishing place. Those who are still in share the first."""
        return self.save.finish

    @property
    def outcome(self) -> "Outcome | None":
        return self.save.match.outcome

    @property
    def progress(self) -> int:
        """A number that starts at 0 and grows with every step."""
        return self.save.length

    @property
    def last_step(self) -> str:
        return self.save.last_step

    @property
    def may_take_back(self) -> bool:
        return self.save.playing and self.save.may_take_back and bool(self.save.recent)

    def view(self) -> "View":
        return self.save.match.view()

    def shown(self, seat: int) -> tuple[int, ...]:
        """A seat's open dice, as they lie or as the play ended. It is quicker than a view."""
        return self.save.match.shown(seat)

    def why_not(self, move: int) -> str:
        return self.save.match.why_not(move)

    def name(self, seat: int) -> str:
        return self.save.lineup[seat].name or "@%d" % (self.places[seat] + 1)  # @ draws a robot

    def bot(self, seat: int) -> int:
        """The level, from 1, of the bot that makes this seat's moves. 0 if a person does."""
        return self.save.lineup[seat].bot or SOLID_BOT * (seat in self.save.match.leaving)

    def people(self) -> list[int]:
        return people_seats(self.save.lineup)

    def has(self, name: str) -> bool:
        """Whether this person is in a match that may yet go in the book."""
        return self.is_open and name in [seat.name for seat in self.save.lineup]

    def alone(self, seat: int) -> bool:
        """Whether this is the only person of the match, with nobody to hide dice from."""
        return self.people() == [seat] and not self.bot(seat)

    def gone(self) -> list[int]:
        """The seats that have given notice or been handed over. They may be out by now."""
        return [at for at, seat in enumerate(self.save.lineup) if seat.gone]

    def pot(self) -> int:
        """The real money, which bots have none of."""
        paid = [self.save.match.paid[seat] for seat in self.people()]
        return sum(paid) if len(paid) > 1 else 0

    # The steps

    def make_room(self) -> None:
        self.save.make_room()
        if self.unwritten:
            self.store()

    def piddle(self) -> list[int]:
        faces = self.roll(len(self.save.match.seats))
        self.save.take((PIDDLE, faces))
        return faces

    def deal(self) -> None:
        self.save.looks = [0] * 8
        faces = self.roll(5 * len(self.save.match.seats))
        self.save.take((DEAL, [faces[at : at + 5] for at in range(0, len(faces), 5)]))

    def move(self, move: int) -> None:
        seat, mask = required(self.save.match.turn), thrown(move)
        if mask:
            self.save.looks[seat] = 0
        self.save.take((MOVE, seat, move, self.roll(SIZE[mask])), not self.bot(seat))

    def tell(self, step: "Step") -> None:
        """What a table with real dice says has happened."""
        self.save.take(step, True)

    def look(self, seat: int, is_new: bool) -> int:
        """Returns how often this seat's dice have been looked at, up to MOST_LOOKS."""
        save = self.save
        save.looks[seat] = min(MOST_LOOKS, save.looks[seat] + is_new)
        if save.may_take_back or is_new:
            save.may_take_back = False
            save.write()
        return save.looks[seat]

    def forfeit(self, seat: int) -> None:
        self.save.take((FORFEIT, seat))
