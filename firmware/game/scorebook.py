"""What is seldom done to a match: starting, leaving or ending it, and putting it in the book.

No hidden die comes out.
"""

from engine.steps import LEAVE, STAY
from firmware.game import seating
from firmware.game.entries import Entry, posting
from firmware.game.lineup import FUN, TAB
from firmware.storage import records
from firmware.storage.saved_match import STEPS_FILE, forget

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.table import Table


class Scorebook:
    def __init__(self, table: "Table") -> None:
        self._table, self._save = table, table.save
        self._settings, self._roster = table.settings, table.roster

    def start(self) -> None:
        """The seats are stored first: one that is still a new guest's would lose its result."""
        settings, save = self._settings, self._save
        lineup = seating.lineup(settings, settings.players)
        for at, seat in enumerate(lineup):
            if seat.name:
                seating.put(settings, seat.name, at)
        self._table.store()
        save.start(self._roster.settled + 1, settings.players, settings.rules, lineup)
        save.playing, save.stakes = True, settings.stakes
        save.write()
        save.disk.remove(STEPS_FILE)
        settings.started = save.number
        self._table.store()

    def end(self, ended: bool) -> None:
        """Stop the match with no winner, or go back to it."""
        save = self._save
        save.ended, save.playing = ended, not ended
        save.write()
        if ended:
            self.free_seats()

    def free_seats(self) -> None:
        seating.after_match(self._settings, self._save.lineup)
        self._table.store()

    def give_notice(self, seat: int) -> None:
        """The seat will forfeit as soon as the rules allow."""
        self._save.lineup[seat].gone = True
        self._save.take((LEAVE, seat))

    def hand_over(self, seat: int, level: int) -> None:
        """A bot of this level plays for the seat's person."""
        self._save.lineup[seat].gone, self._save.lineup[seat].bot = True, level
        self._save.write()

    def come_back(self, seat: int) -> None:
        """If the match was ended meanwhile, they lost their seat at the next table too."""
        save, person = self._save, self._save.lineup[seat]
        person.gone, person.bot = False, 0 if person.name else person.bot
        if seat in save.match.leaving:
            save.take((STAY, seat))
        else:
            save.write()
        if person.name:
            seating.bring_back(self._settings, person)
            self._table.store()

    def keep_record(self) -> None:
        """Of a match that is won, or ended for good."""
        save, roster = self._save, self._roster
        records.write(save)
        roster.faces = [old + new for old, new in zip(roster.faces, save.faces)]
        roster.settled = save.number

    def result(self) -> Entry:
        """If a bot's own seat has won, the stakes go back. One among bots is only practising."""
        table, save, people = self._table, self._save, self._table.people()
        kind, winner = save.stakes if len(people) > 1 else FUN, save.match.seats[0]
        pot, postings = table.pot(), []
        for place, seat in sorted(zip(save.finish, range(save.match.players))):
            numbers = [0, 0, 0, 0, 0]
            if kind != FUN and seat in people:
                won = (pot * (seat == winner) - save.match.paid[seat]) * (winner in people)
                numbers = [won * (kind == TAB), 1, int(seat == winner), save.pencils[seat], won]
            postings.append(posting(table.name(seat), *(numbers + [place])))
        entry = Entry(kind, "Match %d" % save.number, postings)
        entry.match, entry.ante = save.number, save.match.rules.ante
        return entry

    def is_same_table(self) -> bool:
        """Whether the next match would have this one's people, bots and dice."""
        settings, save = self._settings, self._save
        tables = save.lineup, seating.lineup(settings, settings.players)
        ours, next_up = [sorted([(seat.name, seat.bot) for seat in table]) for table in tables]
        return ours == next_up and settings.real_dice == save.match.rules.real_dice

    def forget(self) -> None:
        """Unless the saved match is all that the flash has of its result."""
        if not self._table.unwritten:
            forget(self._save.disk)

    def clear_table(self) -> None:
        """Of a match that is settled, or lost."""
        self._save.clear()
        self._settings.started = self._roster.settled
        self._table.store()
        self.forget()
