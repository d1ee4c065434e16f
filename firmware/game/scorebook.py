"""What outlasts a match: its start and end, its record and the tab."""

from engine.steps import OVER
from firmware.game import ledger, seating
from firmware.game.lineup import NOBODY, people_seats
from firmware.storage import fields, formats, records
from firmware.storage.saved_match import MATCH_FILE, SLOT_BYTES, STEPS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.table import Table


class Scorebook:
    def __init__(self, table: "Table") -> None:
        self._table, self._save = table, table.save
        self._settings, self._roster = table.settings, table.roster

    def start(self) -> None:
        settings, save = self._settings, self._save
        if save.ended and self._table.is_open:
            self._close_the_book()
            self._table.store()
        seating.arrange(settings, self._roster)
        lineup = seating.lineup(settings, settings.players)
        save.start(self._roster.settled + 1, settings.players, settings.rules, lineup)
        save.playing = True
        save.write()
        save.disk.remove(STEPS_FILE)
        settings.started = save.number
        self._table.store()

    def end(self, ended: bool) -> None:
        """Stop the match with no winner, or go back to it."""
        save = self._save
        save.ended, save.playing, save.may_take_back = ended, not ended, False
        save.write()
        if ended:
            seating.after_match(self._settings, save.lineup)
            self._table.store()

    def settle(self) -> None:
        """A finished match becomes a record and goes on the tab: once, however often it is asked.

        If a bot's own seat wins, everyone has their stake back.
        """
        save, roster = self._save, self._roster
        if not save.playing or save.match.next != OVER:
            return
        if self._table.is_open:
            winner = save.lineup[save.match.seats[0]].person
            people = people_seats(save.lineup)
            for seat in people if len(people) > 1 else ():  # one among bots is only practising
                person = save.lineup[seat].person
                roster.matches[person] += 1
                roster.wins[person] += person == winner
                roster.pencils[person] += save.pencils[seat]
                for column in (roster.balances, roster.money) if winner != NOBODY else ():
                    column[person] -= save.match.paid[seat]
                    column[winner] += save.match.paid[seat]
            self._close_the_book()
        seating.after_match(self._settings, save.lineup)
        self._table.store()

    def _close_the_book(self) -> None:
        save, roster = self._save, self._roster
        people = [seat.person for seat in save.lineup]
        records.write(save, ["" if p == NOBODY else roster.initials[p] for p in people])
        roster.faces = [old + new for old, new in zip(roster.faces, save.faces)]
        roster.settled = save.number
        for person in people:
            if person != NOBODY:
                roster.latest[person] = save.number

    def is_same_table(self) -> bool:
        """Whether the next match would have this one's people, bots and dice."""
        settings, save = self._settings, self._save
        tables = save.lineup, seating.lineup(settings, settings.players)
        ours, next_up = [sorted([(seat.person, seat.bot) for seat in table]) for table in tables]
        return ours == next_up and settings.real_dice == save.match.rules.real_dice

    def forget(self) -> None:
        """Have nothing to resume at the next power-on."""
        if self._table.tab_is_unsaved:
            return  # the match is then all that the flash has of its result
        self._save.disk.rename("match", "match.last")  # as the first release kept it
        self._save.disk.patch(MATCH_FILE, 0, bytes(SLOT_BYTES))

    def clear_table(self) -> None:
        """Of a match that is settled, or lost."""
        save = self._save
        save.playing = save.ended = False
        save.faces = [0] * 6
        self._settings.started = self._roster.settled
        self._table.store()
        self.forget()

    def new_season(self) -> bool:
        """False if the old one could not be kept. Nothing has then changed."""
        if not self._save.disk.write(fields.SEASON_FILE, fields.pack(formats.TAB, self._roster)):
            return False
        for column in ledger.season(self._roster):
            column[:] = [0] * len(column)
        self._table.store()
        return True
