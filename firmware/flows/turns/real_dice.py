"""A table that rolls its own cups says who won the piddle, and then who lost each round.

One press picks an answer and CALL enters it. A pick is 0, a seat plus 1, -PASS or -PEEK.
"""

from engine.rules import OUT, required
from engine.steps import FORFEIT, HAMMER, NO_LOSER, PENCIL, PIDDLE
from firmware.flows.announce.celebrations import announce
from firmware.game.roster import is_guest
from firmware.input.keys import CALL, KEEP5, PASS, PEEK, ROLL, TIME_UP
from firmware.ui import markup, theme, widgets
from firmware.ui.scene import BLANK, NO_BUTTON, Scene, cell, or_else, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Flow, Ui
    from firmware.ui.scene import Page


def keep_score(ui: "Ui") -> "Flow":
    """Ask for the match's next step, make it, and tell the table."""
    table, view = ui.table, ui.table.view()
    if view.next == FORFEIT:
        ui.hand_back("flows.turns.departure.last_word", view.leaving[0])
        return
    pick = yield from _ask(ui, view)
    while pick > 0 and not (yield from _confirm(ui, view, pick - 1)):
        pick = yield from _ask(ui, view)
    if pick == -PEEK:
        ui.hand_back("flows.menu.take_back.take_back")
        return
    table.tell((NO_LOSER,) if pick < 0 else (HAMMER if view.next == PIDDLE else PENCIL, pick - 1))
    if table.outcome and table.outcome.worst:
        yield from announce(ui, table.outcome)
        return
    view = table.view()
    seat = required(view.hammer)
    name = table.name(seat)
    shown = widgets.banner(sign(name + "~", seat, 900), "The Hammer goes to", name + " ~")
    shown.ring = widgets.ring(view, seat)
    yield from ui.pause("say", shown, theme.CALLED)


def _seats(ui: "Ui", view: "View", key: int) -> list[int]:
    """Those whom this KEEP picks in turn. They go by the ring, so that P3 has KEEP 3."""
    places = ui.table.places
    return [seat for seat in widgets.staying(view) if places[seat] % 5 + 1 == key]


def _ask(ui: "Ui", view: "View") -> "Asking":
    """Returns the pick that is entered."""
    ui.begin_turn("piddle" if view.next == PIDDLE else "result")
    ui.warn_again()
    while True:
        pick = ui.pick
        shown = _question(ui, view, pick) if pick else _scene(ui, view)
        key = yield from ui.ask(shown, theme.MENU_IDLE_MS if pick else 0)
        if key <= KEEP5 and (seats := _seats(ui, view, key)):
            ui.pick = seats[-1 if pick - 1 == seats[0] else 0] + 1
        elif key <= KEEP5:
            ui.refuse("nobody has KEEP %d" % key, key not in (1, KEEP5))  # the menu's two
        elif pick and key == CALL:
            return pick
        elif pick and key in (PASS, TIME_UP):
            ui.pick = 0
        elif (key == PASS and view.next != PIDDLE) or (key == PEEK and ui.table.may_take_back):
            ui.pick = -key
        elif key == PEEK:
            ui.refuse("nothing to take back")
        elif key < PEEK:
            ui.refuse("press CALL or PASS" if pick else "press the KEEP with their number")


def _page(ui: "Ui", seats: list[int]) -> "list[Page]":
    """Each of these beside its KEEP: as an initial or a number, or else a die, in its colour."""
    letters, faces = [BLANK] * 5, [BLANK] * 5
    for seat in seats:
        name, place = ui.table.name(seat), ui.table.places[seat]
        letters[place % 5] = cell(ord(str(place + 1) if is_guest(name) else name[0]), seat)
        faces[place % 5] = cell(place % 5 + 1, seat)
    return or_else([(tuple(letters), 2000)], faces)


def _label(ui: "Ui", view: "View", seat: int) -> str:
    return ui.table.name(seat) + " ~" * (seat == view.hammer) + " |" * view.pencils[seat]


def _scene(ui: "Ui", view: "View") -> Scene:
    """Everyone who is in, by the KEEP that picks them."""
    table, rows = ui.table, []
    by_key = [seats for key in range(1, 6) if (seats := _seats(ui, view, key))]
    shared = len(by_key) < len(widgets.staying(view))
    for seats in by_key:
        row = "%d: %s" % (table.places[seats[0]] % 5 + 1, _label(ui, view, seats[0]))
        if len(seats) > 1:
            row += markup.at(58) + "twice: " + _label(ui, view, seats[1])
        rows.append(row if shared else "KEEP " + row)
    pages = _page(ui, [seats[0] for seats in by_key])
    if shared:
        pages += _page(ui, [seats[-1] for seats in by_key])
    if view.hammer is None:
        shown = Scene(sign("WHO HAS~?", theme.GOLD) + pages, rows, "Who has the Hammer?")
        shown.tip = "The highest of one die each"
        if view.rules.short:
            shown.tip = "Short: 2 losses and you're out" + markup.OR + shown.tip
        shown.buttons = (0, "KEEP: who", "KEEP =WHO"), (0, "Hold 1+5: menu", "")
    else:
        pages += sign(table.name(view.hammer) + "~", view.hammer, 800)
        for seat in view.seats:
            if view.pencils[seat] and not ui.ring_counts:
                pages += sign(table.name(seat) + "|" * view.pencils[seat], seat, 700)
        pot = "Pot " + ui.money(table.pot()) if table.pot() else ""
        shown = Scene(sign("WHO LOST?", theme.GOLD) + pages, rows, "Who lost?", pot)
        shown.buttons = (
            (0, "KEEP: who", "KEEP =WHO"),
            (PASS, "PASS: no loser", "PASS =NONE"),
            (PEEK, "PEEK: undo", "PEEK =UNDO") if table.may_take_back else NO_BUTTON,
            (0, "Hold 1+5: menu", ""),
        )
    shown.ring = widgets.ring(view)
    return shown


def _question(ui: "Ui", view: "View", pick: int) -> Scene:
    """What CALL would enter."""
    table, seat = ui.table, pick - 1
    if pick == -PASS:
        pages = sign("NO LOSER", theme.GREEN)
        above, headline, below = "A bark, for instance", "No loser?", "The Hammer passes left"
    elif pick == -PEEK:
        pages, above, headline = sign("UNDO?", theme.RED), "The last entry", "Undo it?"
        below = "The first Hammer"
        if outcome := table.outcome:
            below = table.name(outcome.worst[0]) + "'s pencil" if outcome.worst else "No loser"
    else:
        name, pencils = table.name(seat), view.pencils[seat] + 1
        pages = or_else(widgets.name(ui, seat, 900), _page(ui, [seat])[0][0][5:])
        if view.hammer is None:
            pages += sign("HAS~?", theme.GOLD)
            above, headline = "The first Hammer goes to", name + "?"
        else:
            pages += sign("|" * pencils + "?", theme.RED)
            above = "Pencil %d of 3" % pencils + ", and out" * (pencils == OUT)
            headline = name + " lost?"
        key = table.places[seat] % 5 + 1
        others = [other for other in _seats(ui, view, key) if other != seat]
        below = "KEEP %d again: %s" % (key, table.name(others[0])) if others else ""
    shown = widgets.banner(pages, above, headline, below)
    shown.buttons = (CALL, "CALL: yes", "CALL =YES"), (PASS, "PASS: back", "PASS =BACK")
    shown.ring = widgets.ring(view, seat)
    return shown


def _confirm(ui: "Ui", view: "View", loser: int) -> "Asking":
    """The pencil that wins the match goes in the book, so it takes one more button."""
    if len(view.seats) > 2 or view.pencils[loser] + 1 < OUT:
        return 1
    seat = sum(view.seats) - loser
    pages = widgets.name(ui, seat, 900) + sign("WINS?", theme.GOLD, 900)
    above = "That puts %s out" % ui.table.name(loser)
    shown = widgets.banner(pages, above, ui.table.name(seat) + " wins?", "It goes in the book")
    shown.buttons = (ROLL, "ROLL: yes", "ROLL =YES"), (PASS, "PASS: take it back", "PASS =BACK")
    shown.ring = widgets.ring(view, seat)
    ui.begin("last pencil", 0, theme.CALLED)
    return (yield from widgets.roll_or_pass(ui, shown))
