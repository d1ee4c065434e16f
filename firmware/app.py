"""The device as a whole: one loop that polls the buttons, runs the flow and feeds the outputs."""

from firmware import const, memory
from firmware.boot.health import STEADY_MS
from firmware.drivers.clock import Stopwatch, restart, sleep_ms
from firmware.flows.evening import evening
from firmware.input.keys import PEEK, SCREEN_CHANGED, TIME_UP
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.boot.health import Health
    from firmware.game.entropy import Pool
    from firmware.outputs.presenter import Presenter
    from firmware.ui.prompts import Flow, Ui

_AWAKE, _DIM, _ASLEEP = range(3)
_NAP_MS = (4, 4, 15)
_LONG_WAIT_MS = const(200)
_MOST_CRASHES = const(8)  # in a row. Then the heap may be in pieces, which only a restart mends.
_AWAY_MS = const(15 * 60_000)  # this long idle ends the sitting, even if the tower stays awake


class App:
    def __init__(self, ui: "Ui", presenter: "Presenter", health: "Health", pool: "Pool") -> None:
        self.ui, self.presenter = ui, presenter
        self.save, self.health, self.pool = ui.table.save, health, pool
        self.table, self.keys, self.sound = ui.table, ui.keys, ui.sound
        self.lights, self.screen = presenter.lights, presenter.screen
        self._rest = _AWAKE
        self._littered = False  # with the garbage of a scene that will be up for a while
        self._idle_ms, self._sleep_ms = 0, ui.bar["sleep_minutes"] * 60_000
        self._unsteady_ms = STEADY_MS
        self._input_watch, self._output_watch = Stopwatch(), Stopwatch()
        self._begin()

    def _begin(self) -> None:
        self._flow = self._life()
        next(self._flow)
        self.wait_ms = -1  # due at the first tick

    def _life(self) -> "Flow":
        yield 0  # so that even the first scene is made inside `run`, where a crash is caught
        yield from evening(self.ui)

    def run(self, go_on: "Callable[[], object]") -> None:
        """Tick while `go_on` says so. A crash is logged and announced, and the match goes on."""
        while True:
            try:
                while go_on():
                    self.tick()
                return
            except Exception as error:
                self.health.crashes += 1
                self.health.crashes_in_a_row += 1
                self.sound.hush()
                if self.health.crashes_in_a_row > _MOST_CRASHES:
                    restart()
                self.ui.menu_ok = False
                self.ui.drop_all_for("boot.recovery.after_crash", self.health, error)
                self._begin()

    def tick(self) -> None:
        event = self.keys.poll(self._input_watch.lap())
        if event:
            self._heard(event)
        if self.wait_ms < 0:
            self._send(TIME_UP)
        elapsed = self._output_watch.lap()
        rolling = self.lights.tower.tumble
        self.sound.update(elapsed)
        sent = self.lights.update(elapsed)
        # A page of the screen waits: a roll has no time for it, nor a press for it and a frame.
        if rolling or sent:
            sleep_ms(0 if sent else 1)
        elif self.screen and self.screen.update(elapsed):
            if self.presenter.check_screen():
                self._send(SCREEN_CHANGED)
        elif self._littered:
            self._littered = False
            memory.collect()  # now, or it might come between a press and its result
        else:
            sleep_ms(_NAP_MS[self._rest])
        self._pass_time(elapsed)

    def _heard(self, event: int) -> None:
        was_away, self._idle_ms = self._rest == _ASLEEP or self._idle_ms >= _AWAY_MS, 0
        if self._rest != _AWAKE:
            self._set_rest(_AWAKE)
        if was_away:
            self.keys.new_prompt()  # the press that wakes it does nothing else
            if self.ui.menu_ok:  # these may be other people, so the evening begins again
                self.ui.new_night, self.ui.resuming = True, self.table.unfinished
                self.ui.pending.clear()
                self._begin()
            return
        if event <= PEEK:
            self.lights.acknowledge()
            self.pool.stir()
            self.sound.play(theme.CLICK)
        self._send(event)

    def _send(self, event: int) -> None:
        steps = self.save.length if self.table.playing else -1
        memory.collect_often(event == TIME_UP and not self.keys.down)  # when nobody is waiting
        wait_ms = self._flow.send(event)
        memory.collect_often(False)  # the outputs make nothing that lasts
        if wait_ms >= 0:
            self._littered = wait_ms == 0 or wait_ms >= _LONG_WAIT_MS
            self.wait_ms = wait_ms
            self._output_watch.lap()  # the flow's own time does not count against what it shows
        if 0 <= steps != self.save.length:
            self._idle_ms = self.health.crashes_in_a_row = 0

    def _pass_time(self, elapsed: int) -> None:
        if self.wait_ms > 0 and self._rest != _ASLEEP:
            self.wait_ms -= elapsed
            if self.wait_ms <= 0:
                self.wait_ms = -1
        if self._unsteady_ms > 0 and not self.lights.tower.tumble:
            self._unsteady_ms -= elapsed
            if self._unsteady_ms <= 0:
                self.health.steady()
        if self._rest != _ASLEEP and (self._sleep_ms or self._idle_ms < _AWAY_MS):
            self._idle_ms += elapsed
            if 0 < self._sleep_ms <= self._idle_ms:
                self._set_rest(_ASLEEP)
            elif self._idle_ms - elapsed < _AWAY_MS <= self._idle_ms:
                self._save_the_screen()
            elif self._rest == _AWAKE and self._idle_ms >= theme.DIM_AFTER_MS:
                self._set_rest(_DIM)

    def _save_the_screen(self) -> None:
        """A picture that stays in place burns into it."""
        if self.ui.menu_ok:
            self.ui.drop_all_for("flows.announce.idle_show.attract")
            self._begin()
        elif self.screen:
            self.screen.rest(True, True)

    def _set_rest(self, rest: int) -> None:
        self._rest = rest
        if rest == _AWAKE:
            self.ui.apply_settings()
        else:
            self.lights.set_level(theme.IDLE_LEVEL if rest == _DIM else 0)
        if self.screen:
            self.screen.rest(rest == _DIM, rest == _ASLEEP)
