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

from engine.dice import rolled
from engine.moves import thrown
from engine.steps import DEAL, FORFEIT, HAMMER, LEAVE, NO_LOSER, PENCIL, PIDDLE, STAY
from firmware import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.steps import Step

LONGEST_STEP = 16  # bytes: a deal to eight
SEAT_STEPS = HAMMER, PENCIL, NO_LOSER, LEAVE, STAY, FORFEIT
HAMMER_CODE, LEAVE_CODE = 0x50, 0x68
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
    if step[0] in SEAT_STEPS:
        return bytes([HAMMER_CODE + 8 * SEAT_STEPS.index(step[0]) + sum(step[1:])])
    if thrown(step[2]):
        return _number(rolled((0,) * 5, step[2], step[3]), 7, _ROLL)
    return bytes([step[2]])
