"""The whole evening: set the table, play a match, hail the winner, go again.

This loop chooses each flow, and loads its code in place of the last one's.
"""

from engine.phases import BOSS_CHOICE, FIRST_CALL, PUTTING_OUT, REFUSAL, SECOND_CALL
from engine.rules import required
from engine.steps import MOVE, OVER, PIDDLE
from firmware import memory
from firmware.ui.prompts import MenuWanted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui

_TURNS = {  # any other turn is a roll of open dice
    FIRST_CALL: "flows.turns.call.make_call",
    SECOND_CALL: "flows.turns.call.make_call",
    REFUSAL: "flows.turns.refusal.answer_call",
    BOSS_CHOICE: "flows.turns.boss.come_up_or_not",
    PUTTING_OUT: "flows.turns.tres.put_or_roll",
}


def evening(ui: "Ui") -> "Flow":
    while True:
        if not ui.pending:
            ui.menu_ok = True
            ui.hand_back(_next(ui))
        flow, arguments = ui.pending.pop()
        ui.expect_roll(False)
        try:
            yield from memory.load(flow)(ui, *arguments)
        except MenuWanted:
            ui.drop_all_for("flows.menu.items.menu")
            if ui.table.playing and not ui.table.unfinished:  # the winning roll may be cut short
                ui.hand_back("flows.setup.matches.settle")


def _next(ui: "Ui") -> str:
    """The flow that the state of the table calls for."""
    table, settings = ui.table, ui.settings
    if not table.playing:
        return "flows.setup.start_screen.set_table"
    if ui.resuming:
        return "flows.setup.resume.offer"
    view = table.view()
    if view.next == OVER:
        return "flows.announce.winner.end_of_match"
    table.make_room()
    if view.rules.real_dice:
        return "flows.turns.real_dice.keep_score"
    if settings.explain and ui.explained_at != table.progress:
        return "flows.announce.hints.explain"
    if view.next == PIDDLE:
        return "flows.turns.piddle.piddle"
    if view.next != MOVE:
        return "flows.turns.deal.between_rounds"
    if table.bot(required(view.turn)):
        memory.unload("engine.bots.")  # each level has its own code for each kind of turn
        return "flows.turns.bot.bot_turn"
    if settings.coach and not ui.advice:
        return "secrets.coach.prepare"
    return _TURNS.get(view.phase, "flows.turns.roll.roll_or_stand")
