"""What the player who is up has to beat."""

from engine.calls import has_kicker, is_low
from engine.dice import ALL, faces_of
from engine.hands import counting, describe, score, total
from engine.kicker import MISS
from engine.phases import BOSS_ROLL, COMING_UP
from engine.rules import required
from firmware.ui import labels, widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View


def rival_of(view: "View") -> int:
    """The seat with the hand to beat. The Boss's is that only if no other is in view."""
    others = [seat for seat in widgets.worst_first(view) if seat != view.turn]
    if view.phase == BOSS_ROLL:
        return others[-1]
    return ([seat for seat in others if not view.hidden[seat]] or others)[0]


def _above(view: "View", rival: int) -> tuple[str, str]:
    """What it takes to get above this seat's hand."""
    call, target, dice = view.call, view.scores[rival], view.table[rival]
    side = faces_of(dice, ALL ^ counting(call, dice, view.kept[rival]))
    if not has_kicker(call):
        worth, spelled = describe(call, target), labels.score_sign(call, target)
        if target == score(call, (6,) * 5):
            return "TIE " + spelled, "At best, tie " + worth
        if view.boss is not None:
            worth += " " + bytes(sorted(side)[::-1]).decode()
        return "BEAT " + spelled, "Beat " + worth
    if target == MISS:
        return "MAKE IT", "Make the game"
    kicker = total(call, target)
    if kicker == len(side) * (1 if is_low(call) else 6):
        return "TIE %d" % kicker, "At best, tie on %d" % kicker
    what = "Kicker" if view.scores[required(view.turn)] else "Make it,"
    return "BEAT %d" % kicker, "%s %s %d" % (what, "under" if is_low(call) else "over", kicker)


def need(view: "View") -> tuple[str, str]:
    """What the player who is up needs: as a sign, and as a line."""
    seat, rival = required(view.turn), rival_of(view)
    if view.phase == BOSS_ROLL:
        return "BOSS", "You are the Boss"
    if view.phase == COMING_UP:
        if view.hidden[rival]:
            return "BEAT BOSS", "Beat the Boss"
        worse = [n for n in view.order if view.scores[n] < view.scores[seat] and not view.hidden[n]]
        if not all(view.rolls[other] for other in worse):
            return "SAFE", "Safe if you stand"
        if worse:
            return "AHEAD", "You beat %d who can still roll" % len(worse)
    return _above(view, rival)
