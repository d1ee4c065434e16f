"""The people of the book: new names, two names for one person, and those who have moved away."""

from firmware.flows.menu.entering import enter
from firmware.game import entries, ledger
from firmware.game.roster import LETTERS, REGULARS
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.ui.prompts import Flow, Ui


def refuse(ui: "Ui", why: str) -> "Flow":
    shown = widgets.banner(sign(why, theme.RED, 450), "", "No", why)
    yield from ui.pause("say", shown, theme.NO, theme.NOTICE_MS)


def dial_initials(ui: "Ui", name: str) -> "Generator[int, int, str]":
    """Returns nothing unless they are changed, and there is room for them."""
    old = ((name if name.isalpha() else "") + "---")[:3]
    new = ((yield from dialogs.dial(ui, "Initials", old, "-" + LETTERS)) or old).replace("-", "")
    regulars = {each for each in list(ui.roster.accounts) + ui.settings.seats if each.isalpha()}
    if new and len(regulars | {new}) - name.isalpha() > REGULARS:
        yield from refuse(ui, "%d is the most: remove one" % REGULARS)
        return ""
    return "" if new == name else new


def move(ui: "Ui", old: str, new: str) -> "Flow":
    """All that is the old name's becomes the new one's."""
    if ui.table.has(old):
        yield from refuse(ui, old + " is in the match")
    elif old in ui.settings.seats and new in ui.settings.seats:
        yield from refuse(ui, "Both have seats")
    elif new not in ui.roster.accounts or (
        yield from dialogs.confirm(ui, "%s is %s?" % (old, new), "Yes, merge them for good")
    ):
        yield from enter(ui, [entries.move(ui.roster, old, new)])


def _remove(ui: "Ui", name: str) -> "Flow":
    if ui.roster.balance(name):
        yield from refuse(ui, name + " must settle up first")
    elif ui.table.has(name):
        yield from refuse(ui, name + " is in the match")
    elif (yield from dialogs.confirm(ui, "Remove %s?" % name, "Yes, and their season")):
        entry = entries.leave(ui.roster, name)
        entry.title = name + " removed"
        yield from enter(ui, [entry])


def people(ui: "Ui") -> "Flow":
    while name := (yield from dialogs.who(ui, "People", ledger.known(ui.roster))):
        at = yield from dialogs.choose(ui, name, ["Rename", "Merge with another", "Remove"])
        new = ""
        if at == 0:
            new = yield from dial_initials(ui, name)
        elif at == 1:
            others = [each for each in ledger.known(ui.roster) if each != name]
            new = yield from dialogs.who(ui, name + " is really", others)
        elif at == 2:
            yield from _remove(ui, name)
        if new:
            yield from move(ui, name, new)
