"""A turn with open dice: at the bottom, as the Boss, or coming up."""

from engine import moves
from engine.calls import has_kicker
from engine.dice import ALL, faces_of
from engine.hands import describe
from engine.rules import required
from firmware import const
from firmware.flows.announce.moves import turn
from firmware.flows.turns import keeps
from firmware.flows.turns.target import need, rival_of
from firmware.input.keys import CALL, KEEP5, PASS, PEEK, RELEASED, ROLL, TIME_UP
from firmware.ui import labels, markup, scene, theme, widgets
from firmware.ui.hand_rows import hand_rows
from firmware.ui.scene import NO_BUTTON, Scene, phrase

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Ui
    from firmware.ui.scene import Button

_TAP_MS = const(300)
_AUTO_ROLL_MS = const(1500)


def _overview(ui: "Ui", view: "View", rival: int) -> Scene:
    """What PEEK shows: the hand to beat, the table, and the game's rules."""
    pages = widgets.call(view.call, theme.WORD_MS)
    if ui.has_screen:  # anyone else's dice would be taken for this player's
        pages.append(scene.dice(view.table[required(view.turn)], required(view.turn), ui.pick))
    else:
        for seat in [rival] + [seat for seat in widgets.worst_first(view) if seat != rival]:
            pages += widgets.name(ui, seat) + [widgets.hand(view, seat, 1200)]
    rules = labels.gist(view.call) if ui.advice else labels.rules_of(view.call)
    rows = (markup.wrap(rules) + [""] * 6)[:6]
    if not view.hidden[rival]:
        worth = describe(view.call, view.scores[rival])
        rows.append("[%s has %s\t]" % (ui.table.name(rival), worth))
    shown = Scene(pages, rows, labels.call_label(view.call), "1+5: words")
    # On a small screen the prompt has no room for the table, so it is here.
    shown.large = (
        (markup.wrap(labels.gist(view.call)) + [""])[:2] if not ui.advice else ui.advice.rows[:]
    )
    shown.large += hand_rows(ui, view, view.turn) + rows[6:]
    if ui.advice:
        rows[2:4] = ui.advice.rows
        shown.secret = ui.advice.pages + pages
    return shown


def _buttons(ui: "Ui", view: "View", keep: int) -> "list[Button]":
    seat, may_stand = required(view.turn), moves.STAND in view.legal
    thrown = bytes(faces_of(view.table[seat], ALL ^ keep)).decode()
    stand = "PASS: stand" if view.boss is not None else "PASS: tie"
    if keeps.forced(view):
        choice = ""
    elif has_kicker(view.call):
        choice = "" if view.scores[seat] else "KEEP: " + (keeps.start(view) or "more")
    else:
        choice = "KEEP: choose"
    return [
        (0, choice, "KEEP?" if choice else ""),
        (PEEK, "PEEK: coach" if ui.advice else "PEEK: help", ""),
        (ROLL, "ROLL " + thrown if thrown else "", "ROLL"),
        (PASS, stand, "PASS =STAY") if may_stand else NO_BUTTON,
    ]


@turn
def roll_or_stand(ui: "Ui", view: "View") -> "Asking":
    """Returns the player's move."""
    seat, why_not = required(view.turn), ui.table.why_not
    ui.begin_turn("roll", keeps.first_keep(view), theme.YOUR_TURN)
    need_sign, need_line = need(view)
    rolls = labels.count(view.rolls[seat], "roll") if view.boss is None else ""
    rows = [need_line + "\t" + rolls] + hand_rows(ui, view, seat)
    who = widgets.name(ui, seat) + phrase(need_sign, theme.GOLD, 1000)
    intro, ring = who, widgets.ring(view, seat)
    may_stand = moves.STAND in view.legal
    wait_ms = _AUTO_ROLL_MS if ui.settings.quick and keeps.forced(view) else 0
    title, note = ui.table.name(seat) + " is up", labels.call_label(view.call)
    large = markup.large(note) + markup.large(need_sign) + rows[:1]
    while True:
        keep = ui.pick
        dice = [scene.dice(view.table[seat], seat, keep)]
        pages = dice + widgets.call(view.call, 700) + who + dice
        shown = Scene(pages, rows, title, note, _buttons(ui, view, keep))
        shown.ring, shown.intro, shown.large = ring, intro, large
        shown.large_note = "keeps " + (bytes(faces_of(view.table[seat], keep)).decode() or "none")
        key = yield from ui.ask(shown, wait_ms)
        intro, wait_ms = [], 0
        if key == PEEK:
            helping = _overview(ui, view, rival_of(view))
            key = yield from ui.ask(helping, _TAP_MS)
            if key == TIME_UP:
                key = yield from ui.ask(helping)
            elif key == RELEASED | PEEK:
                ui.refuse("hold PEEK to read it", False)
        if key <= KEEP5:
            toggled = keeps.toggle(view, keep, key - 1)
            if toggled < 0 and keeps.start(view):
                ui.refuse("a miss may keep only " + keeps.start(view))
            elif toggled < 0:
                ui.refuse(why_not(ALL ^ keep ^ 1 << key - 1))
            else:
                ui.pick = toggled
        elif key == CALL:
            ui.refuse("ROLL, or PASS to stand" if may_stand else "press ROLL")
        elif key in (ROLL, PASS, TIME_UP):
            if key == TIME_UP:
                yield from ui.tapped()
            move = moves.STAND if key == PASS or (key == TIME_UP and may_stand) else ALL ^ keep
            if not why_not(move):
                return move
            ui.refuse(why_not(move))
