"""The one way into the book: ask for the owner's code if need be, store, and tell the table."""

from firmware import const
from firmware.game import book
from firmware.game.entries import ABANDONED, MOVE, PAYMENT, RAISE, RULING, SEASON, VOID
from firmware.input.keys import KEEP5, PASS, TIME_UP
from firmware.ui import theme, widgets
from firmware.ui.markup import centred
from firmware.ui.scene import LAMPS, length, or_else, sign, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from firmware.game.entries import Entry
    from firmware.ui.prompts import Asking, Flow, Ui

_NEED_THE_CODE = PAYMENT, RAISE, VOID, MOVE, SEASON, RULING
_LOUD = ABANDONED, VOID, MOVE, SEASON, RULING  # what a sore loser might do on the quiet
_SIREN = (2093, 180, 1397, 180) * 4
_RECEIPT_MS = const(4000)


def _allowed(ui: "Ui") -> "Asking":
    """Asks for the owner's code, if there is one. Nothing shows which buttons are pressed."""
    code, given = str(ui.bar["code"]), ""
    if code:
        ui.begin("code: ")
    while len(given) < len(code):
        so_far = "+" * len(given) + "-" * (len(code) - len(given))
        shown = widgets.banner(sign("CODE?", theme.GOLD), "The owner's code", so_far)
        shown.buttons = (0, "KEEP: the code", "KEEP =CODE"), (PASS, "PASS: back", "PASS =BACK")
        key = yield from ui.ask(shown, theme.MENU_IDLE_MS)
        if key in (PASS, TIME_UP):
            return False
        if key <= KEEP5:
            given += str(key)
    if given != code:
        shown = widgets.banner(sign("WRONG CODE", theme.RED), "Nothing is changed", "Wrong code")
        yield from ui.pause("say", shown, theme.NO)
    return given == code


def _alarm(ui: "Ui", entry: "Entry") -> "Flow":
    """No press skips it, and it sounds even if the sound is off."""
    pages = or_else(sign("!!!!!", theme.RED, 400), widgets.ALERT)
    shown = widgets.banner(
        pages + spell(entry.title, theme.RED, 550), "Everyone, look", entry.title
    )
    shown.tip, shown.ring = centred("It is in the book"), bytes([theme.RED] * LAMPS)
    ui.menu_ok, ui.sound.duty = False, theme.VOLUMES[-1]
    ui.begin("alarm")
    ui.show_fully(shown)
    book.store_totals(ui.table)
    ui.sound.play(_SIREN)
    while (left := length(shown.pages) - ui.keys.prompt_ms) > 0:
        if (yield from ui.ask(shown, left)) != TIME_UP:
            ui.sound.play(_SIREN)  # in place of the press's click
    ui.sound.hush()
    ui.menu_ok = True
    ui.apply_settings()


def _receipt(ui: "Ui", entry: "Entry") -> "Flow":
    pages = sign(entry.title + " " + entry.detail, theme.GREEN)
    shown = widgets.banner(pages, entry.title, entry.detail, "It is in the book")
    ui.begin("say")
    ui.show_fully(shown)
    book.store_totals(ui.table)
    yield from ui.pause("say", shown, theme.ACCEPTED, _RECEIPT_MS)


def enter(
    ui: "Ui",
    entries: "Sequence[Entry]",
    then: "Callable[[], object] | None" = None,
    loud: bool = False,
) -> "Asking":
    """Make these entries together, as the first one's kind demands. Returns whether they are made.

    `then` does to the match what they say, before the table is told.
    """
    kind = entries[0].kind
    if kind in _NEED_THE_CODE and not (yield from _allowed(ui)):
        return False
    book.add(ui.table, entries)
    if then:
        then()
    if loud or kind in _LOUD:
        yield from _alarm(ui, entries[0])
    elif kind in _NEED_THE_CODE:
        yield from _receipt(ui, entries[0])
    else:
        book.store_totals(ui.table)
    return True
