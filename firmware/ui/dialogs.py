"""Lists, pages of text and dials, each with its question."""

from firmware import const
from firmware.input.keys import CALL, HELD, KEEP1, KEEP2, KEEP5, PASS, ROLL, TIME_UP
from firmware.ui import markup, theme
from firmware.ui.scene import KEPT, NO_BUTTON, Scene, cell, length, sign, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from firmware.ui.prompts import Asking, Ui
    from firmware.ui.scene import Button, Page

_ROWS = const(6)
_BACK = (PASS, "PASS: back", "PASS =BACK")
_CHOOSING = (0, None, "KEEP =NEXT"), (CALL, "1^ 5_  CALL: ok", "CALL =OK"), _BACK
_DIALLING = (
    (0, "KEEP 1: up", ""),
    (0, "KEEP 5: down", ""),
    (CALL, "CALL: next", "CALL =NEXT"),
    _BACK,
)

# What the dice show while the screen has the words.
_ARROWS: "list[Page]" = [(tuple([cell(ord(arrow), theme.BLUE) for arrow in "^   _"]), 4000)]


class Rows:
    """`first`, and then a row for each thing. Those are made as they are shown, to save memory."""

    def __init__(
        self, first: list[str], things: "Sequence[Any]", label: "Callable[[Any], str]"
    ) -> None:
        self._first, self._things, self._label = first, things, label

    def __len__(self) -> int:
        return len(self._first) + len(self._things)

    def __getitem__(self, at: int) -> str:
        if at < len(self._first):
            return self._first[at]
        return self._label(self._things[at - len(self._first)])


def _window(rows: "list[str] | Rows", top: int) -> list[str]:
    return [rows[at] for at in range(top, min(len(rows), top + _ROWS))]


def choose(
    ui: "Ui",
    title: str,
    items: "list[str] | Rows",
    at: int = 0,
    again: bool = False,
    note: str = "",
) -> "Asking":
    """Returns the place of the item chosen, or -1. An item is a label, then a tab and its value.

    `again` carries on with the list that is up, which a new prompt would make deaf for a moment.
    `note` stands beside the title, in place of the count of the rows.
    """
    if not again:
        ui.begin("list: " + title, at)
    ui.pick = min(ui.pick, len(items) - 1)
    is_new = True
    while True:
        at = ui.pick
        top = max(0, min(at - 3, len(items) - _ROWS))
        rows = _window(items, top)
        rows[at - top] = "[%s]" % (items[at] if "\t" in items[at] else items[at] + "\t")
        place = "%d/%d" % (at + 1, len(items)) if markup.width(title) < 100 else ""
        shown = Scene(_ARROWS, rows, title, note or place, _CHOOSING)
        if not ui.has_screen:
            label, _, value = items[at].partition("\t")
            question = spell(title, theme.BLUE, 450)
            shown.pages = spell(label, theme.WHITE, 450) + spell(value, theme.GOLD, 900) + question
            shown.intro, is_new = question * is_new, False
        key = yield from ui.ask(shown, theme.MENU_IDLE_MS, (KEEP1, KEEP5))
        if key <= KEEP5 or (key & HELD and not ui.keys.mid_chord()):
            ui.pick = (at + (-1 if key & ~HELD <= KEEP2 else 1)) % len(items)
        elif key in (CALL, ROLL):
            return at
        elif key in (PASS, TIME_UP):
            return -1


def balance(ui: "Ui", name: str) -> str:
    """As a row of a list."""
    amount = ui.roster.balance(name)
    if not amount:
        return name + "\teven"
    return name + ("\tup " if amount > 0 else "\tdown ") + ui.money(abs(amount))


def who(ui: "Ui", question: str, names: list[str]) -> "Generator[int, int, str]":
    """One of these, or nothing."""
    at = yield from choose(ui, question, Rows(["Go back"], names, lambda name: balance(ui, name)))
    return names[at - 1] if at > 0 else ""


def confirm(ui: "Ui", question: str, yes: str) -> "Asking":
    """Returns 1 for yes. The harmless answer comes first."""
    return int((yield from choose(ui, question, ["No, go back", yes])) == 1)


def read(
    ui: "Ui", title: str, rows: "list[str] | Rows", last: "Button" = NO_BUTTON, aloud: bool = False
) -> "Asking":
    """Show the rows a screenful at a time. Returns 1 if CALL is pressed on the last.

    `last` is what CALL is said to do there. `aloud` spells the rows for the table too.
    """
    ui.begin("text: " + title)
    count = (len(rows) + _ROWS - 1) // _ROWS
    while True:
        these = _window(rows, ui.pick * _ROWS)
        more = (CALL, "CALL: more", "CALL =MORE") if ui.pick + 1 < count else last
        place = "%d/%d" % (ui.pick + 1, count) if count > 1 else ""
        pages = _ARROWS
        if aloud or not ui.has_screen:
            pages = (spell if aloud else sign)(" ".join(these) + " -", theme.BLUE, 550)
        shown = Scene(pages, these, title, place, (more, _BACK))
        shown.hint = more[2]
        key = yield from ui.ask(shown, max(theme.MENU_IDLE_MS, 2 * length(pages)))
        if key in (PASS, TIME_UP) or (key in (CALL, ROLL) and ui.pick + 1 >= count):
            return int(key == CALL)
        if key <= CALL:
            ui.pick = max(0, min(count - 1, ui.pick + (-1 if key <= KEEP2 else 1)))


def dial(
    ui: "Ui", title: str, value: str, letters: str, way: int = 1
) -> "Generator[int, int, str]":
    """Edit each character of `value` in turn, or for -1 from the last. Backing out returns none."""
    ui.begin("dial: " + title)
    edited, at = list(value), 0 if way > 0 else len(value) - 1
    question = spell(title, theme.BLUE, 450)
    while 0 <= at < len(value):
        cells = [cell(ord(letter), theme.WHITE) for letter in edited]
        cells[at] = cell(ord(edited[at]), theme.BLUE) | KEPT
        arrows = [cell(ord(arrow), theme.BLUE) for arrow in "^_"]
        page = tuple(arrows[: 5 - len(cells)][:1] + cells + arrows[1:])[:5]
        marked = [("[%s]" if i == at else "%s") % letter for i, letter in enumerate(edited)]
        shown = Scene([(page, 4000)], [""] + markup.large(" ".join(marked)), title, "", _DIALLING)
        shown.intro, question = question * (not ui.has_screen), []
        key = yield from ui.ask(shown, theme.MENU_IDLE_MS, (KEEP1, KEEP5))
        if key & ~HELD <= KEEP5:
            step = 1 if key & ~HELD <= KEEP2 else -1
            edited[at] = letters[(letters.index(edited[at]) + step) % len(letters)]
        elif key in (CALL, ROLL, PASS):
            at += -way if key == PASS else way
        elif key == TIME_UP:
            return ""
    return "" if key == PASS else "".join(edited)


def dial_number(ui: "Ui", title: str, value: int) -> "Asking":
    """It starts on the units, where a slip costs least. Backing out returns -1."""
    return int((yield from dial(ui, title, "%03d" % value, "0123456789", -1)) or -1)
