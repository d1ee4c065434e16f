"""What the KEEP buttons do with open dice. The engine's legal moves are all that this knows."""

from engine.calls import game_of, has_kicker
from engine.dice import ALL, SIZE, faces_of
from engine.hands import counting, kicker_game
from engine.moves import PUT, STAND
from engine.phases import BOSS_ROLL, BOTTOM
from engine.rules import required
from firmware import assets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View


def start(view: "View") -> str:
    """What the player who is up may keep of a miss, if they have yet to keep anything."""
    seat = required(view.turn)
    if view.scores[seat] or view.kept[seat] or not kicker_game(view.call).start_sums:
        return ""
    return assets.text("start " + game_of(view.call).word)


def legal_keeps(view: "View") -> list[int]:
    return [ALL ^ move for move in view.legal if move < PUT]


def first_keep(view: "View") -> int:
    """The dice that are lit when the turn begins: what must be kept, or what counts."""
    seat = required(view.turn)
    dice, keeps = view.table[seat], legal_keeps(view)
    core = counting(view.call, dice, view.kept[seat])
    if has_kicker(view.call):
        return core or view.kept[seat]
    if view.phase == BOSS_ROLL:
        fits = [(SIZE[k], -sum(faces_of(dice, k)), k) for k in keeps if k & core == core]
        return min(fits)[2] if fits else ALL
    if core == ALL and view.phase == BOTTOM:  # where a die must be rolled
        return ALL ^ 1 << dice.index(max(dice))
    return core


def forced(view: "View") -> bool:
    """Whether the turn offers no real choice. All the ways to keep a made game come to the same."""
    made = has_kicker(view.call) and view.scores[required(view.turn)] > 0
    return len(view.legal) == 1 or (made and STAND not in view.legal)


def toggle(view: "View", keep: int, die: int) -> int:
    """The keep after a press beside this die, which brings its partner along; -1 if none fits."""
    bit = 1 << die
    if not has_kicker(view.call):
        return keep ^ bit
    # Adding prefers a whole start to a lone die; otherwise the least change wins.
    size = 0 if keep & bit else -1
    fits = [(size * SIZE[k], SIZE[k ^ keep], k) for k in legal_keeps(view) if (k ^ keep) & bit]
    return min(fits)[2] if fits else -1
