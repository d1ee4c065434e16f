"""The bots' turns. Their dice are never drawn here: a move is announced like anyone's."""

from engine.bots import LEVELS
from engine.phases import REFUSAL
from engine.rules import required
from engine.steps import MOVE
from firmware.flows.announce.moves import turn
from firmware.secrets.bots import bot_move
from firmware.ui import labels, markup, scene, theme, widgets
from firmware.ui.hand_rows import hand_rows
from firmware.ui.scene import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Flow, Ui


@turn
def bot_turn(ui: "Ui", view: "View") -> "Asking":
    """Returns the bot's move, after the same time whatever it holds."""
    seat = required(view.turn)
    pages, level = widgets.name(ui, seat), LEVELS[ui.table.bot(seat) - 1]
    call = widgets.call(view.call, 700) if view.call >= 0 else []
    if view.phase == REFUSAL:
        rows = ["", markup.centred("Accept or refuse")] + markup.large(labels.call_label(view.call))
    elif any(view.scores):
        pages.append(scene.dice(view.table[seat], seat, view.kept[seat]))
        rows = [labels.call_label(view.call)] + hand_rows(ui, view, seat)
    else:
        rows = ["", ""] + markup.large("Second call" if view.said else "The call")
    doing = " is leaving" if seat in view.leaving else " is thinking"
    shown = Scene(pages + call, rows, ui.table.name(seat) + doing, "@ " + level)
    shown.ring = widgets.ring(view, seat)
    ui.begin("thinking")
    ui.show(shown)
    ms = theme.THINK_MS >> ui.settings.quick
    return (yield from ui.work(bot_move(ui.table), ms))


def play_unseen(ui: "Ui") -> "Flow":
    """The moves of a round that nobody wants to watch."""
    while ui.table.view().next == MOVE:
        ui.table.make_room()
        ui.table.move((yield from ui.work(bot_move(ui.table), 0)))
