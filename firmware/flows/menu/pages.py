"""The menu's pages to read."""

from engine.rules import OUT
from engine.steps import OVER
from firmware import assets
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
        if pencils == OUT or view.next == OVER:
            state = "out, " * (pencils == OUT) + labels.ordinal(place)
        rows.append("%s%s\t%s" % (ui.table.name(seat), mark, state))
    yield from dialogs.read(
        ui, "Standings", ["Pot\t" + ui.money(ui.table.pot())] + rows, aloud=True
    )


def how_to_play(ui: "Ui") -> "Flow":
    call = ui.table.view().call if ui.table.playing else -1
    rows = markup.wrap(assets.text("refusal"))
    if call >= 0:
        rows = (markup.wrap(labels.rules_of(call)) + [""] * 6)[:6] + rows
    yield from dialogs.read(ui, labels.call_label(call) if call >= 0 else "How to play", rows)


def dice_count(ui: "Ui") -> "Flow":
    counts = [old + new for old, new in zip(ui.roster.faces, ui.table.faces)]
    rolled = max(1, sum(counts))
    rows = [
        "%s %d\t%d.%d%%" % ((chr(face + 1), n) + divmod((2000 * n // rolled + 1) // 2, 10))
        for face, n in enumerate(counts)
    ]
    yield from dialogs.read(ui, "Faces: fair is 16.7%", rows)


def house_rules(ui: "Ui") -> "Flow":
    rows = markup.wrap(assets.text("house rules")) + markup.wrap(assets.text("real dice"))
    yield from dialogs.read(ui, "House rules", rows)
