"""The benchmark's half that runs on MicroPython: a start from `main.py`, then play with 8 seats.

A span's kind is "boot" or "resume" for the start, and "light" from the poll that hears a press to
the light that answers it. The rest of that tick, and every other tick, is "heard" or "deaf", by
whether the prompt was listening. To that is added "-frame" for a frame of a roll, "-throw" for the
tick that starts a roll, "-move" for one in which a press made a step, and "-bot" for a bot's step.
After the first seconds, ticks in which the flow does nothing are left out, and the others start
with "later-".
"""

from host_tools.measure.on_micropython import thin_mocks
from host_tools.measure.on_micropython.gauge import Gauge
from host_tools.measure.on_micropython.thin_mocks import FRAMES, MICROSECONDS, tally
from host_tools.mock.flash import Drive
from host_tools.mock.flashed import FlashedBoard, flashed_config
from host_tools.mock.growing_heap import GrowingHeap
from host_tools.mock.in_use import live

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_A_DEAL = 40  # dice
_GUARD_MS = 250  # `theme.GUARD_MS`; nothing of the firmware may be imported before it boots
_SKIPPED_US = 20_000  # added to a tick that is left out, unless a collection is waiting its turn


class Enough(Exception):
    pass


class Metered(FlashedBoard):
    def __init__(self, drive: Drive, gauge: Gauge) -> None:
        super().__init__(flashed_config(), drive)
        self._gauge, self.forgiving = gauge, False
        self._all_until_us = self._touched_us = self.moves_left = 0
        self._pressed = False
        self._faces: list[int] = []

    def start_up(self) -> None:
        """From power-on to the first picture, and from there to the offer to resume."""
        gauge, chip = self._gauge, self.chip
        gauge.start()
        self.drive.power_cycle()
        self.power_on()
        tally[MICROSECONDS] += chip.now_us
        gauge.report("boot", gauge.stop())
        thin_mocks.swap_in(self)
        while self.app.ui.moment != "resume":
            gauge.start()
            self.app.tick()
            gauge.report("resume", gauge.stop())
        self._stir = self.app.pool.stir
        setattr(self.app.pool, "stir", self._lit)  # noqa: B010 (it is what follows the light)

    def seed_the_dice(self, seeded: "Callable[[int], list[int]]") -> None:
        """A real pool does a roll's work. The faces are seeded, and drawn between the spans."""
        pool = type(self.app.pool)()

        def roll(count: int) -> list[int]:
            pool.roll(count)
            faces = self._faces + seeded(max(0, count - len(self._faces)))
            self._faces = faces[count:]
            return faces[:count]

        self._seeded, self.app.table.roll = seeded, roll

    def measure(self, seconds: int, moves: int) -> None:
        """Every tick for so many seconds, and on until so many moves have been made by a press."""
        self._all_until_us, self.moves_left = tally[MICROSECONDS] + seconds * 1_000_000, moves

    def _lit(self) -> None:
        if self._all_until_us and not self._pressed and self.app.keys.down:
            self._gauge.report("light", self._gauge.stop())
            self._pressed = True
            self._gauge.start()
        self._stir()

    def down(self, button: str) -> None:
        thin_mocks.levels[self.pin(button)], self._touched_us = 0, tally[MICROSECONDS]

    def up(self, button: str) -> None:
        thin_mocks.levels[self.pin(button)], self._touched_us = 1, tally[MICROSECONDS]

    def run(self, ms: int) -> None:
        if not hasattr(self, "_stir"):  # still starting
            self.app.tick()
            return
        until = tally[MICROSECONDS] + ms * 1000
        while tally[MICROSECONDS] < until:
            everything = tally[MICROSECONDS] < self._all_until_us
            if self._all_until_us and not everything and self.moves_left <= 0:
                raise Enough
            if everything or (self._all_until_us and self._flow_may_run()):
                self._tick("" if everything else "later-")
            else:
                self.app.tick()
                if self.app.lights.tower.tumble or not self.app._littered:
                    thin_mocks.stall(_SKIPPED_US)

    def _flow_may_run(self) -> bool:
        touched = tally[MICROSECONDS] - self._touched_us < 5000
        held = not thin_mocks.levels[self.pin("pass")]
        return touched or held or self.app.wait_ms < 0

    def _tick(self, kind: str) -> None:
        app, gauge = self.app, self._gauge
        tumble, age, steps = app.lights.tower.tumble, app.keys.prompt_ms, app.save.length
        by_press = app.wait_ms >= 0
        self._pressed = False
        if len(self._faces) < _A_DEAL:
            self._faces += self._seeded(_A_DEAL)
        gauge.start()
        app.tick()
        count = gauge.stop()
        began_prompt = app.keys.prompt_ms < age
        kind += "deaf" if began_prompt or age < _GUARD_MS else "heard"
        if app.lights.tower.tumble and app.lights.tower.tumble is not tumble:
            kind += "-throw"
        elif tumble and tally[FRAMES] and not (began_prompt or self._pressed):
            kind += "-frame"
        if by_press and app.save.length > steps:
            assert tally[FRAMES], "the move's result did not start in its own tick"
            kind += "-move"
            self.moves_left -= 1
        elif app.save.length > steps:
            kind += "-bot"
        gauge.report(kind, count)


class Strip:
    """The usual way to draw: a NeoPixel-like object, set one pixel at a time."""

    def __init__(self, count: int) -> None:
        self.bpp, self.order, self.buf = 3, (1, 0, 2), bytearray(3 * count)

    def __setitem__(self, index: int, colour: tuple[int, int, int]) -> None:
        index *= self.bpp  # one more local, and each call would pay for a frame on the heap
        for channel in range(self.bpp):
            self.buf[index + self.order[channel]] = colour[channel]


def _draw_the_usual_way(gauge: Gauge) -> None:
    """One frame of five panels."""
    np, colour = Strip(5 * 64), (38, 33, 27)
    gauge.start()
    for i in range(5 * 64):
        np[i] = colour
    gauge.report("usual", gauge.stop())


def play(image: str, gauge: Gauge, bots: bytes, seconds: int, moves: int) -> None:
    """`image` holds a match in progress. That is ended, and a new one is played with these bots."""
    drive = Drive(image, dated=True)
    gauge.calibrate(drive)
    _draw_the_usual_way(gauge)
    board = Metered(drive, gauge)
    heap = GrowingHeap()
    board.start_up()
    before = live()
    from host_tools.mock.demo import RandomMoves, play_out
    from host_tools.mock.player import Player
    from host_tools.mock.seeded import Seeded

    player, chooser = Player(board), RandomMoves("bench")
    heap.others += live() - before
    board.seed_the_dice(Seeded("bench").roll)
    player.skips = ("parade",)
    player.wait()
    player.press("pass")
    player.wait()
    player.choose(1)
    player.wait()
    board.app.table.settings.bots = list(bots)
    player.seat(8)
    board.measure(seconds, moves)
    try:
        while True:
            play_out(player, chooser)
            player.press("roll")
    except Enough:
        pass
