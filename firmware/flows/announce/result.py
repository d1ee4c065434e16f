"""A round's result: who lost, with what and why. It stays up until someone moves on."""

from engine import outcome as why
from engine.reasons import next_worst, reason
from engine.rules import required
from engine.steps import DEAL, OVER
from firmware.input.keys import KEEP1, KEEP5, PASS, PEEK, ROLL
from firmware.ui import labels, markup, theme, widgets
from firmware.ui.hand_rows import hand_row, hand_rows
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import Outcome, View
    from firmware.ui.prompts import Asking, Ui
    from firmware.ui.scene import Page


def result_scene(ui: "Ui", outcome: "Outcome") -> Scene:
    said, loser, title = reason(outcome, ui.table.name), outcome.loser, "No loser"
    if outcome.reason == why.BARKED:
        return widgets.banner(sign("BARK", theme.GOLD, 1200), said, title)
    spelled = said
    if ui.has_screen:
        spelled = labels.score_sign(outcome.call, min(outcome.scores[n] for n in outcome.seats))
    told = sign(spelled, theme.GOLD, 800 if ui.has_screen else 500)
    if loser is not None:
        title = ui.table.name(loser) + (" is out" if outcome.out else " loses")
        pages = widgets.name(ui, loser) + sign("LOSES", theme.RED)
        pages += [widgets.hand(outcome, loser, 2200)] + told
        pages += sign("OUT" if outcome.out else "|" * outcome.pencils, theme.RED, 800)
        rows = markup.large_dice(outcome.table[loser], widgets.marked(outcome, loser))
        rows += markup.wrap(said) + [hand_row(ui, outcome, next_worst(outcome))]
        return Scene(pages, rows, title, labels.call_label(outcome.call))
    if outcome.worst:
        pages = sign("TIE", theme.GOLD, 800)
        for seat in outcome.worst:
            pages += widgets.name(ui, seat, 450) + [widgets.hand(outcome, seat, 900)]
        pages += told
    else:
        pages = sign("NO BOSS" if outcome.reason == why.NO_BOSS else "PICK 'EM UP", theme.GOLD)
    if outcome.reason == why.REPLAY:
        title = "Tie: replay"
    pages += sign("PLAY AGAIN" if outcome.reason == why.REPLAY else "NO LOSER", theme.GREEN)
    rows = [said] + hand_rows(ui, outcome, None)
    return Scene(pages, rows, title, labels.call_label(outcome.call))


def _has_hands(ui: "Ui") -> bool:
    outcome = ui.table.outcome
    return bool(ui.has_screen and outcome and outcome.call >= 0)


def _every_hand(ui: "Ui", outcome: "Outcome", pages: "list[Page]") -> Scene:
    rows = [hand_row(ui, outcome, seat) for seat in widgets.worst_first(outcome)]
    return Scene(pages, rows, "Worst first" * (len(rows) < 8), labels.call_label(outcome.call))


def _add_pencils(ui: "Ui", view: "View", shown: Scene) -> None:
    """On the dice, and on the screen in turn with the lines that are there."""
    marked = [seat for seat in widgets.still_in(view) if view.pencils[seat]]
    counts = [ui.table.name(seat) + "|" * view.pencils[seat] for seat in marked]
    for seat, count in zip(marked, counts):
        shown.pages += sign(count, seat, 700)
    if counts:
        lines = markup.wrap("Pencils: " * (len(counts) < 4) + " ".join(counts))
        shown.tip = markup.OR.join([shown.tip] + lines)


def _scene(ui: "Ui") -> tuple[Scene, bool]:
    """And whether only bots are still in."""
    view, outcome = ui.table.view(), ui.table.outcome
    hammer, over = required(view.hammer), view.next == OVER
    name = ui.table.name(hammer)
    all_bots = not over and all(ui.table.bot(seat) for seat in widgets.still_in(view))
    if outcome:
        shown = result_scene(ui, outcome)
    else:
        shown = widgets.banner([], "The Hammer goes to", name + " ~")
    if view.replay and view.next == DEAL:
        status = "Only " + (widgets.names(ui, view.seats) if len(view.seats) < 5 else "the tied")
    elif view.leaving:
        status = "Leaving: " + widgets.names(ui, view.leaving[:4])
        shown.pages += sign(widgets.names(ui, view.leaving) + " GOES", theme.RED)
    elif not over:
        pot = "\tPot " + ui.money(ui.table.pot()) if ui.table.pot() else ""
        status = name + " has the Hammer" + pot
        if markup.width(status) > markup.WIDTH:
            status = name + " ~" + pot
        shown.pages += sign(name + "~", hammer, 800)
    else:
        status = ""
    shown.pages += sign("ROLL", theme.WHITE, 800)
    shown.tip, shown.ring = status, widgets.ring(view, None if view.replay else hammer)
    if not ui.ring_counts:
        _add_pencils(ui, view, shown)
    if all_bots:
        shown.buttons = (ROLL, "ROLL: on", ""), (PASS, "PASS: skip all", "PASS =SKIP")
    elif over:
        shown.buttons = ((ROLL, "ROLL: on to the winner", ""),)
    else:
        on = ROLL, "ROLL: replay" if view.replay else "ROLL: new dice", ""
        shown.buttons = on, (PEEK, "PEEK: all dice", "") if _has_hands(ui) else widgets.HELP
    return shown, all_bots


def prompt(ui: "Ui") -> "Asking":
    """Returns ROLL; or PASS, when only bots are still in."""
    shown, all_bots = _scene(ui)
    ui.begin("result")
    ui.warn_again()
    while True:
        key = yield from ui.ask(shown)
        if key == PEEK and ui.table.outcome and _has_hands(ui):
            key = yield from ui.ask(_every_hand(ui, ui.table.outcome, shown.pages))
        if key == ROLL or (key == PASS and all_bots):
            return key
        if key in (KEEP1, KEEP5):
            ui.refuse("hold 1 and 5 for help and the menu", False)
        elif key <= PEEK:
            ui.refuse("press ROLL")
