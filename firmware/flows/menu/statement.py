"""Reads the book on the tower, whole or for one person."""

from firmware import const
from firmware.game import ledger, statements
from firmware.game.entries import OPENING, PAYMENT, VOID
from firmware.game.lineup import CASH, FUN, STAKES
from firmware.game.roster import BALANCE, LATEST, MONEY
from firmware.input.keys import CALL
from firmware.ui import dialogs, labels, markup, terms, theme, widgets
from firmware.ui.scene import NO_BUTTON, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.game.entries import Entry
    from firmware.game.statements import Heirs
    from firmware.ui.prompts import Asking, Flow, Ui

_AT_A_TIME = const(5)


def _signed(ui: "Ui", amount: int) -> str:
    return ("+" if amount > 0 else "-") + ui.money(abs(amount)) if amount else ""


def _row(ui: "Ui", entry: "Entry", own: bool, is_void: bool) -> str:
    """An entry in one line. In a person's `own` statement, it says what it did to their balance."""
    postings, title = entry.postings, entry.title
    if is_void:
        title += ", void"
    elif entry.kind in STAKES and postings:
        first, numbers = postings[0]
        title += ": " + (labels.ordinal(numbers[LATEST]) if own else first + " won")
    if entry.kind in (CASH, FUN):
        return title + "\t" + entry.kind
    if own:
        return title + "\t" + _signed(ui, sum([numbers[BALANCE] for _, numbers in postings]))
    if entry.kind == OPENING:
        return "%s opens\t%s" % (postings[0][0], _signed(ui, postings[0][1][BALANCE]))
    return title + "\t" + entry.detail * (entry.kind == PAYMENT)


def _rows(ui: "Ui", entry: "Entry", voided: int) -> list[str]:
    rows = ["[Voided by entry %d\t]" % voided] * bool(voided)
    is_result = entry.kind in STAKES
    if is_result:
        rows.append(terms.stakes(ui, entry.kind, entry.ante, 2))
    rows += markup.wrap(entry.detail) if entry.detail and entry.kind != PAYMENT else []
    for name, numbers in entry.postings:
        if is_result:
            won = numbers[MONEY] or numbers[BALANCE]
            rows.append("%s %s\t%s" % (labels.ordinal(numbers[LATEST]), name, _signed(ui, won)))
        elif numbers[BALANCE]:
            rows.append("%s\t%s" % (name, _signed(ui, numbers[BALANCE])))
    return rows + ["Entry %d\tmatch %d" % (entry.number, entry.match)] * bool(entry.number)


def _open(ui: "Ui", listed: "Entry", name: str) -> "Asking":
    """Returns whether it is to be put right."""
    entry, voided = listed, 0
    names: Heirs = {}
    if listed.number and listed.kind != OPENING:
        whole, voided, names = statements.find(ui.table, listed.number)
        entry = whole or listed
    can_void = entry is not listed and entry.kind in STAKES + (PAYMENT,) and not voided
    last = (CALL, "CALL: put it right", "CALL =FIX") if can_void else NO_BUTTON
    if (yield from dialogs.read(ui, entry.title, _rows(ui, entry, voided), last)) and can_void:
        ui.hand_back("flows.menu.statement.read", name)
        ui.hand_back("flows.menu.put_right.put_right", entry, names)
        return 1
    return 0


def read(ui: "Ui", name: str = "") -> "Flow":
    """The book is far too large for memory, so it is listed a few entries at a time."""
    title = dialogs.balance(ui, name).replace("\t", ": ") if name else "The book"
    found = statements.statement(ui.table, name) if name else statements.whole(ui.table)
    listed: list[tuple[str, Entry]] = []
    voided: list[int] = []
    page = 0
    while True:
        page += 1
        if name:  # theirs may be few and far back
            ui.begin("reading")
            ui.show_fully(widgets.banner(sign("WAIT", theme.BLUE), title, "Reading"))
        for entry in found:
            listed.append((_row(ui, entry, bool(name), entry.number in voided), entry))
            voided += [entry.ref] * (entry.kind == VOID)
            entry.postings = entry.postings[:1]  # the rest is read again if it is opened
            if len(listed) > _AT_A_TIME:
                break
        rows = [row for row, _ in listed[:_AT_A_TIME]] + ["Older..."] * (len(listed) > _AT_A_TIME)
        at, note = 0, "page %d" % page if page > 1 else " "
        while (
            at := (yield from dialogs.choose(ui, title, rows or ["Nothing yet"], at, False, note))
        ) < _AT_A_TIME:
            if at < 0 or not listed:
                return
            if (yield from _open(ui, listed[at][1], name)):
                return
        listed = listed[_AT_A_TIME:]


def choose_person(ui: "Ui") -> "Flow":
    if name := (yield from dialogs.who(ui, "Whose balance?", ledger.known(ui.roster))):
        ui.hand_back("flows.menu.statement.read", name)
