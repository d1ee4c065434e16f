"""A player who has to go gives notice, or hands their seat to a bot."""

from engine.bots import LEVELS
from firmware.flows.menu.entering import enter
from firmware.game.entries import RULING, Entry, posting
from firmware.game.scorebook import Scorebook
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui


def _who(ui: "Ui", question: str, seats: list[int]) -> "Asking":
    """One of these seats, or -1."""
    at = yield from dialogs.choose(ui, question, ["Nobody"] + [ui.table.name(n) for n in seats])
    return seats[at - 1] if at > 0 else -1


def leave(ui: "Ui") -> "Flow":
    table = ui.table
    seat = yield from _who(ui, "Who leaves?", widgets.staying(table.view()))
    if seat < 0:
        return
    name, answers = table.name(seat), ["No, go back", "Yes, the ante stays"]
    if not (table.bot(seat) or table.view().rules.real_dice):
        answers += ["A bot plays on\t" + level for level in LEVELS]
    answer = yield from dialogs.choose(ui, name + " leaves?", answers)
    if answer == 1 and widgets.staying(table.view()) == [seat]:
        shown = widgets.banner(
            sign("LAST ONE", theme.RED), "The others are leaving", name + " wins"
        )
        yield from ui.pause("say", shown, theme.NO)
    elif answer == 1:
        entry = Entry(RULING, name + " leaves", [posting(name)])
        if (yield from enter(ui, [entry], lambda: Scorebook(table).give_notice(seat))):
            ui.hand_back("flows.turns.departure.last_word", seat)
    elif answer > 1:
        entry = Entry(RULING, "Bot for " + name, [posting(name)])
        yield from enter(ui, [entry], lambda: Scorebook(table).hand_over(seat, answer - 1))


def come_back(ui: "Ui") -> "Flow":
    going = [seat for seat in widgets.still_in(ui.table.view()) if seat in ui.table.gone()]
    seat = yield from _who(ui, "Who is back?", going)
    if seat >= 0:
        ui.hand_back("flows.menu.rulings.stay", seat)
