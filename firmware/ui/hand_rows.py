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
    return "%s\v%c%s\v%c%s\v%c%s" % (mark, 6, ui.table.name(seat), 24, dice, 66, standing)


def hand_rows(ui: "Ui", seen: "Seen", up: "int | None") -> list[str]:
    """Four lines of open dice, worst first. If there are more, the last line goes through them."""
    seats = worst_first(seen)
    if up is not None and len(seats) > 4 and up in seats[3:]:
        seats.remove(up)
        seats.insert(2, up)
    rows = [
        hand_row(ui, seen, seat, ">" if seat == up else "+" * (at > 2 and len(seats) > 4))
        for at, seat in enumerate(seats)
    ]
    return (rows + [""])[:3] + [OR.join(rows[3:])]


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
