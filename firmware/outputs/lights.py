"""The one place that writes the LEDs, and the current limiter that every frame passes."""

from firmware import const
from firmware.outputs.sprites import DIM_LEVEL
from firmware.outputs.tower import Tower
from firmware.ui import theme

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.outputs.ring import Ring

_RESEND_MS = const(1000)  # so that a glitch on the wire heals
_RETRY_MS = const(15)
_GLINT_LEVEL = const(16)


class Lights:
    def attach(self, tower: Tower, ring: "Ring | None", allowance: int, ring_glints: bool) -> None:
        """Call this first. `allowance` is the current budget, as a sum of channels."""
        self.tower, self.ring = tower, ring
        # Five panels take 10 ms on the wire, so a press is answered by the ring, or by one die.
        self._glinting: Tower | Ring = ring if ring and ring_glints else tower
        self._one_wire = ring is not None and ring.chain.follows
        self.glint = self.glint_of(theme.WHITE)
        self._can_glint = allowance >= 20 * sum(self.glint)
        self._allowance = allowance - 10 * sum(self.glint) * self._can_glint
        self._asked = self._level = self._floor = 0
        self._glint_ms = self._resend_ms = self._dice_shown = self._ring_shown = 0
        self._fresh = self._dice_behind = self._private = False
        self._paint(0)

    def glint_of(self, colour: int) -> bytes:
        return self._glinting.chain.pixel(theme.PALETTE[colour], _GLINT_LEVEL)

    def set_level(self, level: int) -> None:
        """Ask for a brightness, in 256ths."""
        self._asked = level
        self._paint(level)

    def limits_dice(self) -> bool:
        """Whether five kept fours, beside the ring, would be held below the brightness asked."""
        fours = self.tower.kept_load(len(self.tower.display.pixels(4, 0)), self._asked)
        ring = self.ring.load * self._asked // max(1, self._level) if self.ring else 0
        return fours + ring > self._allowance

    def show(self, seats: "bytes | None", private: bool) -> None:
        """Draw what the tower has been given. `private` pages count as the brightest secret."""
        if self.ring and seats is not None:
            self.ring.seats = seats
        self._private = private
        self._paint(self._asked)

    def _dice_load(self) -> int:
        load = self.tower.load
        return load if load > self._floor else self._floor  # cheaper than `max`, on every frame

    def _paint(self, level: int) -> None:
        """Draw everything at this level, or at the highest below it that fits the budget."""
        while True:
            self._level = level
            self.tower.paint(level)
            self._floor = self.tower.peak  # the least that the dice count as drawing
            if self._private:
                secret = self.tower.kept_load(self.tower.display.most, min(level, DIM_LEVEL))
                self._floor = max(self._floor, secret)
            if self.ring:
                self.ring.paint(level)
            load = self._dice_load() + (self.ring.load if self.ring else 0)
            if load <= self._allowance:
                break
            # A roll is slow to paint, so it aims a little low and does not have to try again.
            fitting = level * self._allowance // load
            level = min(level - 1, fitting * 15 // 16 if self.tower.tumble else fitting + 1)
        self._fresh = True

    def acknowledge(self) -> None:
        """Answer a press with light at once. Every button looks the same, so it tells nothing."""
        if self._can_glint:
            self._glint_ms = theme.GLINT_MS
            self._glinting.glint(self.glint)
            on_ring = self._glinting is self.ring
            if on_ring or self._fresh or self._dice_behind:
                self._send(not on_ring, on_ring)
            else:
                self.tower.chain.send(self.tower.chain.frame[: self.tower.glint_end])

    def update(self, elapsed: int) -> bool:
        """Send the frames that are due; True if the dice had one. A roll allocates nothing here."""
        ring = self.ring
        if self._fresh:
            elapsed = 0  # the time that it took to paint is not the animation's
        self._resend_ms -= elapsed
        if self._glint_ms > 0:
            self._glint_ms -= elapsed
            if self._glint_ms <= 0:
                self._glinting.draw()
                self._resend_ms = 0
        dice_due = self.tower.update(elapsed)
        ring_due = ring is not None and ring.update(elapsed)
        if dice_due and self.tower.load + (ring.load if ring else 0) > self._allowance:
            self._paint(self._level - 1)
        if self._fresh or self._resend_ms <= 0:
            self._fresh, self._resend_ms = False, _RESEND_MS
            dice_due = ring_due = True
            if self._glint_ms > 0:
                self._glinting.glint(self.glint)
        if dice_due or ring_due:
            self._send(dice_due, ring_due)
        return dice_due or (ring_due and self._one_wire)

    def _send(self, dice_due: bool, ring_due: bool) -> None:
        """A frame goes out only if it fits the budget beside what the other chain now shows."""
        ring = self.ring if ring_due else None
        if self._one_wire and self.ring:
            self._ring_shown, dice_due, ring = self.ring.load, True, None
        elif ring and ring.load < self._ring_shown:  # first, to make room for the dice
            self._send_ring(ring)
            ring = None
        if dice_due:
            load = self._dice_load()
            fits = load + self._ring_shown <= self._allowance
            sent = fits and self.tower.chain.send()
            self._dice_behind = not sent
            if not sent:
                self._resend_ms = _RETRY_MS
            if sent or (fits and load > self._dice_shown):
                self._dice_shown = load  # a frame that failed may be showing all the same
        if ring:
            self._send_ring(ring)

    def _send_ring(self, ring: "Ring") -> None:
        fits = ring.load + self._dice_shown <= self._allowance
        sent = fits and ring.chain.send()
        if not sent:
            self._resend_ms = _RETRY_MS
        if sent or (fits and ring.load > self._ring_shown):
            self._ring_shown = ring.load
