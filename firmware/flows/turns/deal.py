"""From one round to the next: anyone who is leaving goes, and everyone else rolls."""

import engine.calling  # noqa: F401 (every deal needs it, and should not wait for it)
from engine import View
from engine.dice import ALL
from engine.rules import required
from engine.steps import DEAL, FORFEIT, LEAVE, STAY
from firmware.flows.announce.result import prompt
from firmware.flows.turns.departure import last_word, see_off
from firmware.input.keys import ROLL
from firmware.secrets import lone_hand
from firmware.ui import scene, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def between_rounds(ui: "Ui") -> "Flow":
    table, view = ui.table, ui.table.view()
    if table.last_step in (LEAVE, STAY) and len(widgets.still_in(view)) == len(view.leaving) + 1:
        yield from last_word(ui, view.leaving[0])
        return
    ui.expect_roll(True)
    if (yield from prompt(ui)) != ROLL:
        ui.hand_back("flows.turns.deal.skip_to_the_winner")
        return
    if view.next == FORFEIT:
        yield from see_off(ui)
        view = table.view()
    if view.next == DEAL:
        table.deal()
        yield from _come_out(ui, view)


def skip_to_the_winner(ui: "Ui") -> "Flow":
    """Only bots are left, so the match is played out with no show, a round at a time."""
    table = ui.table
    while (view := table.view()).next == FORFEIT:
        table.forfeit(view.leaving[0])
    if view.next == DEAL:
        shown = widgets.banner(sign("@@@", theme.GOLD), "The bots play on", "Wait...")
        shown.ring = widgets.ring(view)
        yield from ui.pause("finishing", shown, ms=1)
        table.make_room()
        table.deal()
        ui.hand_back("flows.turns.deal.skip_to_the_winner")
        ui.hand_back("flows.turns.bot.play_unseen")


def _come_out(ui: "Ui", before: View) -> "Flow":
    page = scene.dice((0,) * 5, required(before.hammer))
    for seat in ui.table.people()[:1]:
        if hand := lone_hand(ui.table, seat):
            page = scene.dice(hand, seat)
    shown = widgets.banner([page], "Everyone rolls", "Replay" if before.replay else "Coming out")
    shown.tumble = ALL
    shown.ring = bytes([scene.CHASING if n in before.seats else scene.DARK for n in range(8)])
    yield from ui.pause("tumble", shown, theme.COMING_OUT + theme.RATTLE[8:])
    shown.tumble, shown.ring = 0, widgets.ring(before)
    yield from ui.pause("verdict", shown, (), theme.STEP_MS)
    if before.replay:
        ui.hand_back("flows.announce.moves.game_on", "Replay")
