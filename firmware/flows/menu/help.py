"""How to play: this moment's game and words first, and then a list of all of them."""

from engine.games import GAMES
from firmware import assets
from firmware.input.keys import CALL
from firmware.ui import dialogs, labels, markup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def how_to_play(ui: "Ui") -> "Flow":
    view, title = ui.table.view(), "How to play"
    if not ui.table.unfinished:
        rows = markup.wrap(assets.text("basics"))
    else:
        rows = []
        if view.call >= 0:
            title, rows = labels.call_label(view.call), markup.wrap(labels.rules_of(view.call))
            rows += [""] * (6 - len(rows))
        words = assets.text("at " + (view.phase or "rest")).split(",")
        for word, told in zip(words, assets.texts(words)):
            rows += markup.wrap("[%s:] %s" % (word, told))
    if (yield from dialogs.read(ui, title, rows, (CALL, "CALL: all words", "CALL =ALL"))):
        ui.hand_back("flows.menu.help.glossary")


def glossary(ui: "Ui") -> "Flow":
    words, at = assets.text("words").split(","), 0
    titles = ["The basics"] + words + [game.label for game in GAMES]
    keys = ["basics"] + words + ["game " + game.word for game in GAMES]
    while (at := (yield from dialogs.choose(ui, "Words and games", titles, at))) >= 0:
        yield from dialogs.read(ui, titles[at], markup.wrap(assets.text(keys[at])))


def house_rules(ui: "Ui") -> "Flow":
    yield from dialogs.read(ui, "House rules", markup.wrap(assets.text("house rules")))
