"""The two ends of a match: starting one, and putting its result in the book."""

from firmware.flows.menu.entering import enter
from firmware.game import entries
from firmware.game.scorebook import Scorebook
from firmware.input.keys import CALL, PASS, PEEK
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui


def _risk_it(ui: "Ui") -> "Asking":
    """ROLL has just been pressed, so it is not the button that agrees."""
    pages = sign("NOT SAVED", theme.RED) + sign("PLAY ON?", theme.GOLD)
    shown = widgets.banner(
        pages, "The last result is not saved", "Play on?", "A power cut would lose it"
    )
    shown.rows = shown.rows[1:]
    shown.buttons = (CALL, "CALL: play on", "CALL =YES"), (PASS, "PASS: wait", "PASS =NO")
    ui.begin("unsaved", 0, theme.NO)
    while (key := (yield from ui.ask(shown))) not in (CALL, PASS):
        if key <= PEEK:
            ui.refuse("press CALL or PASS")
    return key == CALL


def start(ui: "Ui") -> "Flow":
    """A new guest never inherits an account: whoever had that number before makes way."""
    table, settings = ui.table, ui.settings
    table.store()
    if table.unwritten and ui.roster.entries and not (yield from _risk_it(ui)):
        return
    if table.was_ended:
        Scorebook(table).keep_record()
    new = [
        settings.name(n)
        for n in range(settings.players)
        if not (settings.seats[n] or settings.bots[n])
    ]
    going = entries.guests_leave(
        ui.roster, new if any(settings.seats) else list(ui.roster.accounts)
    )
    if going:
        yield from enter(ui, going)
    ui.hailed, ui.cards_read = False, 0
    Scorebook(table).start()


def settle(ui: "Ui", then_clear: bool = False) -> "Flow":
    """A match that is won becomes a record and an entry: once, however often this is asked."""
    scorebook = Scorebook(ui.table)
    if ui.table.is_open:
        ui.settings.explained |= ui.cards_read
        scorebook.keep_record()
        yield from enter(ui, [scorebook.result()])
    scorebook.free_seats()
    if then_clear:
        scorebook.clear_table()
