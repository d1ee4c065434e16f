"""A player's look at their own dice, by PEEK."""

from engine.dice import positions
from engine.hands import score
from engine.rules import required
from firmware.game.roster import is_guest
from firmware.input.keys import (
    KEEP5,
    PASS,
    PEEK,
    REDRAW,
    RELEASED,
    SCREEN_CHANGED,
    TIME_UP,
)
from firmware.secrets import own_view
from firmware.storage.saved_match import MOST_LOOKS
from firmware.ui import labels, markup, scene, theme, widgets
from firmware.ui.scene import BLANK, DIM, HIDDEN, KEPT, Scene, cell, or_else, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from engine import View
    from firmware.ui.prompts import Asking, Flow, Ui
    from firmware.ui.scene import Page

    # From the player's own dice: the dice to mark, and the rows under them.
    Caption = Callable[[tuple[int, ...]], tuple[int, list[str]]]


def _peek_words(ui: "Ui", seat: int, ms: int) -> "list[Page]":
    name = ui.table.name(seat)
    return sign("PEEK" + (name[1:] if is_guest(name) else " " + name), seat, ms)


def _peek_sign(ui: "Ui", seat: int) -> "list[Page]":
    """Where it cannot be spelled, the backs of the dice rock to and fro, in PEEK's blue."""
    back, words = cell(HIDDEN, theme.BLUE) | KEPT, _peek_words(ui, seat, 400)
    rocked = or_else(words, (BLANK, back, BLANK, back, BLANK))
    return or_else(words, (back, BLANK, back, BLANK, back)) + rocked


class Cup:
    """PEEK for one turn. With `linger`, the dice outlast the press, so one hand can choose.

    Whoever held the tower last may press PEEK for their own dice. So a look begins with only its
    owner's name, for long enough to let go.
    """

    def __init__(self, ui: "Ui", view: "View", moment: str, linger: bool = False) -> None:
        """Begins the turn's prompt."""
        ui.begin_turn(moment, 0, theme.YOUR_TURN)
        self._ui, self._view, self._moment = ui, view, moment
        self._seat = seat = required(view.turn)
        self._hand = own_view(ui.table).table[seat]
        self._alone = ui.table.alone(seat)
        self._linger = linger and not self._alone
        self._open = self._looked = self._turned_away = False
        self._looks = ""
        self._announce = [] if self._alone else widgets.name(ui, seat)

    def ask(
        self, public: Scene, caption: "Caption", solid: int = 0, holds: tuple[int, ...] = ()
    ) -> "Asking":
        """Ask with the public scene, or with the dice while peeking. `solid` dice are filled in."""
        ui, shown, ms = self._ui, public, 0
        if self._open:
            shown = self._private(public, caption, solid)
            ms = 0 if ui.keys.is_down(PEEK) else theme.LINGER_MS
        else:
            if self._alone:
                tip = self._lay_open(shown, caption, solid)
            else:
                what = "coach" if ui.advice else "dice"
                tip = markup.centred("%s: hold PEEK for %s" % (ui.table.name(self._seat), what))
            shown.buttons = [(PEEK, None, "PEEK =LOOK" * (not self._alone))] + list(shown.buttons)
            shown.tip = shown.tip + markup.OR + tip if shown.tip else tip
        shown.ring = widgets.ring(self._view, self._seat)
        shown.intro, self._announce = self._announce, []
        key = yield from ui.ask(shown, ms, holds)
        if key == PEEK:
            yield from self._peek()
        elif key in (TIME_UP, SCREEN_CHANGED) or (key == PASS and self._open and self._linger):
            self._close()
        elif key not in (REDRAW, RELEASED | PEEK):
            return key
        if not (self._linger or ui.keys.is_down(PEEK)):
            self._close()
        return REDRAW

    def best_die(self) -> int:
        """The mask of the hidden die that scores best on its own. It is for a move, not to show."""
        hand, call = self._hand, self._view.call
        in_hand = positions(self._view.hidden[self._seat])
        return 1 << max([(score(call, (hand[i],)), -i, i) for i in in_hand])[2]

    def _peek(self) -> "Flow":
        ui = self._ui
        if self._alone or self._open:
            self._open = True
        elif ui.screen_is_missing and not self._turned_away:
            self._turned_away = bool((yield from self._turn_away()))
        elif self._looked and ui.keys.gap_ms < theme.SAME_HANDS_MS:
            self._show(False)
        elif (yield from self._name()):
            self._show(True)

    def _show(self, is_new: bool) -> None:
        """Nobody knows whose hand is on PEEK, so the owner is told the count, and can judge."""
        ui, count = self._ui, self._ui.table.look(self._seat, is_new)
        self._open = self._looked = True
        self._looks = labels.ordinal(count) + "+" * (count == MOST_LOOKS) + " look"
        ui.sound.play(theme.PEEKING)
        self._announce = _peek_words(ui, self._seat, theme.WORD_MS)
        if count > 1 and not ui.has_screen:
            self._announce += sign("LOOK%d" % count, theme.BLUE)

    def _name(self) -> "Asking":
        """Shows whose dice these are. Returns whether PEEK was held to the end of that."""
        ui, name = self._ui, self._ui.table.name(self._seat)
        pages = widgets.name(ui, self._seat)
        shown = widgets.banner(pages, "Keep holding for", name + "'s dice", "Not %s? Let go" % name)
        self._looked, key, ui.moment = False, REDRAW, "whose"
        while key not in (TIME_UP, SCREEN_CHANGED) and ui.keys.is_down(PEEK):
            key = yield from ui.ask(shown, theme.NAME_MS)
        ui.moment = self._moment
        return key == TIME_UP and ui.keys.is_down(PEEK)

    def _turn_away(self) -> "Asking":
        """The screen has failed, so the dice would show on the LEDs. Returns whether they may."""
        ui = self._ui
        pages = sign("TURN AWAY", theme.RED) + sign("THEN TAP KEEP", theme.GOLD)
        shown = Scene(or_else(pages, widgets.ALERT), [])
        key = REDRAW
        while key > PEEK and key not in (TIME_UP, SCREEN_CHANGED):
            key = yield from ui.ask(shown, theme.LINGER_MS)
        if key <= KEEP5:
            self._announce = sign("HOLD PEEK", theme.BLUE)
        return key <= KEEP5

    def _close(self) -> None:
        if self._open:  # the table is told of even the shortest look
            self._open = False
            self._announce = [] if self._alone else _peek_sign(self._ui, self._seat)

    def _lay_open(self, shown: Scene, caption: "Caption", solid: int) -> str:
        """One person among bots has nobody to hide from. Returns a line with their dice."""
        hand = self._hand
        page = scene.dice(hand, self._seat, solid | caption(hand)[0])
        shown.pages = [page] + shown.pages
        if shown.secret:
            shown.secret.insert(1, page)
        return "You: %s\tPEEK: %s" % (bytes(hand).decode(), "coach" if self._ui.advice else "more")

    def _private(self, public: Scene, caption: "Caption", solid: int) -> Scene:
        ui, seat, hand = self._ui, self._seat, self._hand
        marked, rows = caption(hand)
        style = 0 if self._alone else DIM
        pages = [scene.dice(hand, seat, solid | marked, 2000 if ui.advice else 0, style)]
        if ui.advice:
            advice = ui.advice.rows
            rows[1 : 3 - self._linger] = [markup.OR.join(advice)] if self._linger else advice
            pages += ui.advice.pages
        shown = Scene(
            pages[:1] if self._alone else _peek_sign(ui, seat),
            markup.large_dice(hand, solid, marked) + rows,
            ui.table.name(seat) + "'s dice",
            self._looks,
            public.buttons,
        )
        if self._linger and not ui.keys.is_down(PEEK):
            pages += sign("PASS =HIDE", theme.RED, 500, DIM)
        shown.secret, shown.private = pages, True
        return shown
