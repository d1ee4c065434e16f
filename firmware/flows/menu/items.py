"""The menu behind KEEP 1 and KEEP 5, and the list of house rules."""

from firmware.flows.menu.rows import Ante, Brightness, Item, Parity, Setting, Volume
from firmware.ui import dialogs
from firmware.ui.widgets import still_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.ui.prompts import Asking, Flow, Ui


def _unfinished(ui: "Ui") -> bool:
    return ui.table.unfinished


def _has_a_last_round(ui: "Ui") -> bool:
    return ui.table.playing and bool(ui.table.outcome) and not ui.table.view().rules.real_dice


def _knows_anyone(ui: "Ui") -> bool:
    return bool(ui.roster.accounts)


def _someone_is_going(ui: "Ui") -> bool:
    return _unfinished(ui) and any(seat in ui.table.gone() for seat in still_in(ui.table.view()))


COACH = Setting("Coach", "coach", then="flows.announce.hints.coach_switched")
FIRST_TIME = Setting("First time", "explain", then="flows.announce.hints.first_time_switched")
ITEMS = (
    Item("How to play", "flows.menu.help.how_to_play"),
    Item("Standings", "flows.menu.pages.standings", lambda ui: ui.table.playing),
    Item(
        "Take back the last move",
        "flows.menu.take_back.take_back",
        lambda ui: ui.table.may_take_back,
    ),
    Item("Stay after all", "flows.menu.leavers.come_back", _someone_is_going),
    Item("Last round", "flows.menu.last_round.last_round", _has_a_last_round),
    Item("Go back to the match", "flows.menu.rulings.go_back", lambda ui: ui.table.was_ended),
    Item("Tab", "flows.menu.tab.show_tab"),
    Item("Why do I owe this?", "flows.menu.statement.choose_person", _knows_anyone),
    Item("Season", "flows.menu.season.season"),
    Item("People", "flows.menu.people.people", _knows_anyone),
    Item("Dice count", "flows.menu.pages.dice_count"),
    Brightness("Brightness", "brightness"),
    Volume("Sound", "volume", ("off", "soft", "loud"), lambda ui: ui.sound.fitted),
    Setting("Pace", "quick", ("normal", "quick")),
    COACH,
    FIRST_TIME,
    Item("The book", "flows.menu.statement.read"),
    Item("Leave the match", "flows.menu.leavers.leave", _unfinished),
    Item("End the match", "flows.menu.rulings.end_match", _unfinished),
)
HOUSE_RULES = (
    Ante("Ante", "flows.menu.stakes.ante"),
    Parity("Parity", "flows.menu.stakes.parity"),
    Setting("Lone keep", "lone_keep"),
    Setting("Early tie", "early_tie"),
    Setting("Short match", "short"),
    Setting("Real dice", "real_dice"),
    COACH,
    FIRST_TIME,
    Item("What these mean", "flows.menu.help.house_rules"),
)


def on_offer(ui: "Ui") -> list[Item]:
    return [item for item in ITEMS if item.offered(ui)]


def _choose(ui: "Ui", title: str, items: "Sequence[Item]", at: int) -> "Asking":
    """Returns the place of a row that opens a flow, or -1. Other rows step in place meanwhile."""
    again = False
    while True:
        at = yield from dialogs.choose(ui, title, [item.label(ui) for item in items], at, again)
        if at >= 0:
            items[at].step(ui)
        if at < 0 or items[at].flow:
            return at
        again = True


def _state(ui: "Ui") -> object:
    return ui.table.playing, ui.table.progress, [ui.table.bot(seat) for seat in ui.table.people()]


def menu(ui: "Ui", at: int = 0, before: object = None) -> "Flow":
    """It comes back after each of its flows, unless that has changed the match from `before`."""
    if before and before != _state(ui):
        ui.resuming = False
        return
    items = on_offer(ui)
    at = yield from _choose(ui, "Menu", items, at)
    if at >= 0:
        ui.hand_back("flows.menu.items.menu", at, _state(ui))
        ui.hand_back(items[at].flow)


def house_rules(ui: "Ui", at: int = 0) -> "Flow":
    at = yield from _choose(ui, "House rules", HOUSE_RULES, at)
    if at >= 0:
        ui.hand_back("flows.menu.items.house_rules", at)
        ui.hand_back(HOUSE_RULES[at].flow)
