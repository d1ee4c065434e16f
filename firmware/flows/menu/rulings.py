"""Rulings: end a match with no winner, or go back on that, on a leaving or on a pencil."""

from firmware.flows.menu.entering import enter
from firmware.game.entries import ABANDONED, NOTE, RULING, Entry, posting
from firmware.game.scorebook import Scorebook
from firmware.ui import dialogs, theme, widgets

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def _entry(ui: "Ui", kind: str, title: str) -> Entry:
    table = ui.table
    stood = ["%s %d" % (table.name(seat), n) for seat, n in enumerate(table.view().pencils)]
    postings = [posting(table.name(seat)) for seat in table.people()]
    return Entry(kind, title, postings, "Pencils: " + ", ".join(stood))


def end_match(ui: "Ui") -> "Flow":
    """One that was found unfinished needs no code, or it could lock the bar out."""
    entry = _entry(ui, ABANDONED if ui.resuming else RULING, "Match ended")
    if (yield from dialogs.confirm(ui, "End the match?", "Yes, end it")) and (
        yield from enter(ui, [entry], lambda: Scorebook(ui.table).end(True))
    ):
        ui.resuming = False


def go_back(ui: "Ui") -> "Flow":
    yield from enter(
        ui, [_entry(ui, RULING, "Match is on")], lambda: Scorebook(ui.table).end(False)
    )


def stay(ui: "Ui", seat: int) -> "Flow":
    name = ui.table.name(seat)
    entry = Entry(NOTE, name + " stays", [posting(name)])
    yield from enter(ui, [entry], lambda: Scorebook(ui.table).come_back(seat))
    yield from widgets.say(ui, seat, name + " STAYS", "Stays", theme.ACCEPTED)


def undo_pencil(ui: "Ui", seat: int) -> "Flow":
    name = ui.table.name(seat)
    entry = Entry(RULING, "Pencil undone", [posting(name)], name + "'s pencil")
    if (yield from enter(ui, [entry])):
        ui.hand_back("flows.menu.take_back.take_back", entry.detail)
