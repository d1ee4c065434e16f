"""A round's result: who lost, with what and why. It stays up until someone moves on."""

from engine import outcome as why
from engine.calls import game_of, has_kicker
from engine.hands import describe
from engine.rules import required
from engine.steps import DEAL, OVER
from firmware.flows.announce.open_hands import parade
from firmware.input.keys import KEEP1, KEEP5, PASS, PEEK, ROLL
from firmware.ui import labels, markup, theme, widgets
from firmware.ui.hand_rows import hand_rows
from firmware.ui.scene import NO_BUTTON, Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import Outcome, View
    from firmware.ui.prompts import Asking, Flow, Ui


def _by_a_side_die(outcome: "Outcome", loser: int, hand: str) -> str:
    """Why the loser lost, if the next hand up has the same groups."""
    rival = widgets.worst_first(outcome)[1]
    scoring = game_of(outcome.call).scoring
    groups = (
        [] if scoring.total_name else [scoring.group(outcome.scores[n]) for n in (loser, rival)]
    )
    if groups and groups[0] == groups[1]:
        for ours, theirs in zip(*[sorted(outcome.table[seat])[::-1] for seat in (loser, rival)]):
            if ours != theirs:
                return "%s: %c loses to %c" % (hand[0].upper() + hand[1:], ours, theirs)
    return ""


def result_scene(ui: "Ui", outcome: "Outcome") -> Scene:
    if outcome.reason == why.BARKED:
        barker = ui.table.name(outcome.seats[0])
        return widgets.banner(sign("BARK", theme.GOLD, 1200), barker + " barked", "No game")
    game, loser = labels.call_label(outcome.call), outcome.loser
    if not outcome.worst:
        no_boss = outcome.reason == why.NO_BOSS
        pages = sign("NO BOSS" if no_boss else "PICK 'EM UP", theme.GOLD)
        pages += sign("NO LOSER", theme.GREEN)
        title = "No loser"
        reason = "Best hands tie: no Boss" if no_boss else "The Boss said pick 'em up"
    else:
        score = outcome.scores[outcome.worst[0]]
        hand = describe(outcome.call, score)
        worth = sign(labels.score_sign(outcome.call, score), theme.GOLD, 800)
        if loser is not None:
            pages = (
                widgets.name(ui, loser)
                + sign("LOSES", theme.RED)
                + [widgets.hand(outcome, loser, 2200)]
            )
            pages += worth + sign("OUT" if outcome.out else "|" * outcome.pencils, theme.RED, 800)
            title = ui.table.name(loser) + (" is out" if outcome.out else " loses")
            reason = _by_a_side_die(outcome, loser, hand) or "Worst hand: " + hand
        else:
            pages = sign("TIE", theme.GOLD, 800)
            for seat in outcome.worst:
                pages += widgets.name(ui, seat, 450) + [widgets.hand(outcome, seat, 900)]
            again = outcome.reason == why.REPLAY
            pages += worth + sign("PLAY AGAIN" if again else "NO LOSER", theme.GREEN)
            title = "Tie: replay" if again else "No loser"
            missed = has_kicker(outcome.call) and not score
            reason = "%d missed" % len(outcome.worst) if missed else "Tied on " + hand
    return Scene(pages, [reason] + hand_rows(ui, outcome, loser), title, game)


def _add_pencils(ui: "Ui", view: "View", shown: Scene) -> None:
    """On the dice, and on the screen in turn with the lines that are there."""
    marked = [seat for seat in widgets.still_in(view) if view.pencils[seat]]
    counts = [ui.table.name(seat) + "|" * view.pencils[seat] for seat in marked]
    for seat, count in zip(marked, counts):
        shown.pages += sign(count, seat, 700)
    if counts:
        lines = markup.wrap("Pencils: " * (len(counts) < 4) + " ".join(counts))
        shown.tip += markup.OR + lines.pop()
        if lines:
            shown.rows[0] += markup.OR + lines[0]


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
        shown.buttons = (
            (ROLL, "ROLL: replay" if view.replay else "ROLL: come out", ""),
            (0, "1+5: menu", ""),
        )
    return shown, all_bots


def prompt(ui: "Ui") -> "Asking":
    """Returns ROLL; or PASS, when only bots are still in."""
    shown, all_bots = _scene(ui)
    ui.begin("result")
    ui.warn_again()
    while True:
        key = yield from ui.ask(shown)
        if key == ROLL or (key == PASS and all_bots):
            return key
        if key in (KEEP1, KEEP5):
            ui.refuse("hold 1 and 5 for the menu", False)
        elif key <= PEEK:
            ui.refuse("press ROLL")


def last_round(ui: "Ui") -> "Flow":
    outcome = ui.table.outcome
    if outcome:
        if outcome.call >= 0:
            yield from parade(ui, outcome)
        shown = result_scene(ui, outcome)
        shown.buttons = NO_BUTTON, (PASS, "PASS: back", "")
        shown.ring = widgets.ring(ui.table.view())
        yield from ui.pause("last round", shown, ms=theme.MENU_IDLE_MS)
