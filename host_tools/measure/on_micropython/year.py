"""The soak's year at a bar: weekly evenings of 40 regulars, who come, play, pay and go.

New tables, names, cash, payments, voids, seasons and real dice go through the buttons. Other
matches are played straight into the save, and then resumed after a power cut. It prints lines of
JSON: what the regulars mean to do, and after each evening what the tower holds.
"""

import json

from firmware import memory
from host_tools.measure.on_micropython.rough_play import Soak, seed_the_dice
from host_tools.mock.demo import take_step
from host_tools.mock.flash import Drive
from host_tools.mock.in_use import live

REGULARS = [a + b for a in "ABCDEFG" for b in "ABCDEF"][:40]
_MATRIX = 3  # its place among the builds
_MATCHES = 3  # an evening
_SEASON_WEEKS = 30


def _say(**line: object) -> None:
    print(json.dumps(line))


class Year(Soak):
    def __init__(self, drive: Drive, seed: str) -> None:
        super().__init__(drive, seed)
        self._set_board_up(_MATRIX)
        self._cuts_left = self._steps = self._step_us = 0
        self.board.deadline_ms = 1 << 60

    def _lit(self) -> str:
        """The row of a list that the screen has lit."""
        screen = self.board.app.screen
        assert screen
        return next(line for line in screen._lines if line[:1] == "[")[1:].split("\t")[0]

    def _choose(self, *labels: str) -> None:
        for label in labels:
            self.hands.wait()
            for _ in range(60):
                if label in (self._lit(), self._lit()[3:]):  # a seat's row starts with its number
                    break
                self.hands.press("keep5")
            else:
                raise RuntimeError("%s does not offer %s" % (self.hands.moment, label))
            self.hands.press("call")
        self.hands.wait()

    def _press(self, *buttons: str) -> None:
        for button in buttons:
            self.hands.wait()
            self.hands.press(button)
        self.hands.wait()

    def _dial(self, turns: list[int]) -> None:
        for count in turns:
            for _ in range(abs(count)):
                self.hands.press("keep1" if count > 0 else "keep5")
            self.hands.press("call")

    def _seated(self) -> list[str]:
        settings = self.board.app.table.settings
        return [settings.name(seat) for seat in range(settings.players)]

    def _set_the_table(self, week: int) -> None:
        """The regulars turn up in the first weeks, four at a time. Some nights have only guests."""
        accounts = self.board.app.table.roster.accounts
        known = [name for name in REGULARS if name in accounts]
        wanted = REGULARS[len(known) : len(known) + 4]
        for _ in range(2 + self.random.below(3) if known else 0):
            wanted += [name for name in [self.random.choice(known)] if name not in wanted]
        wanted += [name for name in known[:2] if name not in wanted][: max(0, 2 - len(wanted))]
        wanted = [""] * 3 if week % 6 == 1 else wanted[:7] + [""] * (week % 4 == 2)
        while len(self._seated()) != len(wanted):
            self._press("keep1" if len(self._seated()) < len(wanted) else "keep3")
        self._press("pass")
        for seat, name in enumerate(wanted):
            if name in known:
                self._choose("P%d" % (seat + 1), "Someone else, or a bot", name)
            elif name:
                self._choose("P%d" % (seat + 1), "Initials")
                self._dial([ord(letter) - 64 for letter in name] + [0])
        self._press("pass")
        if week % 12 == 7 or week % 5 == 2:
            self._press("keep2")  # cash

    def _match(self, real_dice: bool) -> None:
        self.board.app.table.settings.real_dice = real_dice
        self._press("roll")
        app = self.board.app
        memory.collect_often(True)  # or what the mocks keep would be strewn over the next start
        while app.save.match.winner is None:
            if real_dice:
                self.hands.pencil(self.random.choice(app.save.match.seats))
                self.hands.wait()
            else:
                app.table.make_room()
                began = self.board.chip.now_us
                take_step(app, self.chooser)
                self._steps, self._step_us = (
                    self._steps + 1,
                    self._step_us + self.board.chip.now_us - began,
                )
                self.board.chip.fed()
        del app
        if not real_dice:
            self._power_cycle()
        while self.hands.wait() != "winner":
            self.hands.press("roll")
        self._press("pass")
        if self.hands.moment == "same people":
            self._press("call")
        self.report()

    def _power_cycle(self) -> None:
        self.board.app.health.steady()
        self._power_off(False)
        self._restart(False)
        self.hands.wait()

    def _pay(self) -> None:
        """Some of what is owed, to anyone at the table."""
        payer, payee = self._seated()[:2]
        owed = max(0, -self.board.app.table.roster.balance(payer))
        amount = 1 + self.random.below(30)
        self.hands.menu("Tab")
        while self.hands.wait() == "text: The tab":
            self.hands.press("call")
        self._choose("Another payment", payer, payee)
        self._dial([int(new) - int(old) for old, new in zip("%03d" % owed, "%03d" % amount)][::-1])
        self._choose("Yes, it is paid")
        _say(payer=payer, payee=payee, amount=amount)
        self._press("pass")

    def _void(self, number: int) -> None:
        self.hands.menu("The book")
        self.hands.wait()
        self.hands.choose(1)  # the payment is first
        while self.hands.wait() == "text: Match %d" % number:
            self.hands.press("call")
        self._choose("Void it")
        _say(voided=number)
        self._press("pass", "pass")

    def _new_season(self) -> None:
        self.hands.menu("Season")
        while self.hands.wait() == "text: The season":
            self.hands.press("call")
        self._choose("Yes, standings to zero")
        _say(season=True)
        self._press("pass")

    def _merge(self, stranger: str) -> None:
        """Someone who played under a number turns out to be a regular."""
        regular = [name for name in REGULARS[:9] if name not in self._seated()][0]  # noqa: RUF015
        self.hands.menu("People")
        self._choose(stranger, "Merge with another", regular, "Yes, merge them for good")
        _say(merged=stranger, into=regular)
        self._press("pass", "pass")

    def evening(self, week: int) -> None:
        self._restart(False)
        is_new = self.hands.wait() != "same people" or week % 8 != 4
        if self.hands.moment == "same people":
            self._press("roll" if is_new else "call")
        if is_new:
            self._set_the_table(week)
            settings = self.board.app.table.settings
            guests = [name for name in self._seated() if name not in settings.seats]
            _say(guests=guests, alone=guests == self._seated())
        for number in range(_MATCHES):
            self._match(number == 2 and week % 3 == 0)
        self._pay()
        if week % 3 == 2:
            self._void(self.board.app.table.roster.settled)
        if week % 4 == 2 and self._seated()[-1] not in REGULARS:
            self._merge(self._seated()[-1])
        if week % _SEASON_WEEKS == _SEASON_WEEKS - 1:
            self._new_season()
        self._power_cycle()
        for name, account in self.board.app.table.roster.accounts.items():
            _say(person=name, has=account[:5])
        _say(week=week, live=live(), step_us=self._step_us // self._steps)
        self._steps = self._step_us = 0
        self.report()
        self.board.app.health.steady()
        self._power_off(False)


def year(drive: Drive, seed: str, first: int, last: int, records: int) -> None:
    """These weeks of it. So many records are told of already."""
    run = Year(drive, "%s %d" % (seed, first))
    run._reported = records
    seed_the_dice("%s %d" % (seed, first))
    for week in range(first, last):
        run.evening(week)
    print(json.dumps(run.totals))
