"""The menu's pages to read."""

from engine.rules import OUT
from engine.steps import OVER
from firmware.ui import dialogs, labels, markup

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def standings(ui: "Ui") -> "Flow":
    view, rows = ui.table.view(), []
    for place, seat in sorted([(place, seat) for seat, place in enumerate(ui.table.finish)]):
        pencils = view.pencils[seat]
        mark = " ~" if seat == view.hammer and view.next != OVER else ""
        if seat in ui.table.gone() and pencils < OUT:
            mark += " leaving" if seat in view.leaving else " by a bot"
        state = labels.count(pencils, "pencil")
        if view.rules.short:  # the first pencil is no loss
            state = "1 loss" if pencils > 1 else "no loss"
        if pencils == OUT or view.next == OVER:
            state = "out, " * (pencils == OUT) + labels.ordinal(place)
        rows.append("%s%s\t%s" % (ui.table.name(seat), mark, state))
    yield from dialogs.read(
        ui, "Standings", ["Pot\t" + ui.money(ui.table.pot())] + rows, aloud=True
    )


def dice_count(ui: "Ui") -> "Flow":
    counts = [old + new for old, new in zip(ui.roster.faces, ui.table.faces)]
    rolled = max(1, sum(counts))
    rows = [
        "%s %d\t%d.%d%%" % ((chr(face + 1), n) + divmod((2000 * n // rolled + 1) // 2, 10))
        for face, n in enumerate(counts)
    ]
    rows += markup.wrap("Fair is 16.7% each. Only rolls in the open count, and no deals.")
    yield from dialogs.read(ui, "Open rolls, no deals", rows)
