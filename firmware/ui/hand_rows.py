"""Everyone's open dice, as lines for the screen."""

from engine import View
from engine.calls import game_of, has_kicker
from engine.hands import describe
from engine.phases import BOTTOM
from firmware.ui import labels
from firmware.ui.markup import OR
from firmware.ui.scene import HIDDEN
from firmware.ui.widgets import worst_first

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Ui
    from firmware.ui.widgets import Seen


def hand_row(ui: "Ui", seen: "Seen", seat: int, mark: str = "") -> str:
    dice = bytes([face or HIDDEN for face in seen.table[seat]]).decode()
    score = labels.tiny_score(seen.call, seen.scores[seat]) if any(seen.table[seat]) else ""
    leaving = isinstance(seen, View) and seat in seen.leaving
    standing = score + "\tleaving" if leaving else _standing(seen, seat, score)
    # `\v%c` is `markup.at`, in one step.
    return "%s\v%c%s\v%c%s\v%c%s" % (mark, 8, ui.table.name(seat), 26, dice, 66, standing)


def hand_rows(ui: "Ui", seen: "Seen", up: "int | None") -> list[str]:
    """Four lines of everyone's open dice, worst first. Any more take turns, under an arrow."""
    seats = worst_first(seen)
    marks = [">" * (seat == up) for seat in seats] + [""] * 4
    if len(seats) > 4:
        marks[2 if marks[3] else 3], marks[5 if marks[4] else 4] = "_", "^"
    rows = [hand_row(ui, seen, seat, mark) for seat, mark in zip(seats, marks)]
    rows += marks[len(seats) :]
    return rows[:4] if len(seats) <= 4 else [rows[at] + OR + rows[at + 4] for at in range(4)]


def _standing(seen: "Seen", seat: int, score: str) -> str:
    by_total = game_of(seen.call).scoring.total_name
    if 0 in seen.table[seat]:
        return describe(seen.call, seen.scores[seat]) if score and by_total else ""
    if not isinstance(seen, View) or seen.phase != BOTTOM:
        return describe(seen.call, seen.scores[seat])
    if has_kicker(seen.call) and not seen.scores[seat]:
        score = "miss"
    state = "%d left" % seen.rolls[seat] if seen.rolls[seat] else "all day"
    return (
        score + "\t" + ("in cup" if seat in seen.cup else "stood" if seat in seen.stood else state)
    )
