"""What an idle tower shows the bar, in silence, until someone presses a button."""

from engine.dice import ALL
from firmware import const
from firmware.game import ledger
from firmware.game.roster import WINS
from firmware.input.keys import TIME_UP
from firmware.ui import labels, markup, scene, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui

# For show: none of these is rolled, or counted.
_HANDS = b"\1\2\3\6\6\5\5\5\2\2\3\3\3\3\1\1\1\4\4\4\6\6\6\6\6"
_TUMBLE_MS = const(700)
_PRESS = "Press any button"
_LINES = (
    "2 to 8 can play,Or take on the bots,Ten games of dice,No need to know them,Last one in wins"
)


def _standing(ui: "Ui", place: int, name: str) -> str:
    wins = labels.count(ui.roster.account(name)[WINS], "win")
    return markup.centred("%s %s: %s" % (labels.ordinal(place), name, wins))


def attract(ui: "Ui") -> "Flow":
    standings = [each for each in ledger.standings(ui.roster) if ui.roster.account(each[1])[WINS]]
    turn, leaders = 0, standings[:3]
    ui.begin("attract")  # only once, as a new prompt is deaf for a moment
    while True:
        turn = (turn + 1) % 40
        at, colour = turn % 5, turn % 8
        hand = _HANDS[5 * at : 5 * at + 5]
        name = ui.bar["name"] if turn & 1 and ui.bar["name"] else "REFUSAL"
        shown = widgets.banner(
            [scene.dice(hand, colour, 0, 400)], _LINES.split(",")[at], name, _PRESS
        )
        words = name + " PLAY?" * (turn & 1)
        if leaders and turn % 4 == 2:
            words = "BEST " + " ".join([name for place, name in standings[:8] if place == 1])
            shown.rows = ["", markup.centred("The season's leaders"), ""]
            shown.rows += [_standing(ui, *each) for each in leaders]
            shown.tip = markup.centred(_PRESS)
        shown.rows = [""] * (turn & 1) + shown.rows  # it moves, so as not to burn into the screen
        shown.ring, shown.tumble = bytes([scene.CHASING] * 8), ALL
        shown.pages += [scene.dice(hand, colour, ALL, 2000)] + sign(words, colour, 900)
        ui.show(shown)
        if (yield from ui.wait(_TUMBLE_MS + scene.length(shown.pages))) != TIME_UP:
            return
