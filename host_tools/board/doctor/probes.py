"""The half of `doctor --bench` that runs on the board, against the firmware that was flashed.

It is sent as source and never imported on the computer.
Each probe returns lists of whole numbers by name; times are in microseconds.
"""

import gc
from os import urandom

from engine import Match, moves
from engine.calls import BOSS, RAZZLE, TRES
from engine.dice import SIZE
from firmware import memory
from firmware.boot.assembly import assemble
from firmware.drivers import parts
from firmware.drivers.buttons import Buttons
from firmware.drivers.clock import ticks_diff, ticks_us
from firmware.drivers.disk import Disk
from firmware.flows.evening import evening
from firmware.game.scorebook import Scorebook
from firmware.input.keys import CALL, KEEP3, MENU, PASS, PEEK, ROLL, TIME_UP
from firmware.storage.saved_match import SLOT_BYTES
from firmware.ui import scene, theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Samples = dict[str, list[int]]

_ROLLS, _PRESSES = 4, 16
_MOST_SCENES = 3000  # in one round
_PROMPTS = ("explaining", "piddle", "result", "refusal", "roll", "boss choice", "tres")
_KEYS = (1, 2, 3, 4, 5, PASS, PEEK, ROLL, ROLL, ROLL, ROLL, CALL, CALL, CALL)


def heap(which: str) -> int:
    return int(getattr(gc, "mem_" + which)())


class Probes:
    """The real game on the real parts, with its files in `scratch` and its buttons ignored."""

    def __init__(self, config: "Any", scratch: str) -> None:
        parts.full_speed(config["chip"])
        self.scratch = scratch
        self.wire_us = self.asleep_us = self.frames = 0
        self.pressed_at: int | None = None
        self.press_after_us = 0
        self.app = self._tapped_app(config)
        self.app.table.settings.players = 8
        Scorebook(self.app.table).start()
        while self.app.ui.moment not in ("resume", "piddle"):  # or the start would be timed too
            self.app.tick()
        self.app.ui.resuming = False

    def _tapped_app(self, config: "Any") -> "Any":
        """Stand in for the fingers, and time the wires and the naps. No tap allocates."""
        app: Any = __import__("firmware.app").app
        leds: Any = __import__("firmware.drivers.leds").drivers.leds
        read, send, gap, sleep = Buttons.closed, leds.bitstream, leds.sleep_us, app.sleep_ms

        def closed(buttons: Buttons) -> int:
            read(buttons)  # for the time that it takes
            since = self.pressed_at
            if since is None or ticks_diff(ticks_us(), since) < self.press_after_us:
                return 0
            return 1 << KEEP3 - 1

        def bitstream(pin: object, encoding: int, timing: object, data: object) -> None:
            began = ticks_us()
            send(pin, encoding, timing, data)
            self.wire_us += ticks_diff(ticks_us(), began)
            self.frames += data is tapped.lights.tower.chain.frame

        def sleep_ms(ms: int) -> None:
            began = ticks_us()
            sleep(ms)
            self.asleep_us += ticks_diff(ticks_us(), began)

        def latch(us: int) -> None:
            gap(us)
            self.wire_us += us

        Buttons.closed, Buttons.fell = closed, lambda _: 0  # type: ignore[method-assign, assignment]
        tapped = assemble(config, self.scratch)
        leds.bitstream, leds.sleep_us, app.sleep_ms = bitstream, latch, sleep_ms
        return tapped

    def _tick_for(self, ms: int) -> None:
        began = ticks_us()
        while ticks_diff(ticks_us(), began) < ms * 1000:
            self.app.tick()

    def _throw(self) -> None:
        """Start a roll of all five dice, over whatever prompt is waiting."""
        app = self.app
        ring = bytes([scene.UP | scene.HAMMER] + [0] * 7)
        shown = scene.Scene([scene.dice(app.pool.roll(5), 0)], [])
        shown.ring, shown.tumble = ring, 31
        app.ui.show(shown)
        app.sound.play(theme.RATTLE)

    def free_heap(self) -> "Samples":
        """Every scene of a kicker game, Boss and Tres Away, played at random, and the menu."""
        least = self._play_to_the_call()
        for call in (0, BOSS, TRES):
            self.app.table.move(moves.CALL | call)
            least = min(least, self._play_to_the_call())
        self.app.sound.hush()
        return {"free_heap": [least]}

    def _play_to_the_call(self) -> int:
        ui = self.app.ui
        flow = evening(ui)
        least, browsed = 1 << 29, False
        next(flow)
        for _ in range(_MOST_SCENES):
            gc.collect()
            least = min(least, heap("free"))
            if ui.moment == "call":
                return least
            if ui.moment not in _PROMPTS:
                event = TIME_UP
            elif ui.moment == "refusal":
                event = CALL
            elif ui.moment == "result" and not browsed:
                event, browsed = MENU, True
            else:
                event = _KEYS[urandom(1)[0] % len(_KEYS)]
            flow.send(event)
        raise RuntimeError("the round did not end")

    def rolls(self) -> "Samples":
        work, whole, rates = [], [], []
        self._tick_for(500)
        for _ in range(_ROLLS):
            self._throw()
            first, thrown = self.frames, ticks_us()
            while self.app.lights.tower.tumble:
                frames, self.wire_us, self.asleep_us = self.frames, 0, 0
                began = ticks_us()
                self.app.tick()
                took = ticks_diff(ticks_us(), began)
                if self.frames != frames:
                    whole.append(took)
                    work.append(took - self.wire_us - self.asleep_us)
            rates.append((self.frames - first) * 1_000_000 // ticks_diff(ticks_us(), thrown))
        return {"frame_work": work, "frame_whole": whole, "frame_rate": rates}

    def allocation(self) -> "Samples":
        """Apart from `rolls`, because counting the heap is slow."""
        amounts = []
        self._throw()
        gc.collect()
        while self.app.lights.tower.tumble:
            frames, before = self.frames, heap("alloc")
            self.app.tick()
            amount = heap("alloc") - before
            if self.frames != frames and amount >= 0:  # or a collection spoiled the count
                amounts.append(amount)
        return {"frame_alloc": amounts}

    def presses(self) -> "Samples":
        """A button closes at a random instant: by turns in a roll, and as the screen is drawn."""
        app, waits = self.app, []
        acknowledge = app.lights.acknowledge

        def lit() -> None:
            before = self.wire_us
            acknowledge()
            if self.pressed_at is not None and self.wire_us != before:
                waits.append(ticks_diff(ticks_us(), self.pressed_at) - self.press_after_us)
            self.pressed_at = None

        app.lights.acknowledge = lit
        for press in range(_PRESSES):
            self._tick_for(2 * theme.DEBOUNCE_MS)
            if press & 1:
                self._throw()
            elif app.screen:
                app.screen.repaint()
            self.press_after_us, self.pressed_at = 100 * urandom(1)[0], ticks_us()
            self._tick_for(150)
        self.pressed_at = None
        return {"press": waits}

    def screen(self) -> "Samples":
        app, pages = self.app, []
        if app.presenter.has_screen:
            app.screen.show(["Timing a page of text"] * 8, False, False)
            app.screen.repaint()
            for _ in range(8):
                began = ticks_us()
                app.screen.update(0)
                pages.append(ticks_diff(ticks_us(), began))
        return {"page": pages}

    def bots(self) -> "Samples":
        """The expert's decisions at a table of eight, each with the loading of its code."""
        times = []
        for call in (RAZZLE, BOSS, TRES):
            match = Match(8, hammer=0)
            roll = self.app.pool.roll
            match.deal([roll(5) for _ in range(8)])
            match.play(0, moves.CALL | call)
            while match.turn is not None:
                view = match.view(match.turn)
                memory.unload()
                memory.collect()
                began = ticks_us()
                from engine.bots import advise  # noqa: PLC0415 (loading it is part of the time)

                move = moves.ACCEPT if moves.ACCEPT in view.legal else advise("expert", view)
                times.append(ticks_diff(ticks_us(), began))
                match.play(match.turn, move, roll(SIZE[moves.thrown(move)]))
        return {"bot": times}

    def saves(self) -> "Samples":
        disk, moves_us, rounds_us = Disk(self.scratch), [], []
        for count in range(50):
            began = ticks_us()
            disk.patch("timed/slot", 0, urandom(SLOT_BYTES))
            moves_us.append(ticks_diff(ticks_us(), began))
            if count % 5 == 0:
                began = ticks_us()
                disk.patch("timed.steps", 30 * count, urandom(150))
                rounds_us.append(ticks_diff(ticks_us(), began))
        disk.close(*disk.open_files)
        return {"save_inline": moves_us, "save_erase": rounds_us}
