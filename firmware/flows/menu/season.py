"""The season's standings, and the start of a new one."""

from firmware.flows.menu.entering import enter
from firmware.game import ledger
from firmware.game.entries import SEASON, Entry
from firmware.input.keys import CALL
from firmware.ui import dialogs, markup
from firmware.ui.scene import NO_BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def season(ui: "Ui") -> "Flow":
    standings = ledger.standings(ui.roster)

    def row(standing: tuple[int, str]) -> str:
        _, matches, wins, pencils, money, _ = ui.roster.account(standing[1])
        who = "%d %s%s" % (standing[0], markup.at(12), standing[1])
        return "%s %s%d/%d %d|\t%+d" % (who, markup.at(36), wins, matches, pencils, money)

    unit = ui.bar["currency"].split("/")[-1]
    heading = "Wins / games, pencils\t" + unit if standings else "No match yet"
    last = (CALL, "CALL: new season", "CALL =NEW") if standings else NO_BUTTON
    rows = dialogs.Rows([heading], standings, row)
    if not ((yield from dialogs.read(ui, "The season", rows, last)) and standings):
        return
    if (yield from dialogs.confirm(ui, "A new season?", "Yes, standings to zero")):
        leaders = " ".join([name for place, name in standings if place == 1])
        entry = Entry(SEASON, "New season", (), "The last was led by " + leaders)
        yield from enter(ui, [entry])
