"""Watches a board's wires during a soak, for too much current, leaked dice and lost moves.

It also prints a line of JSON for each win and each change of the tab, for the host to check.
"""

from binascii import crc32

from engine.phases import PUTTING_OUT
from firmware.config.builds import display_of, idle_ma
from firmware.ui import font
from firmware.wiring.pixel_maps import first_leds, led_maps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.mock.board import Board

# The pips of each face, and their places on the screen.
_FACES = b"\x08\x22\x2a\x63\x6b\x77"
_ON_SCREEN = ((0, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (2, 2))
_GRACE_US = 500_000  # for the firmware to see a release, even through a flash erase
_LINGER_US = 10_000_000 + 2_500_000


def _face(pips: int) -> int:
    return _FACES.find(bytes([pips])) + 1


class Witness:
    def __init__(self, board: "Board", won: int = 0) -> None:
        self.won = won  # the number of the last match that was seen to be won and settled
        self._accounts: dict[str, tuple[int, ...]] = {}
        self.board = board
        self.leaks = self.over_budget_frames = self.lost_moves = self.take_backs = 0
        self.shown = (0, 0)  # the length and checksum of the steps whose result may have been seen
        self._loads: dict[int, int] = {}
        self._touched_us = self._peeked_us = self._peeked_at = -1
        self._known: tuple[object, dict[tuple[int, ...], int]] = (None, {})
        display = display_of(board.config)
        self._leds, self._idle_ma = display.leds, idle_ma(board.config)
        self._firsts, leds = (
            first_leds(board.config, display),
            led_maps(display, board.config["panels"])[0],
        )
        self._faces = [bytes([leds[at] for at in display.pixels(face, 0)]) for face in range(1, 7)]
        board.chip.on_frame, board.chip.thrifty = self._frame, True

    def power_off(self) -> None:
        self._loads.clear()
        self._accounts = {}  # or the firmware's own tuples would outlast the power
        self._known = (None, {})
        self._peeked_at = -1

    def pressed(self, button: str) -> None:
        self._touched_us = self.board.chip.now_us
        if button == "peek":
            self._peeked_us, self._peeked_at = self._touched_us, self.board.app.save.length

    def resumed(self, shown: tuple[int, int], taking_back: bool) -> None:
        """Whatever was shown before the cut must still be there, unless it was being taken back."""
        length, crc = shown[0], 0
        if taking_back and self.board.app.save.length == length - 1:
            return
        for at in range(0, length, 128):
            crc = crc32(self.board.app.save.steps(at, min(128, length - at)), crc)
        self.lost_moves += crc != shown[1]

    def _frame(self, pin: int, frame: bytes) -> None:
        board = self.board
        self._loads[pin] = sum(frame)
        milliamps = self._idle_ma + sum(self._loads.values()) * 55 // 765
        self.over_budget_frames += milliamps > board.config["leds"]["budget_ma"]
        if not board.powered:
            return
        save = board.app.save
        if board.app.table.playing and save.length != self.shown[0]:
            self.take_backs += save.length == self.shown[0] - 1
            self.shown = save.length, crc32(save.recent, save.archived_crc)
        self._look_at_money()
        if pin == board.config["pins"]["dice"] and self._secrets():
            self._check(self._on_dice(frame), not board.app.presenter.has_screen)

    def _look_at_money(self) -> None:
        save, roster = self.board.app.save, self.board.app.table.roster
        if roster.accounts != self._accounts:
            self._accounts = dict(roster.accounts)
            print('{"entries": %d, "tab": {"": 0' % roster.entries, end="")
            for name in roster.accounts:
                print(', "%s": %d' % (name, roster.balance(name)), end="")
            print("}}")
        if self.won < save.number == roster.settled and self.board.app.table.playing:
            self.won = save.number
            print('{"won": %d, "shown": %s}' % (self.won, list(self.shown)))

    def look_at_screen(self) -> None:
        display = self.board.chip.display
        if display and display.changed:
            display.changed = False
            pages = display.pages()
            self._check(self._on_screen(pages), True)
            for hand in self._secrets():
                small = b"\0".join([font.columns(face) for face in hand])
                if any(small in page for page in pages):  # as the coach may name all five
                    self._check(hand, True)

    def _on_dice(self, frame: bytes) -> tuple[int, ...]:
        hand = []
        for first in self._firsts[:5]:
            hand.append(self._face_on(bytes(frame[3 * first : 3 * (first + self._leds)])))
            if not hand[-1]:
                break
        return tuple(hand)

    def _face_on(self, die: bytes) -> int:
        """The face whose LEDs, and no others, are lit in one colour. 0 if there is none."""
        for face, leds in enumerate(self._faces, 1):
            ink = die[3 * leds[0] : 3 * leds[0] + 3]
            alike = any(ink) and die.count(ink) == len(leds)
            if alike and all(die[3 * led : 3 * led + 3] == ink for led in leds):
                return face
        return 0

    def _on_screen(self, pages: list[bytes]) -> tuple[int, ...]:
        hand = []
        for left in range(1, 128, 26):
            solid, pips = pages[2][left + 2] == 0xFF, 0
            for pip, (x, y) in enumerate(_ON_SCREEN):
                lit = pages[1 + y][left + 4 + 6 * x] & (0x20, 0x10, 0x04)[y] != 0
                pips |= (lit != solid) << pip
            hand.append(_face(pips))
        return tuple(hand)

    def _secrets(self) -> dict[tuple[int, ...], int]:
        table = self.board.app.table
        state = table.playing, table.progress, self.board.app.ui.moment == "replaying"
        if self._known[0] != state:
            self._known = state, self._find_secrets()
        return self._known[1]

    def _find_secrets(self) -> dict[tuple[int, ...], int]:
        """Each hand with hidden dice and its seat, unless an open hand happens to be the same."""
        table = self.board.app.table
        match = self.board.app.save.match
        public = match.view()
        if not table.playing or not any(public.hidden):
            return {}
        in_view = public.table + (match.outcome.table if match.outcome else [])
        people = [seat for seat in range(match.players) if seat in table.people()]
        if len(people) == 1:  # who has nobody to hide from
            in_view += match.view(people[0]).table
        hands = {match.view(seat).table[seat]: seat for seat in public.order if public.hidden[seat]}
        if public.turn is not None and public.hidden[public.turn]:
            hands[match.view(public.turn).table[public.turn]] = public.turn
        return {hand: seat for hand, seat in hands.items() if hand not in in_view}

    def _check(self, hand: tuple[int, ...], private_enough: bool) -> None:
        seat = self._secrets().get(hand) if all(hand) else None
        if seat is not None and not self._allowed(seat, private_enough):
            self.leaks += 1

    def _allowed(self, seat: int, private_enough: bool) -> bool:
        """Only the person who is up may look, by a press of PEEK made in this very turn."""
        board, table = self.board, self.board.app.table
        if table.bot(seat) or not private_enough or seat != table.view().turn:
            return False
        if self._peeked_at != table.progress:
            return False
        now = board.chip.now_us
        if board.pin("peek") in board.chip.grounded or now - self._peeked_us < _GRACE_US:
            return True
        return table.view().phase == PUTTING_OUT and now - self._touched_us < _LINGER_US

    def released(self, button: str) -> None:
        self._touched_us = self.board.chip.now_us
        if button == "peek":
            self._peeked_us = self._touched_us
