"""A turn of Tres Away: choose dice and put them out, or roll."""

from engine.dice import SIZE, positions, showing
from engine.hands import score, total
from engine.moves import DETAIL, PUT
from engine.rules import required
from firmware.flows.announce.moves import turn
from firmware.input.keys import CALL, KEEP5, PASS, ROLL
from firmware.secrets.peek import Cup
from firmware.ui import labels, markup, scene, theme, widgets
from firmware.ui.hand_rows import hand_rows
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Ui
    from firmware.ui.scene import Page


def _totals(view: "View") -> list[tuple[int, int]]:
    """The seats that have dice out, with their totals, worst first."""
    out = [seat for seat in widgets.worst_first(view) if view.kept[seat]]
    return [(seat, total(view.call, view.scores[seat])) for seat in out]


def _total_signs(ui: "Ui", view: "View") -> "list[Page]":
    pages: list[Page] = []
    for seat, points in _totals(view):
        pages += sign("%s=%d" % (ui.table.name(seat), points), seat, 800)
    return pages


def _large_rows(ui: "Ui", view: "View", task: str) -> list[str]:
    """The call, in turn with the worst total of the others; the task; and every total."""
    rivals = [points for seat, points in _totals(view) if seat != view.turn]
    call = markup.large(labels.call_label(view.call))
    beat = markup.large("Worst: %d" % rivals[0]) if rivals else call
    sums = " ".join(["%s=%d" % (ui.table.name(seat), points) for seat, points in _totals(view)])
    return [call[half] + markup.OR + beat[half] for half in (0, 1)] + [task] + markup.wrap(sums)


@turn
def put_or_roll(ui: "Ui", view: "View") -> "Asking":
    """Returns the player's move.

    The lowest die is offered while nothing is chosen, but it is never part of `ui.pick`. So what
    a press does, and whether it is refused, cannot depend on where the lowest die lies.
    """
    seat, why_not = required(view.turn), ui.table.why_not
    cup, out, in_hand = Cup(ui, view, "tres", linger=True), view.kept[seat], view.hidden[seat]
    most = max([SIZE[move & DETAIL] for move in view.legal if move >= PUT])
    leads = seat == view.order[0]
    task = "Put out 1" if most == 1 else "Put out 1 or more" if leads else "Put out %d" % most
    roll = "ROLL %d dice" % SIZE[in_hand] if SIZE[in_hand] > 1 else "ROLL: final"
    title, note = ui.table.name(seat) + " is up", labels.call_label(view.call)
    told = task + ("\tYou first" if leads else " to keep up")
    rows, large = [told] + hand_rows(ui, view, seat), _large_rows(ui, view, told)
    asked = "PUT%d" % (1 if leads else most) + "+" * (leads and most > 1)
    signs = widgets.name(ui, seat) + sign(asked, theme.GREEN, 800)
    signs += _total_signs(ui, view) + widgets.call(view.call, 700)

    hint = "KEEP: choose" + "\tPASS: hide" * (not ui.table.alone(seat))

    def caption(hand: tuple[int, ...]) -> tuple[int, list[str]]:
        marked, tags = ui.pick or cup.best_die(), ""
        for i in positions(out | marked):
            tags += markup.at(3 + 26 * i) + (
                "out" if out >> i & 1 else "[put]" if ui.pick else "low"
            )
        after = total(view.call, score(view.call, showing(hand, out | marked)))
        return ui.pick, [tags, "%s\ttotal %d" % (task, after), hint]

    while True:
        chosen = ui.pick
        buttons = (
            (0, None, "KEEP =PICK"),
            (
                CALL,
                "CALL: put out %d" % SIZE[chosen] if chosen else "CALL: lowest out",
                "CALL =PUT",
            ),
            (ROLL, roll, "ROLL?") if view.rolls[seat] and not chosen else (0, "1+5: help", ""),
        )
        pages = [scene.dice(view.table[seat], seat, out | chosen, 2000)] + signs
        shown = Scene(pages, rows, title, note, buttons)
        shown.large, shown.tip = large, "KEEP: choose which to put out" * ui.table.alone(seat)
        key = yield from cup.ask(shown, caption, out)
        if key <= KEEP5:
            bit = 1 << key - 1
            wanted = bit if most == 1 and chosen != bit else chosen ^ bit
            if wanted and why_not(PUT | wanted):
                ui.refuse(why_not(PUT | wanted))
            else:
                ui.pick = wanted
        elif key == CALL:
            return PUT | (chosen or cup.best_die())
        elif key == ROLL and not (chosen or why_not(in_hand)):
            return in_hand
        elif key in (ROLL, PASS):
            mistake = why_not(in_hand) if key == ROLL else "put out or roll"
            ui.refuse(mistake or "dice are chosen: CALL, or release them")
