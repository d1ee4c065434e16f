"""The soak's half that runs on MicroPython: matches played by a rough crowd on bad power.

It prints lines of JSON: the records and the book after each match, and the totals at the end.
"""

import json
import sys

from firmware import memory
from firmware.config.builds import idle_ma
from firmware.config.defaults import BUILDS, defaults
from firmware.game import entropy
from firmware.storage.fields import book_file
from host_tools.measure.on_micropython import evening
from host_tools.measure.on_micropython.witness import Witness
from host_tools.mock.board import BUTTONS
from host_tools.mock.demo import RandomMoves
from host_tools.mock.faults import PowerCut
from host_tools.mock.flash import Drive
from host_tools.mock.flashed import FlashedBoard
from host_tools.mock.in_use import live
from host_tools.mock.player import Player
from host_tools.mock.seeded import Seeded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_gc = __import__("gc")  # CPython's has no threshold
_CUTS_A_MATCH = 11
_RECORDS = 20  # to import it would keep code in memory that a board unloads
# People only; one person among experts; people only; some of everything.
_SEATINGS = (bytes(8), b"\0\3\3\3\3\3\3\3", bytes(8), b"\0\2\0\1\3\0\3\0")
_LONGEST_MATCH_MS = 40 * 3_600_000
_MOST_CRASHES = 20
_TICKS_WRAP_US = 1000 << 30


def _pieces(name: str) -> "Iterator[bytes]":
    """Of a stored file, if it is there. The heap is too tight for the whole of it."""
    try:
        with open("/data/" + name, "rb") as file:
            while piece := file.read(64):
                yield piece
    except OSError:
        pass


class BouncingBoard(FlashedBoard):
    """Its buttons bounce, and a witness sees every press and the screen after every wait."""

    def __init__(self, build: str, drive: Drive, random: Seeded) -> None:
        super().__init__(defaults(build), drive)
        self.random, self.witness = random, Witness(self)
        self.chip.tones_kept, self.chip.least_nap_ms = 1, 20
        self.deadline_ms = self._crashes_told = 0

    def down(self, button: str) -> None:
        self.witness.pressed(button)
        self._bounce(button, True)

    def up(self, button: str) -> None:
        was_open = self.pin(button) not in self.chip.grounded
        self.witness.released(button)
        if self._bounce(button, False) and was_open:
            self.witness.pressed(button)  # a knock: the bounce alone closes the contact

    def _bounce(self, button: str, closed: bool) -> int:
        """Returns how many times it bounces."""
        chip, pin = self.chip, self.pin(button)
        chip.due = [edge for edge in chip.due if edge[1] != pin]
        chip.switch(pin, closed)
        bounces = self.random.below(3)
        for n in range(1, 1 + 2 * bounces):
            chip.due.append((chip.now_us + 2000 * n, pin, closed == (n % 2 == 0)))
        chip.due.sort()
        return bounces

    def _print_crash(self) -> None:
        """A line at a time, as it may be memory that ran out."""
        try:
            with open("/data/crash.txt") as file:
                for line in file:
                    print(json.dumps({"crash": line}))
        except OSError:
            print(json.dumps({"crash": "The power failed before it was logged.\n"}))

    def run(self, ms: int) -> None:
        if self.app.health.crashes > self._crashes_told:
            self._print_crash()
        self._crashes_told = self.app.health.crashes
        if self.now_ms > self.deadline_ms or self.app.health.crashes > _MOST_CRASHES:
            raise RuntimeError("the match never ends; it is at " + self.app.ui.moment)
        super().run(ms)
        self.witness.look_at_screen()


class Soak:
    def __init__(self, drive: Drive, seed: str) -> None:
        self.random, self.drive = Seeded(seed), drive
        self.board = BouncingBoard("tower", drive, self.random)
        self.chooser = RandomMoves(seed)
        self.totals = dict.fromkeys(
            (
                "power_cuts",
                "cuts_in_writes",
                "crashes",
                "lost_moves",
                "leaks",
                "over_budget_frames",
                "take_backs",
            ),
            0,
        )
        self._won = self._reported = 0  # the numbers of matches

    def match(self, number: int) -> None:
        """On a build of its own, through power cuts."""
        self._set_board_up(number)
        self._play_match(number, _CUTS_A_MATCH)
        self.report()
        self._unplug()

    def matches_without_a_cut(self, number: int, count: int) -> None:
        """The heap is read at each winner, with the firmware running, so that a leak adds up."""
        self._set_board_up(number)
        for n in range(count):
            self._play_match(number + n, 0)
            self.report()
            self.board.app._begin()  # so that it is never read with a larger flow loaded
            memory.unload()
            print('{"heap": %d}' % live())
        self._unplug()

    def _set_board_up(self, number: int) -> None:
        # A board has only its own kind of dice in memory, and the last match had another.
        for name in [name for name in sys.modules if name.startswith("firmware.displays.")]:
            del sys.modules[name]
            delattr(sys.modules["firmware.displays"], name.rpartition(".")[2])
        memory.unload()
        _gc.threshold(
            500
        )  # so that the new mocks lie together, and not all over the firmware's heap
        self.board = board = BouncingBoard(BUILDS[number % len(BUILDS)], self.drive, self.random)
        board.witness.won = self._won
        if self.random.below(3) == 0:
            board.config["leds"]["budget_ma"] = idle_ma(board.config) * 8 // 5
        self.drive.power_cycle()
        with open("/tower.json", "w") as file:
            json.dump(board.config, file)
        board.chip.now_us = _TICKS_WRAP_US - self.random.below(200) * 1_000_000
        self.hands = Player(board)
        _gc.threshold(-1)

    def _play_match(self, number: int, cuts: int) -> None:
        """Play until a match is finished. A mashed menu may end one or two on the way."""
        board = self.board
        board.deadline_ms = board.now_ms + _LONGEST_MATCH_MS
        self._players, self._bots = 2 + number % 7, _SEATINGS[number % len(_SEATINGS)]
        self._cuts_left, self._real_dice = cuts, number % 12 in (2, 8)
        if not board.powered:
            self._restart(False)
        while self._won == board.witness.won or not self._is_past_the_winner():
            try:
                self._trouble()
                self._play()
            except PowerCut:
                self._cut(True)

    def _is_past_the_winner(self) -> bool:
        begun_again = self.board.app.save.number > self.board.witness.won
        return begun_again or self.hands.moment in ("winner", "seating", "same people")

    def _restart(self, may_fail: bool = True) -> None:
        while True:
            self.drive.power_cycle()
            if may_fail and self.random.below(12) == 0:
                self.drive.flash.fuse = self.random.below(100)  # again, while it starts
            try:
                self.board.power_on()
            except PowerCut:
                self._power_off(True)
            else:
                return

    def _power_off(self, in_write: bool) -> None:
        board = self.board
        self.drive.flash.dead = True
        self.totals["power_cuts"] += 1
        self.totals["cuts_in_writes"] += in_write
        self._cuts_left -= 1
        self._unplug()
        board.chip.grounded.clear()
        board.chip.due.clear()

    def _unplug(self) -> None:
        app = self.board.app if self.board.powered else None
        self.board.power_off()
        if app:
            self.totals["crashes"] += app.health.crashes
            for key in ("lost_moves", "leaks", "over_budget_frames", "take_backs"):
                self.totals[key] += getattr(self.board.witness, key)
                setattr(self.board.witness, key, 0)
            # A real board loses its memory. Here a stale pointer on the C stack could keep it all.
            for part in (app.lights.tower, app.table.roster, app.ui, app.save, app.table, app):
                for name in list(part.__dict__):
                    setattr(part, name, None)
        self.board.witness.power_off()
        memory.unload()

    def _cut(self, in_write: bool) -> None:
        board = self.board
        was_playing = board.app.table.playing and board.witness.won < board.app.save.number
        shown, taking_back = board.witness.shown, self.hands.moment == "replaying"
        was_playing = was_playing and board.app.table.progress > 0
        self._power_off(in_write)
        while True:
            self._restart()
            try:
                while self.hands.moment in ("version", "trouble", "replaying"):
                    board.run(500)
                break
            except PowerCut:
                self._power_off(True)
        if was_playing:
            board.witness.resumed(shown, taking_back)

    def _trouble(self) -> None:
        board, random, chip = self.board, self.random, self.board.chip
        luck = random.below(1000)
        if (
            self._cuts_left > 0
            and self.drive.flash.fuse < 0
            and random.below(1 + self._bots[: self._players].count(b"\0")) == 0
        ):
            if luck < 200:
                board.run(random.below(900))
                self._cut(False)
            else:
                self.drive.flash.fuse = random.below(250 if luck < 850 else 5000)
        elif luck < 50:
            for _ in range(2 + random.below(10)):
                button = random.choice(BUTTONS)
                (board.down if random.below(3) else board.up)(button)
                board.run(random.below(160))
            board.run(random.choice((0, 0, 900, 2200)))
            for button in BUTTONS:
                board.up(button)
            board.run(200)
        elif luck < 52:
            self.hands.press(random.choice(BUTTONS), 31_000)
        elif luck < 75 and chip.display:
            chip.display.power_on()
            chip.display.plugged_in = luck > 58
            board.run(2100)
        elif luck < 90:
            chip.led_faults = 1 + random.below(4)
        elif luck < 94:
            for _ in range(2):
                chip.now_us += 1_000_000_000  # idle, and so feeding the watchdog
                chip.fed()
                board.run(100)
            self.hands.press(random.choice(BUTTONS))
        elif luck < 97:
            board.app.table.settings.brightness = random.below(5)
            board.app.table.settings.quick = not random.below(3)
            board.app.ui.apply_settings()
        elif luck < 103:
            board.app.table.settings.coach = not random.below(3)
            board.app.table.settings.explain = not random.below(3)
            self.hands.reads_cards = not random.below(2)
            board.app.table.settings.short = not random.below(3)

    def _play(self) -> None:
        hands, table, random = self.hands, self.board.app.table, self.random
        moment = hands.wait()
        if moment in ("winner", "seating", "same people") and self._won < self.board.witness.won:
            return
        if ":" in moment:
            hands.press("pass")
        elif evening.interrupt(hands, random):
            return
        elif moment == "same people":
            hands.press("call" if random.below(3) else "roll")
        elif moment == "seating":
            table.settings.real_dice = self._real_dice
            table.settings.bots = list(self._bots)
            hands.seat(self._players)
        elif moment == "winner":
            hands.press("pass" if random.below(4) else "roll")
        elif moment in ("piddle", "result") and table.view().rules.real_dice:
            hands.pencil(random.choice(table.view().seats) if random.below(8) else None)
        elif moment in ("last pencil", "unsaved"):
            hands.press("pass")
        elif moment in ("resume", "piddle", "result", "leaving"):
            hands.press(
                "pass" if moment in ("result", "leaving") and not random.below(4) else "roll"
            )
        else:
            steps = table.progress
            if moment != "roll" and not random.below(3):
                hands.peek(random.choice((60, 800)))
            if table.progress == steps and hands.moment == moment:
                hands.move(self.chooser.move(self.board.app.save.match))

    def report(self) -> None:
        settled = self.board.app.table.roster.settled
        self.drive.flash.fuse = -1
        for number in range(self._reported + 1, settled + 1):
            for piece in _pieces("record%02d" % (number % _RECORDS)):
                print('{"record": %d, "piece": "%s"}' % (number, piece.hex()))
        volume = self.board.app.table.roster.volume
        for name in ("tab", book_file(volume - 1), book_file(volume)):
            print('{"file": "%s"}' % name)
            for piece in _pieces(name):
                print('{"file": "%s", "more": "%s"}' % (name, piece.hex()))
        self._won, self._reported = self.board.witness.won, settled


def seed_the_dice(seed: str) -> None:
    entropy.urandom = Seeded("chip " + seed).urandom  # type: ignore[attr-defined]


def soak(drive: Drive, seed: str, first: int, matches: int, cuts: bool) -> None:
    run = Soak(drive, seed)
    seed_the_dice(seed)
    if cuts:
        for number in range(first, first + matches):
            run.match(number)
    else:
        run.matches_without_a_cut(first, matches)
    print(json.dumps(run.totals))
