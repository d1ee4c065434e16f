"""The match in progress, hidden dice and all, and its copy on the flash.

Only its latest steps are in memory, however long it is.

Both files stay open. The one that changes at every move has a folder to itself: littlefs rewrites
a folder's log when it is full, which takes the longer the more files it has.
"""

import struct
from binascii import crc32

from engine import Match, Rules
from engine.rules import OUT
from engine.steps import MOVE, OVER, PIDDLE
from firmware import const
from firmware.game.lineup import STAKES, TAB
from firmware.storage import formats, journal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.steps import Step
    from firmware.drivers.disk import Disk
    from firmware.game.lineup import Seat

MATCH_FILE, STEPS_FILE = "save/match", "live/steps"
MOST_LOOKS = 7  # three bits a seat
FIELDS = "<IIBII"  # number, looks, flags, and the length and checksum of the archived steps
MAY_TAKE_BACK, ENDED = 1, 2  # the flags. The next two bits are the place of its stakes in STAKES.
SLOT_BYTES = 128  # the most that littlefs stores inline, which seldom costs an erase
_HEAD_BYTES = const(59)  # of the slot, for a match of eight with no steps


def pack_lineup(lineup: "list[Seat]") -> bytes:
    names = "".join([(seat.name + "   ")[:3] for seat in lineup])
    return names.encode() + bytes([seat.bot | seat.gone << 2 | seat.place << 3 for seat in lineup])


def forget(disk: "Disk") -> None:
    """Have nothing to resume at the next power-on."""
    disk.rename("match", "match.last")  # as the first release kept it
    disk.patch(MATCH_FILE, 0, bytes(SLOT_BYTES))


class Save:
    """The first `archived` bytes of the steps are in STEPS_FILE, and `recent` follow them.

    playing        whether this match is on the table
    ended          whether it was ended from the menu. It stays saved until another starts.
    may_take_back  whether its last move can be taken back
    places         where each seat is on the ring, and then the empty places
    looks          how often each seat's hidden dice have been looked at
    pencils        how many each seat has taken, with any that a rebuy wiped
    finish         each seat's finishing place, which is 1 while it is in
    faces          how often each face was thrown in the open
    """

    def __init__(self, disk: "Disk") -> None:
        self.disk = disk
        self.clear()

    def clear(self) -> None:
        self.playing = False
        self.start(0, 2, Rules(), [])

    def start(self, number: int, players: int, rules: Rules, lineup: "list[Seat]") -> None:
        self.number, self.recent, self.lineup = number, b"", lineup
        self.places = [seat.place for seat in lineup]
        self.places += [place for place in range(8) if place not in self.places]
        self.looks, self.archived, self.archived_crc = [0] * 8, 0, 0
        self.may_take_back = self.ended = False
        self.stakes = TAB
        self.rewind(players, rules)

    def rewind(self, players: int, rules: Rules) -> None:
        """Put the match before its first step, and leave the saved steps as they are."""
        self.match = Match(players, rules)
        self.last_step, self.faces, self.pencils = "", [0] * 6, [0] * players
        self.finish = [1] * players

    def apply(self, step: "Step") -> None:
        """Make a step without saving it, as when a saved match is played again."""
        match, before, were_out = self.match, self.match.outcome, self.match.pencils.count(OUT)
        match.apply(step)
        outcome = match.outcome
        if match.pencils.count(OUT) > were_out:  # those who go out together share their place
            still_in = match.still_in()
            for seat, place in enumerate(self.finish):
                if place == 1 and seat not in still_in:
                    self.finish[seat] = len(still_in) + 1
        if outcome and outcome is not before and outcome.loser is not None:
            self.pencils[outcome.loser] += 1
        self.last_step = kind = step[0]
        if kind == PIDDLE or (kind == MOVE and step[3] and 0 not in self.match.shown(step[1])):
            for face in step[-1]:
                self.faces[face - 1] += 1

    def take(self, step: "Step", by_a_person: bool = False) -> None:
        """A person's move can be taken back if it neither throws nor shows a die, nor wins."""
        match = self.match
        concealed = match.concealed()
        self.apply(step)
        harmless = by_a_person and not any(step[3:]) and match.concealed() == concealed
        self.may_take_back = harmless and match.next != OVER
        self.recent += journal.pack(step)
        self.write()

    @property
    def length(self) -> int:
        return self.archived + len(self.recent)

    def steps(self, at: int, size: int) -> bytes:
        """Up to `size` bytes of the packed steps."""
        if at >= self.archived:
            return self.recent[at - self.archived : at - self.archived + size]
        wanted = min(size, self.archived - at)
        data = self.disk.read_part(STEPS_FILE, at, wanted)
        return data + self.recent[: size - wanted] if len(data) == wanted else data

    def write(self) -> None:
        if _HEAD_BYTES + len(self.recent) >= SLOT_BYTES and not self._archive():
            return
        flags = (
            MAY_TAKE_BACK * self.may_take_back | ENDED * self.ended | STAKES.index(self.stakes) << 2
        )
        looks = sum([count << 3 * seat for seat, count in enumerate(self.looks)])
        head = formats.pack_rules(self.match.players, self.match.rules) + struct.pack(
            FIELDS, self.number, looks, flags, self.archived, self.archived_crc
        )
        body = head + pack_lineup(self.lineup) + self.recent
        data = b"".join(formats.checksummed(formats.MATCH, (body,)))
        # A file that stays open cannot shrink, so it is padded and starts with its length.
        slot = bytes([len(data)]) + data + bytes(SLOT_BYTES - 1 - len(data))
        self.disk.patch(MATCH_FILE, 0, slot)

    def make_room(self) -> None:
        """Call before a prompt, when nobody is waiting: archiving steps costs an erase."""
        if _HEAD_BYTES + len(self.recent) + journal.LONGEST_STEP >= SLOT_BYTES:
            self._archive()

    def _archive(self) -> bool:
        """The last byte stays, as it may be a move that is yet to be taken back."""
        steps = self.recent[:-1]
        if not self.disk.patch(STEPS_FILE, self.archived, steps):
            return False
        self.archived += len(steps)
        self.archived_crc = crc32(steps, self.archived_crc)
        self.recent = self.recent[-1:]
        return True
