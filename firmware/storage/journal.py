"""A match's steps, packed into bytes. The same bytes are saved, and kept as its record.

Which seats roll and whose turn it is follow from the steps before, so neither is stored:

    piddle   one byte a die
    deal     two bytes a hand: its five faces in base 6, first die highest, big-endian
    roll     two bytes: 0x8000 plus five digits in base 7, with 0 for a die that stays
    leave    0x68 plus the seat
    stay     0x70 plus the seat
    forfeit  0x78 plus the seat
    others   the move's own number

A match with real dice has no moves, so these three can share their numbers:

    hammer   0x50 plus the seat
    pencil   0x58 plus the seat
    no-loser 0x60
"""

from engine.dice import faces_of, rolled
from engine.moves import thrown
from engine.rules import required
from engine.steps import DEAL, FORFEIT, HAMMER, LEAVE, MOVE, NO_LOSER, PENCIL, PIDDLE, STAY
from firmware import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from engine import Match
    from engine.steps import Step

LONGEST_STEP = 16  # bytes: a deal to eight
_SEAT_STEPS = HAMMER, PENCIL, NO_LOSER, LEAVE, STAY, FORFEIT
_HAMMER_CODE = const(0x50)
_LEAVE_CODE = const(0x68)
_ROLL = const(0x8000)


def _number(digits: "Sequence[int]", base: int, plus: int = 0) -> bytes:
    value = 0
    for digit in digits:
        value = value * base + digit
    return (value + plus).to_bytes(2, "big")


def pack(step: "Step") -> bytes:
    if step[0] == PIDDLE:
        return bytes(step[1])
    if step[0] == DEAL:
        return b"".join([_number([face - 1 for face in hand], 6) for hand in step[1]])
    if step[0] in _SEAT_STEPS:
        return bytes([_HAMMER_CODE + 8 * _SEAT_STEPS.index(step[0]) + sum(step[1:])])
    if thrown(step[2]):
        return _number(rolled((0,) * 5, step[2], step[3]), 7, _ROLL)
    return bytes([step[2]])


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
    if (_HAMMER_CODE if match.rules.real_dice else _LEAVE_CODE) <= code < 0x80:
        kind = _SEAT_STEPS[(code - _HAMMER_CODE) // 8]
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
