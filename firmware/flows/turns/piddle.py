"""The piddle: one die each, for the first Hammer."""

from firmware import const
from firmware.flows.announce.hints import announce_coach
from firmware.input.keys import CALL, PEEK, ROLL
from firmware.ui import markup, theme, widgets
from firmware.ui.scene import BLANK, Scene, cell, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui

_LAST_DIE = const(0b10000)


def piddle(ui: "Ui") -> "Flow":
    view = ui.table.view()
    seats, tied = view.seats, ui.table.progress > 0
    if ui.settings.coach and not tied:
        yield from announce_coach(ui)
    ui.expect_roll(True)
    ui.begin("piddle")
    while True:
        pages = sign("TIE" * tied, theme.GOLD) + sign("ROLL", theme.WHITE, 1200)
        pages += sign("FOR~", theme.GOLD, 900)
        above = "Short: 2 losses and you're out" if view.rules.short else "One die each"
        if tied:
            above = "Tied: " + (widgets.names(ui, seats) if len(seats) < 5 else "roll again")
        shown = widgets.banner(pages, above, "The piddle", "Highest takes the Hammer")
        shown.tip = markup.centred("Press ROLL")
        shown.ring = widgets.ring(view)
        offers_coach = len(ui.table.people()) == 1 and not ui.settings.coach
        if offers_coach:
            shown.tip = ""
            shown.buttons = (ROLL, "ROLL: begin", ""), (CALL, "CALL: coach me", "CALL =COACH")
        key = yield from ui.ask(shown)
        if key == ROLL:
            break
        if key == CALL and offers_coach:
            ui.settings.coach = True
            ui.table.store()
            return  # to be announced
        if key <= PEEK:
            ui.refuse("press ROLL")
    faces = ui.table.piddle()
    rows = [""] * 5
    for i, (seat, face) in enumerate(zip(seats, faces)):
        name, x = ui.table.name(seat), 16 + 60 * (i // 4)
        rows[1 + i % 4] += markup.at(x) + name + markup.at(x + 21) + "%s %d" % (chr(face), face)
        letters = ([cell(ord(letter), seat) for letter in name] + [BLANK] * 4)[:4]
        die = (cell(face, theme.WHITE),)
        shown = Scene([(tuple(letters) + die + (BLANK,) * 4 + die, 500)], rows, "The piddle")
        shown.ring, shown.tumble = widgets.ring(view, seat), _LAST_DIE
        if (yield from ui.pause("tumble", shown, theme.RATTLE[16:])):
            return
        shown.tumble = 0
        if (yield from ui.pause("verdict", shown)):
            return
