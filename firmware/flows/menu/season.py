"""The season's standings, and the start of a new one."""

from firmware.flows.menu import disputes
from firmware.game import ledger
from firmware.game.scorebook import Scorebook
from firmware.input.keys import CALL
from firmware.ui import dialogs, markup
from firmware.ui.scene import NO_BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def season(ui: "Ui") -> "Flow":
    roster, leaders = ui.roster, ledger.leaders(ui.roster)

    def row(person: int) -> str:
        won = "%d/%d %d|" % (roster.wins[person], roster.matches[person], roster.pencils[person])
        return "%s %s%s\t%+d" % (roster.name(person), markup.at(24), won, roster.money[person])

    heading = (
        "Wins / games, pencils\t" + ui.bar["currency"].split("/")[-1] if leaders else "No match yet"
    )
    last = (CALL, "CALL: new season", "CALL =NEW") if leaders else NO_BUTTON
    rows = dialogs.Rows([heading], leaders, row)
    if not ((yield from dialogs.read(ui, "The season", rows, last)) and leaders):
        return
    sure = yield from dialogs.confirm(ui, "A new season?", "Yes, standings to zero")
    if sure and (yield from disputes.allowed(ui)):
        ui.table.log("a new season; %s led the last" % roster.name(leaders[0]))
        if Scorebook(ui.table).new_season():
            yield from disputes.alarm(ui, "NEW SEASON", "New season", False)
