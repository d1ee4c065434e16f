"""A mocked tower with loaded dice, and someone at it who presses buttons and reads it."""

import re
from itertools import pairwise

from engine import move_text
from firmware.config.defaults import defaults
from firmware.drivers.disk import Disk
from firmware.game import book, statements
from firmware.game.entries import OPENING, Entry, posting
from firmware.game.roster import BALANCE
from firmware.storage import match_loader, playback
from firmware.storage.saved_match import Save
from firmware.storage.settings_loader import Stored
from firmware.ui.scene import spell
from host_tools.mock import pictures
from host_tools.mock.board import Board
from host_tools.mock.player import Player
from host_tools.mock.seeded import Seeded


def _match_of(save):
    """All else that is known of a match comes from playing these steps."""
    lineup = [vars(seat) for seat in save.lineup]
    steps, rules = save.steps(0, save.length), vars(save.match.rules)
    return save.number, rules, lineup, steps, save.looks, save.ended, save.stakes


def held_by(table):
    match = _match_of(table.save) if table.is_open and (table.playing or table.was_ended) else None
    return vars(table.settings), vars(table.roster), match


def stored_in(board):
    disk, match = Disk(board.home), None
    stored, save = Stored(disk.read, board.told["bar"]["ante"]), Save(disk)
    if data := match_loader.find(disk):
        if leavers := match_loader.load(save, data, stored.settings):
            list(playback.rebuild(save))
            match_loader.add_leavers(save, leavers)
        match = _match_of(save) if save.number > stored.roster.settled else None
    disk.close(*disk.open_files)
    return vars(stored.settings), vars(stored.roster), match


class Rig(Player):
    def __init__(self, home, build="tower", config=None):
        self.loaded = []
        self._spare = Seeded("spare")
        super().__init__(Board(config or defaults(build), str(home), self._roll))
        self.board.forgiving = False
        self.board.power_on()

    def wait(self):
        """At every prompt, what is in memory must be what a restart would load."""
        moment = super().wait()
        if not self.table.unsaved:
            assert held_by(self.table) == stored_in(self.board)
        return moment

    def set(self, **settings):
        for name, value in settings.items():
            setattr(self.settings, name, value)
        self.table.store()

    def name_seats(self, *names):
        self.settings.seats[: len(names)] = names
        self.table.store()

    def bring_forward(self, **accounts):
        """Give each name a balance, or all the numbers of an account."""
        numbers = {name: n if isinstance(n, tuple) else (n,) for name, n in accounts.items()}
        opened = [Entry(OPENING, "Old", [posting(name, *n)], ref=1) for name, n in numbers.items()]
        book.add(self.table, opened)
        book.store_totals(self.table)

    @property
    def tab(self):
        return {name: each[BALANCE] for name, each in self.roster.accounts.items() if each[BALANCE]}

    @property
    def season(self):
        """Matches, wins, pencils and money."""
        return {name: each[1:5] for name, each in self.roster.accounts.items() if any(each[1:5])}

    @property
    def titles(self):
        """Of the book's entries, newest first."""
        return [entry.title for entry in statements.whole(self.table) if entry.kind != OPENING]

    @property
    def seated(self):
        s = self.settings
        return ["@" if s.bots[seat] else s.name(seat) for seat in range(s.players)]

    def answer(self, *labels):
        for label in labels:
            self.choose_label(label)

    def dial(self, *steps):
        """Turn each letter or digit so many places up."""
        for count in steps:
            for _ in range(abs(count)):
                self.press("keep1" if count > 0 else "keep5")
            self.press("call")
        self.wait()

    def sirens(self):
        """Whether there has been one since this was last asked."""
        tones = [hz for _, hz in self.board.take_tones()]
        return (2093, 1397) in pairwise(tones)

    def cut_power(self):
        self.board.power_off()
        self.board.power_on()

    def _roll(self, count):
        faces, self.loaded = self.loaded[:count], self.loaded[count:]
        return faces + self._spare.roll(count - len(faces))

    def load(self, faces):
        self.loaded += [int(face) for face in faces if face != " "]

    @property
    def match(self):
        return self.board.app.save.match

    @property
    def settings(self):
        return self.board.app.table.settings

    @property
    def roster(self):
        return self.board.app.table.roster

    @property
    def table(self):
        return self.board.app.table

    @property
    def pick(self):
        return self.board.app.ui.pick

    def start(self, players):
        """Start a match in which seat 1 wins the piddle."""
        self.seat(players)
        self.load("6" + "1" * (players - 1))
        self.do("roll")

    def deal(self, hands):
        if not self.board.app.table.playing:
            self.start(len(hands.split()))
        self.load(hands)
        self.do("roll")

    def do(self, *buttons):
        """Wait for the prompt, press these, and wait for the next."""
        self.wait()
        for button in buttons:
            self.press(button)
        self.wait()

    def play(self, *moves):
        """Make moves given in record notation, without their seats."""
        for text in moves:
            self.wait()
            wanted = text
            if text.startswith("roll"):
                self.load(text[5:].replace(".", ""))
                wanted = "roll " + "".join("." if c == "." else "?" for c in text[5:])
            self.move({move_text(move): move for move in self.match.legal()}[wanted])
        self.wait()

    def choose_label(self, label):
        """Walk the list that is up to this item, and choose it."""
        assert self.wait().startswith("list"), self.moment
        for _ in range(20):
            if self.board.chip.display:
                found = f"[{label}" in self.screen()
            else:
                found = self.says(label, 4000)
            if found:
                return self.do("call")
            self.press("keep5")
        raise AssertionError(f"no {label} in\n{self.screen()}")

    def pick_from_menu(self, item, *answers):
        assert self.menu(item), f"the menu has no {item}"
        self.answer(*answers)
        self.wait()

    def screen(self):
        self.board.run(60)
        return "\n".join(pictures.screen_text(self.board))

    def tower(self, ms=200):
        """Everything that the tower shows in this time, without repeats."""
        shown = []
        for _ in range(ms // 100):
            self.board.run(100)
            text = pictures.tower_text(self.board)
            if shown[-1:] != [text]:
                shown.append(text)
        return shown

    def says(self, words, ms=14_000):
        """Whether these words are up: on the screen, or spelled where there is none."""
        if self.board.app.presenter.has_screen:
            return words.lower() in " ".join(re.split(r"[][\s]+", self.screen().lower()))
        spelled = self.tower(ms)
        pages = spell(words, 0, 0)
        return all("".join(chr(cell) for cell in cells).strip() in spelled for cells, *_ in pages)
