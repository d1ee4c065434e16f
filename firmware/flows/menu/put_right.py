"""Puts an entry right, by voiding it or by giving the win to another player."""

from firmware.flows.menu.entering import enter
from firmware.game.entries import VOID, Entry
from firmware.game.lineup import STAKES
from firmware.game.roster import BALANCE, LATEST
from firmware.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.entries import Posting
    from firmware.game.statements import Heirs
    from firmware.game.table import Table
    from firmware.ui.prompts import Flow, Ui


def corrections(table: "Table", wrong: Entry, names: "Heirs", winner: int) -> list[Entry]:
    """An entry that voids this one. Unless `winner` is 0, another gives the win to that posting.

    The postings of a result are in their finishing order. An earlier season is left as it was.
    """
    who, amounts = [name for name, _ in wrong.postings], [each for _, each in wrong.postings]

    def posted(name: str, numbers: tuple[int, ...], sign: int) -> "Posting":
        heir, has_season = names.get(name, (name, True))
        counted = LATEST if has_season and wrong.number > table.roster.season else BALANCE + 1
        added = [sign * numbers[at] * (at < counted) for at in range(LATEST)]
        return heir, tuple(added + [numbers[LATEST] * (sign > 0)])

    undone = [posted(name, each, -1) for name, each in zip(who, amounts)]
    detail = "It voids entry %d." % wrong.number
    void = Entry(VOID, "Void: " + wrong.title, undone, detail, wrong.number)
    if not winner:
        return [void]
    who[0], who[winner] = who[winner], who[0]
    redone = [posted(name, each, 1) for name, each in zip(who, amounts)]
    right = Entry(wrong.kind, wrong.title, redone, "The winner is put right.", wrong.number)
    right.match, right.ante = wrong.match, wrong.ante
    return [void, right]


def put_right(ui: "Ui", entry: Entry, names: "Heirs") -> "Flow":
    """Only a person can be made the winner, and only in place of one."""
    seats = [at for at, (name, _) in enumerate(entry.postings) if name[0] != "@"]
    others = seats[1:] if entry.kind in STAKES and seats[:1] == [0] else []
    answers = ["No, go back", "Void it"] + [entry.postings[at][0] + " really won" for at in others]
    at = yield from dialogs.choose(ui, "Put it right?", answers)
    if at > 0:
        yield from enter(ui, corrections(ui.table, entry, names, ([0] + others)[at - 1]))
