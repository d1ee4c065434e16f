"""Shows hands to the table, one at a time: the parade, and the Boss's secret dice."""

from engine import View
from engine.hands import describe
from firmware.ui import labels, markup, scene, theme, widgets
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui
    from firmware.ui.widgets import Seen

_DRUMROLL = (196, 30, 0, 30) * 7 + (220, 30, 0, 20) * 6


def hand_scene(ui: "Ui", seen: "Seen", seat: int, verdict: str, ms: int = 1000) -> Scene:
    """One seat's open dice, large, with what they are worth."""
    page, dice = widgets.hand(seen, seat, ms), seen.table[seat]
    solid = widgets.marked(seen, seat)
    worth = describe(seen.call, seen.scores[seat])
    rows = markup.large_dice(dice, solid) + [""] + markup.large(worth[0].upper() + worth[1:])
    rows.append(markup.centred(verdict))
    return Scene([page], rows, ui.table.name(seat), labels.call_label(seen.call))


def parade(ui: "Ui", seen: "Seen") -> "Flow":
    """Every hand, best to worst. One press skips them all."""
    seats = widgets.worst_first(seen)
    for place in range(len(seats) - 1, -1, -1):
        seat = seats[place]
        worst = seen.bottom if isinstance(seen, View) else seen.worst
        verdict = "Worst hand" if seat in worst else ""
        shown = hand_scene(ui, seen, seat, verdict)
        page = widgets.hand(seen, seat, 550 if ui.settings.quick else 1000)
        shown.pages = widgets.name(ui, seat, theme.STEP_MS) + [page]
        shown.ring = ui.ring_with(seat)
        if (yield from ui.pause("parade", shown, (880 - 60 * (len(seats) - place), 40))):
            return


def reveal(ui: "Ui", before: View, seen: "Seen", boss: int) -> "Flow":
    """The secret dice turn over one at a time, to a drum roll."""
    dice, kept = list(before.table[boss]), before.kept[boss]
    pages = sign("BOSS", boss) + [scene.dice(dice, boss, kept, 700)]
    shown = widgets.banner(pages, ui.table.name(boss) + " lifts the cup", "The Boss...")
    shown.ring = ui.ring_with(boss)
    skipped = yield from ui.pause("reveal", shown, _DRUMROLL)
    while dice.count(0) > 1 and not skipped:
        at = dice.index(0)
        dice[at] = seen.table[boss][at]
        shown.pages = [scene.dice(dice, boss, kept, 550)]
        skipped = yield from ui.pause("reveal", shown, (523 + 131 * at, 90) + _DRUMROLL[2:])
    yield from ui.pause("verdict", hand_scene(ui, seen, boss, "The Boss's hand"), theme.SAFE, 1500)
