"""What a flow sees of the device: show a scene, wait for an answer, say no.

A flow is a generator. It yields how many milliseconds it will wait (0 for ever, -1 for the rest of
the last wait), and is sent the event that ended it. Only this file yields: flows `yield from`.
"""

from firmware.input.keys import CHORD, HELD, KEEP5, MENU, PASS, PEEK, REDRAW, ROLL, STALE, TIME_UP
from firmware.ui import labels, theme
from firmware.ui.scene import UP, Scene, length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, TypeVar

    from firmware.game.table import Table
    from firmware.input.keys import Keys
    from firmware.outputs.presenter import Presenter
    from firmware.outputs.sound import Sound

    T = TypeVar("T")
    Flow = Generator[int, int, None]
    Asking = Generator[int, int, int]


class MenuWanted(Exception):
    """Ends the moment that is up, to make room for the menu. It is begun again afterwards."""


class Ui:
    """`moment` names the prompt or animation that is up, for tests; the firmware never reads it.
    `pick` is whatever KEEP has chosen in that prompt, kept here so that opening the menu can undo
    the two presses that it took.
    """

    def __init__(
        self,
        table: "Table",
        keys: "Keys",
        presenter: "Presenter",
        sound: "Sound",
        bar: "dict[str, Any]",
    ) -> None:
        """`bar` holds the owner's settings."""
        self.bar = bar
        self.table = table
        self.settings, self.roster = table.settings, table.roster
        self.keys = keys
        self.sound = sound
        self._presenter, self._lights = presenter, presenter.lights
        self.moment = ""
        self.pick = 0
        self.menu_ok = False
        self.pending: list[tuple[str, tuple[object, ...]]] = []  # the flows handed back
        self.dimmed = False  # by a poor power supply, until someone sets the brightness
        self.advice: Scene | None = None  # the coach's, for this turn
        self.explained_at = -1  # the match's progress when "first time" last looked for a topic
        self.cards_read = 0  # in this match. Storing is slow, so they wait for its result.
        self.resuming = False  # after power-on or sleep, the match has yet to be offered
        self.new_night = True  # since power-on or sleep, nobody has said who is at the table
        self.hailed = False  # the winner has had their fanfare
        self._unpicked = self._skipping = 0
        self._turn = -1  # the match's progress, if the prompt that is up is a turn
        self._carried = -1, 0  # that and the pick, from when the menu was last opened in a turn
        self._notice = self._warned = ""

    @property
    def limited(self) -> bool:
        """Whether the current budget holds a hand of dice below the brightness that is set."""
        return self._lights.limits_dice()

    @property
    def has_screen(self) -> bool:
        return self._presenter.has_screen

    @property
    def screen_is_missing(self) -> bool:
        """Whether this build has a screen, and it does not answer."""
        return self._presenter.screen is not None and not self._presenter.has_screen

    @property
    def ring_counts(self) -> bool:
        """Whether the ring shows the pencils."""
        return self._presenter.ring_counts

    def money(self, amount: int) -> str:
        return labels.money(self.bar["currency"], amount)

    def hand_back(self, flow: str, *arguments: object) -> None:
        """Have the loop open this flow when the running one ends. The latest goes first.

        `flow` is a function's path under `firmware`. It is given this object, and the arguments.
        """
        self.pending.append((flow, arguments))

    def drop_all_for(self, flow: str, *arguments: object) -> None:
        self.pending, self.advice = [(flow, arguments)], None

    def expect_roll(self, soon: bool) -> None:
        """Say whether the next move may throw dice, so that the throw can start at once."""
        self._lights.tower.expect_roll(soon)

    def apply_settings(self) -> None:
        self._lights.set_level(theme.LEVELS[0 if self.dimmed else self.settings.brightness])
        self.sound.duty = theme.VOLUMES[self.settings.volume]

    def begin(self, moment: str, pick: int = 0, tune: tuple[int, ...] = ()) -> None:
        """Start a new prompt, which no earlier press can answer."""
        self.moment, self.pick, self._unpicked, self._notice = moment, pick, pick, ""
        self._turn = -1
        self.keys.new_prompt()
        self._presenter.places = self.table.places
        if self._presenter.screen:
            self._presenter.screen.repaint()
        if self.table.unwritten:
            self.warn_again()
        if tune:
            self.sound.play(tune)

    def begin_turn(self, moment: str, pick: int = 0, tune: tuple[int, ...] = ()) -> None:
        """The same, but what KEEP had chosen outlasts a visit to the menu."""
        turn = self.table.progress
        self.begin(moment, self._carried[1] if self._carried[0] == turn else pick, tune)
        self._turn, self._carried = turn, (-1, 0)

    def warn_again(self) -> None:
        """Have the next prompt mention any lasting fault, such as a stuck button, once more."""
        self._warned = ""

    def show(self, scene: Scene) -> None:
        self._presenter.show(scene)

    def show_fully(self, scene: Scene) -> None:
        """Send it to the lights and the screen at once. This is for before slow work."""
        self.show(scene)
        self._lights.update(0)
        screen = self._presenter.screen
        while screen and screen.update(0):
            pass

    def ring_with(self, up: int) -> bytes:
        """The ring as it is now, with another seat up. A pencil may be still to be announced."""
        seats = self._presenter.seats[:8]
        return bytes([state & ~UP | UP * (seat == up) for seat, state in enumerate(seats)])

    def refuse(self, why: str, buzz: bool = True) -> None:
        """Say why a press did nothing, over the next scene that is asked with."""
        self._notice = why
        if buzz:
            self.sound.play(theme.NO)

    def ask(self, scene: Scene, ms: int = 0, holds: tuple[int, ...] = ()) -> "Asking":
        """Show the scene until a press, a hold of one of `holds`, PEEK's release, or `ms` is up.

        REDRAW means that nothing was answered: ask again, with a scene made afresh.
        """
        if self.table.unwritten:
            scene.tip = "[Tab not saved!\t]"
        notice, self._notice = self._notice or self._warning(), ""
        if PEEK in [button[0] for button in scene.buttons] and not scene.private:
            holds += (STALE ^ HELD,)
            notice = notice or "let go of PEEK first" * self.keys.stale_peek
        notice_ms = self._presenter.show(scene, notice)
        event = yield from self.wait(notice_ms or ms, holds)
        if ROLL <= event <= PASS:
            if event == self._skipping and self.keys.gap_ms < theme.TAPPING_MS:
                self.refuse("too quick: wait a second", False)
                return REDRAW
            self._skipping = 0
        return REDRAW if event == STALE or (notice and event == TIME_UP) else event

    def tapped(self) -> "Flow":
        """Wait while KEEP 1 or KEEP 5 is down, in case it is the start of the menu's chord."""
        while self.keys.down & CHORD:
            yield from self.wait(5)

    def _warning(self) -> str:
        stand_in = self.keys.stand_in
        warning = stand_in.advice if stand_in else ""
        if self.table.unsaved:
            what = "tab not saved! " if self.table.unwritten else "not saving! "
            warning = (what + warning).strip()
        if self.screen_is_missing and self.menu_ok:
            warning = ("no OLED! " + warning).strip()
        fresh, self._warned = warning != self._warned, warning
        if fresh and warning:
            self.sound.play(theme.NO)
        return warning if fresh else ""

    def pause(self, moment: str, scene: Scene, tune: tuple[int, ...] = (), ms: int = 0) -> "Asking":
        """Show an animation to its end, or for `ms`. Returns 1 if a press cut it short, else 0."""
        self.begin(moment, 0, tune)
        self.show(scene)
        tumble = self._lights.tower.tumble
        event = yield from self.wait(tumble.ms if tumble else ms or length(scene.pages))
        if event <= PASS:
            self._skipping = event
        return int(event != TIME_UP)

    def work(self, job: "Generator[None, None, T]", ms: int) -> "Generator[int, int, T]":
        """Do a slice of the job each tick. The moment lasts `ms`, unless a button is pressed."""
        while True:
            if (event := (yield from self.wait(1))) != TIME_UP:
                ms, self._skipping = 0, event
            try:
                next(job)
            except StopIteration as done:
                result: T = done.value
                break
        if ms > self.keys.prompt_ms:
            self._skipping = yield from self.wait(ms - self.keys.prompt_ms)
        if self.menu_ok:
            yield from self.tapped()
        return result

    def wait(self, ms: int, holds: tuple[int, ...] = ()) -> "Asking":
        """For the next event, with whatever is up."""
        event = yield ms
        while (event & HELD and event ^ HELD not in holds) or (event == MENU and not self.menu_ok):
            event = yield -1
        if event == MENU:
            if self._turn >= 0:
                self._carried = self._turn, self._unpicked
            raise MenuWanted
        if event <= KEEP5 and not self.keys.mid_chord():
            self._unpicked = self.pick
        return event
