"""The coach: the best move for the player who is up, and the one number behind it."""

from engine import moves
from engine.bots.expert import weigh
from engine.bots.tables import ONE, UNKNOWN
from engine.dice import ALL, faces_of, showing
from engine.phases import PUTTING_OUT
from engine.rules import required
from firmware.secrets import own_view
from firmware.ui import labels, scene, theme, widgets
from firmware.ui.markup import OR
from firmware.ui.scene import DIM, Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from engine.bots.tables import Weighed
    from firmware.ui.prompts import Flow, Ui
    from firmware.ui.scene import Page


_SAYINGS = {  # on the screen, and on the dice
    moves.BARK: ("bark", "BARK"),
    moves.ACCEPT: ("accept", "YES"),
    moves.REFUSE: ("refuse", "NO"),
    moves.STAND: ("stand", "STAND"),
    moves.COME_UP: ("come up", "YES"),
    moves.PICK_UP: ("pick 'em up", "NO"),
}


def prepare(ui: "Ui") -> "Flow":
    """Sets `ui.advice`, for PEEK to show."""
    own = own_view(ui.table)
    seat = required(own.turn)
    ui.begin("coaching")
    shown = widgets.banner(widgets.name(ui, seat), "Next up", ui.table.name(seat))
    shown.ring = widgets.ring(own, seat)
    ui.show(shown)
    ui.advice = advice(own, (yield from ui.work(weigh(own), 0)))


def _percent(chance: int) -> str:
    return "%d%%" % ((chance * 100 + ONE // 2) // ONE)


def _saying(own: "View", move: int) -> "tuple[str, list[Page]]":
    """The move in words, and for the dice to show."""
    seat = required(own.turn)
    dice, detail = own.table[seat], move & moves.DETAIL
    if move >= moves.BARK:
        said, spelled = _SAYINGS[move]
        pages = sign(spelled, theme.GOLD, 1200, DIM)
    elif move >= moves.CALL:
        said, pages = labels.call_label(detail), widgets.call(detail, 1200, DIM)
    else:
        # In Tres Away the dice named are those that move, and elsewhere those that stay.
        named = detail if own.phase == PUTTING_OUT else ALL ^ detail
        faces = "".join([chr(face) for face in faces_of(dice, named)])
        verb = "put out " if move >= moves.PUT else "roll " if own.phase == PUTTING_OUT else "keep "
        said = verb + faces if faces else "roll all five"
        stay = own.kept[seat] | detail if move >= moves.PUT else ALL ^ detail
        filled = own.kept[seat] if own.phase == PUTTING_OUT else stay
        pages = [scene.dice(showing(dice, stay), seat, filled, 1200, DIM)]
    return said, pages


def advice(own: "View", weighed: "Weighed") -> Scene:
    """It has two pages and two lines, whatever it says."""
    _, move, chance = max(weighed)
    said, pages = _saying(own, move)
    # Only the label is inverted, since an inverted die is a black square with no edge.
    said = "[Coach:] " + said
    if chance == UNKNOWN:  # in a game that the bots' tables lack
        return Scene(pages + sign("?", theme.GOLD, 900, DIM), [said, ""])
    percent = _percent(chance)
    why = "About " * (chance > 0) + percent + " to take a pencil"
    if chance > min([risk for _, _, risk in weighed]) + ONE // 200:  # any less may be rounding
        why += OR + "Safer play lets rivals off"
    elif move == moves.PICK_UP:
        why += OR + "About %s if you come up" % _percent(weighed[0][2])
    if own.phase == PUTTING_OUT:  # where there is room for only the first line or the last
        said += "\t" + percent
    return Scene(pages + sign(percent, theme.GOLD, 900, DIM), [said, why])
