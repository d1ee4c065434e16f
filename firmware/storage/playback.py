"""Plays a match's packed steps again. `journal` describes them."""

from binascii import crc32

from engine.dice import faces_of
from engine.moves import thrown
from engine.rules import required
from engine.steps import DEAL, HAMMER, MOVE, NO_LOSER, OVER, PENCIL, PIDDLE
from firmware import const
from firmware.storage.formats import check
from firmware.storage.journal import HAMMER_CODE, LEAVE_CODE, LONGEST_STEP, SEAT_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from engine import Match
    from engine.steps import Step
    from firmware.storage.saved_match import Save

_SLICE_BYTES = const(40)  # of steps to play again between two polls of the buttons


def size(step: "Step") -> int:
    """Of the packed step, in bytes."""
    if step[0] == MOVE:
        return 2 if thrown(step[2]) else 1
    return len(step[1]) if step[0] == PIDDLE else 2 * len(step[1]) if step[0] == DEAL else 1


def _digits(data: bytes, at: int, base: int, plus: int = 0) -> list[int]:
    if at + 2 > len(data):
        raise ValueError("the steps end early")
    value, digits = data[at] << 8 & 0x7FFF | data[at + 1], [0, 0, 0, 0, 0]
    for place in (4, 3, 2, 1, 0):
        digits[place] = value % base + plus
        value //= base
    if value:
        raise ValueError("no dice have that number")
    return digits


def step_at(match: "Match", data: bytes, at: int) -> "Step":
    """The packed step that starts here, which must be this match's next. Raises ValueError."""
    if at >= len(data):
        raise ValueError("the steps end early")
    code = data[at]
    if (HAMMER_CODE if match.rules.real_dice else LEAVE_CODE) <= code < 0x80:
        kind = SEAT_STEPS[(code - HAMMER_CODE) // 8]
        return (kind,) if kind == NO_LOSER else (kind, code % 8)
    if match.next == PIDDLE:
        return PIDDLE, list(data[at : at + len(match.seats)])
    if match.next == DEAL:
        return DEAL, [_digits(data, at + 2 * i, 6, 1) for i in range(len(match.seats))]
    if code < 0x80:
        return MOVE, required(match.turn), code, []
    faces = _digits(data, at, 7)
    mask = sum([1 << i for i in range(5) if faces[i]])
    return MOVE, required(match.turn), mask, faces_of(faces, mask)


def replay(match: "Match", data: bytes) -> "Iterator[Step]":
    """Play the packed steps on a new match, yielding each once it is made. Raises ValueError."""
    at = 0
    while at < len(data):
        step = step_at(match, data, at)
        match.apply(step)
        at += size(step)
        yield step


def rebuild(save: "Save") -> "Generator[None, None, None]":
    """Build the match afresh from its saved steps, a slice at a time. Raises ValueError."""
    save.rewind(save.match.players, save.match.rules)
    at = crc = 0
    while at < save.length:
        data, used = save.steps(at, _SLICE_BYTES + LONGEST_STEP), 0
        while used < _SLICE_BYTES and at + used < save.length:
            step = step_at(save.match, data, used)
            save.apply(step)
            used += size(step)
        crc = crc32(data[: min(used, max(0, save.archived - at))], crc)
        at += used
        yield
    check(crc == save.archived_crc)
    if save.last_step in (HAMMER, PENCIL, NO_LOSER):  # no die is at stake, so any number may go
        save.may_take_back = save.match.next != OVER
