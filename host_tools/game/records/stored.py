"""The records that a tower stores, as text. The site runs this on MicroPython."""

from engine import Match
from engine.bots import LEVELS
from firmware.game.lineup import Seat
from firmware.game.roster import is_guest
from firmware.storage import journal, playback, reader
from firmware.storage.records import RECORDS, file_name
from host_tools.game.records.write import record_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine.steps import Step
    from firmware.storage.settings_loader import Reader, Stored


class Record:
    """`ending` says which seat won, or that the record stops early. `name` is for its text file.

    `winner` is who had that seat, if the record knows.
    """

    def __init__(self, number: int, text: str, ending: str, winner: str) -> None:
        self.number, self.text, self.ending = number, text, ending
        self.title = f"Match {number}: " + (f"{winner} won" if winner else ending)
        self.name = f"match-{number:04}.txt"


def past_matches(
    read: "Reader", stored: "Stored", skip: "Callable[[str, str], object]"
) -> list[Record]:
    """The sound ones, oldest first. `skip` is told the name and state of each other file."""
    initials = ["" if is_guest(name) else name for name in stored.settings.seats]
    records = []
    for name in map(file_name, range(RECORDS)):
        try:
            if (data := read(name)) is not None:
                records.append(as_text(data, initials))
        except ValueError as error:
            skip(name, reader.state_of(error))
    return sorted(records, key=lambda record: record.number)


def as_text(data: bytes, initials: list[str]) -> Record:
    """`initials` are today's, by seat, for a record that has none. Raises ValueError."""
    record = reader.Record(data)
    players, rules, packed = record.players, record.rules, record.steps
    match = Match(players, rules)
    steps: list[Step] = []
    try:
        for step in playback.replay(match, packed):
            steps.append(step)
    except ValueError:
        # The cut may fall inside a step, and the longest step is a deal to every seat.
        left_over = len(packed) - sum(len(journal.pack(step)) for step in steps)
        if not record.cut or left_over >= 2 * players:
            raise
    if match.winner is not None:
        ending = f"seat {match.winner + 1} of {players} won"
    elif record.cut:
        ending = f"only the first {len(steps):,} steps of this long match were kept"
    elif record.ended:
        ending = "it was ended from the menu, with no winner"
    else:
        raise ValueError("the match is not finished")
    head = f"# Match {record.number}: {ending}.\n"
    if record.lineup:
        seats = (f"{n + 1} {_who(record.lineup[n])}" for n in range(players))
        head += f"# Players: {', '.join(seats)}\n"
    elif named := [f"{seat} {name}" for seat, name in enumerate(initials[:players], 1) if name]:
        head += f"# Initials on the tower when this was pulled: {', '.join(named)}\n"
    winner = _who(record.lineup[match.winner]) if record.lineup and match.winner is not None else ""
    return Record(record.number, head + record_text(players, rules, steps), ending, winner)


def _who(seat: Seat) -> str:
    bot = f"{LEVELS[seat.bot - 1]} bot"
    if not seat.name:
        return bot
    return seat.name + (f" (then the {bot})" if seat.bot else "")
