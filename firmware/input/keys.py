"""From the levels of nine pins to what a player meant: presses, holds and the menu chord."""

from firmware import const
from firmware.input.stand_in import StandIn
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.buttons import Buttons


# An event is a key, a key plus HELD or RELEASED, or one of the last five.
KEEP1, KEEP2, KEEP3, KEEP4, KEEP5, ROLL, CALL, PASS, PEEK = range(1, 10)
HELD, RELEASED = 16, 32
STALE = HELD | 10  # `stale_peek` has changed. Like a hold, only a prompt that wants it gets it.
MENU, REDRAW, TIME_UP, SCREEN_CHANGED = range(64, 68)

_DROP = const(9)  # the bit of the second ROLL
CHORD = 0b10001
_STALL_MS = const(25)  # after a longer gap between polls, a whole press may have come and gone
_LONG_AGO = const(60_000)


class Keys:
    """Debounces on the leading edge, so a press counts at once and its bounces never do."""

    def __init__(self, buttons: "Buttons") -> None:
        self.attach(buttons)

    def attach(self, buttons: "Buttons") -> None:
        """Start afresh, as at power-on."""
        self._buttons = buttons
        self.down = buttons.closed()  # held since before power-on is no press
        self._ages = [theme.DEBOUNCE_MS] * 10  # since each input last changed
        self._settling = 0  # the inputs that changed too recently to be believed
        self._waiting = 0  # presses not yet handed out
        self._owned = 0  # held keys whose press this prompt heard
        self.prompt_ms = 0  # since the prompt began
        self._last_key = 0
        self._last_age = _LONG_AGO
        self._quiet_ms = self._drop_ms = _LONG_AGO  # since any press or look; since a drop
        self.gap_ms = 0  # how long it was quiet before the last press, heard or not
        self._barred = 0  # the key that answered the last prompt
        self._hold_due = 0
        self._chord_ms = 0
        self.stale_peek = False  # whether PEEK is down, by a press that this prompt did not hear
        self.stuck = 0
        self.stand_in: StandIn | None = None
        self._unbroken = self.down  # the inputs that have been closed for all of this long:
        self._unbroken_ms = theme.STUCK_MS - 4000

    def new_prompt(self) -> None:
        """Make sure that nothing done for the last prompt answers this one."""
        self._waiting = self._owned = 0
        self.prompt_ms = 0
        self._barred, self.stale_peek = self._last_key, self.is_down(PEEK)

    def is_down(self, key: int) -> bool:
        return bool(self.down >> key - 1 & 1)

    def mid_chord(self) -> bool:
        """Whether this prompt has heard both of the menu's buttons, and they are still down."""
        return self._owned & CHORD == CHORD

    def poll(self, elapsed: int) -> int:
        """The next event, or 0."""
        closed, fell = self._buttons.closed(), self._buttons.fell()
        stuck = self.stuck
        if closed | stuck | self._unbroken:
            closed = self._unstick(closed, elapsed)
        if self.stand_in:
            fell &= 1 << _DROP
        if self.stuck != stuck:
            return REDRAW
        if self._last_age < _LONG_AGO:
            self._last_age += elapsed
        if self._quiet_ms < _LONG_AGO:
            self._quiet_ms += elapsed
        if self._drop_ms < theme.HANDFUL_MS:
            self._drop_ms += elapsed
        if closed | fell | self.down | self._settling:
            self._read(closed, fell if elapsed > _STALL_MS else fell & 1 << _DROP, elapsed)
        if self.prompt_ms < theme.GUARD_MS:
            self._waiting = 0
        if self.prompt_ms < _LONG_AGO:
            self.prompt_ms += elapsed
        if self._waiting:
            return self._press()
        if self.stale_peek != bool((self.down & ~self._owned) >> PEEK - 1 & 1):
            self.stale_peek = not self.stale_peek
            return STALE
        return self._holds(elapsed) if self._owned | self.down | self._chord_ms else 0

    def _unstick(self, closed: int, elapsed: int) -> int:
        """Leave out the inputs that never open, and let two others stand in for such a button."""
        stuck = self.stuck & closed
        self._unbroken &= closed
        if not self._unbroken:
            self._unbroken, self._unbroken_ms = closed & ~stuck, 0
        self._unbroken_ms += elapsed
        if self._unbroken_ms >= theme.STUCK_MS:
            stuck |= self._unbroken & ~(self._owned & 1 << PEEK - 1)  # a long look is no fault
            self._unbroken = 0
        if stuck != self.stuck:
            self._note_stuck(stuck)
        closed &= ~stuck
        return self.stand_in.translate(closed, elapsed) if self.stand_in else closed

    def _note_stuck(self, stuck: int) -> None:
        """A stuck input is let go without an event, and one that comes free is no press."""
        changed, self.stuck = stuck ^ self.stuck, stuck
        self.down &= ~changed
        self._owned &= ~changed
        self.stale_peek &= self.is_down(PEEK)
        self._settling |= changed
        self._ages = [0 if changed >> i & 1 else age for i, age in enumerate(self._ages)]
        self.stand_in = StandIn(stuck) if stuck & ~(1 << _DROP) else None

    def _read(self, closed: int, fell: int, elapsed: int) -> None:
        closed &= self.down | ~(1 << _DROP)  # it closes only by `fell`, which leaves blips out
        closed |= fell & ~(self.down | self._settling)  # any other edge may be a bounce
        i = 0
        while (closed ^ self.down | self._settling) >> i:
            if self._settling >> i & 1:
                self._ages[i] += elapsed
                if self._ages[i] >= theme.DEBOUNCE_MS:
                    self._settling ^= 1 << i
            if ((closed ^ self.down) & ~self._settling) >> i & 1:
                self._flip(i)
            i += 1

    def _flip(self, i: int) -> None:
        self.down ^= 1 << i
        self._settling |= 1 << i
        self._ages[i] = 0
        if self.down >> i & 1 and (i != _DROP or self._drop_ms >= theme.HANDFUL_MS):
            self._waiting |= 1 << (ROLL - 1 if i == _DROP else i)
            self.gap_ms, self._quiet_ms = self._quiet_ms, 0
        if i == _DROP:
            self._drop_ms = 0

    def _press(self) -> int:
        key = 1
        while not self._waiting >> key - 1 & 1:
            key += 1
        self._waiting ^= 1 << key - 1
        if key == self._barred and self._last_age < theme.DOUBLE_TAP_MS:
            return 0
        self._barred, self._last_key, self._last_age = 0, key, 0
        self._owned |= 1 << key - 1
        self._hold_due = theme.HOLD_MS
        return key

    def _holds(self, elapsed: int) -> int:
        released = self._owned & ~self.down
        self._owned &= self.down
        if released >> PEEK - 1 & 1:
            self._quiet_ms = 0
            return RELEASED | PEEK
        if not self.down & CHORD or (self.down | self.stuck) & CHORD != CHORD:
            self._chord_ms = 0
        elif self._chord_ms < theme.MENU_HOLD_MS:
            self._chord_ms += elapsed
            return MENU if self._chord_ms >= theme.MENU_HOLD_MS else 0
        if self._last_key and self._owned >> self._last_key - 1 & 1:
            self._hold_due -= elapsed
            if self._hold_due <= 0:
                self._hold_due = theme.REPEAT_MS
                return HELD | self._last_key
        return 0
