"""The menu's pages to read."""

from engine.rules import OUT
from engine.steps import OVER
from firmware import assets
from firmware.input.keys import CALL
from firmware.ui import dialogs, labels, markup
from firmware.ui.scene import NO_BUTTON

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def standings(ui: "Ui") -> "Flow":
    view, rows = ui.table.view(), []
    for seat, pencils in enumerate(view.pencils):
        mark = " ~" if seat == view.hammer and view.next != OVER else ""
        if seat in ui.table.gone() and pencils < OUT:
            mark += " leaving" if seat in view.leaving else " by a bot"
        state = "out" if pencils == OUT else labels.count(pencils, "pencil")
        rows.append("%s%s\t%s" % (ui.table.name(seat), mark, state))
    yield from dialogs.read(ui, "Standings", ["Pot\t" + ui.money(ui.table.pot())] + rows)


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


def log(ui: "Ui") -> "Flow":
    skip = 0
    while True:
        lines = ui.table.log_lines(skip)
        rows = [row for line in lines[::-1] for row in markup.wrap(line)]
        skip += len(lines)
        has_older = bool(ui.table.log_lines(skip))
        last = (CALL, "CALL: older", "CALL =MORE") if has_older else NO_BUTTON
        more = yield from dialogs.read(
            ui, "Log, latest first", rows or ["Nothing to dispute"], last
        )
        if not (more and has_older):
            return


def house_rules(ui: "Ui") -> "Flow":
    rows = markup.wrap(assets.text("house rules")) + markup.wrap(assets.text("real dice"))
    yield from dialogs.read(ui, "House rules", rows)


def dial_ante(ui: "Ui") -> "Flow":
    digits = yield from dialogs.dial(ui, "The ante", "%03d" % ui.settings.ante, "0123456789")
    ui.settings.ante = int(digits or ui.settings.ante)
    ui.table.store()
