"""The tower has had a power cut or a sleep, and a match is waiting."""

from firmware.input.keys import PASS, ROLL
from firmware.ui import markup, terms, theme, widgets
from firmware.ui.scene import Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.ui.prompts import Asking, Flow, Ui


def _scene(ui: "Ui", below: str) -> Scene:
    """It says whose money this is, as they may have gone home."""
    table, people = ui.table, ui.table.people()
    names = widgets.names(ui, people)
    stakes = terms.stakes(ui, table.stakes, table.view().rules.ante, len(people))
    lines = (markup.wrap(names) + [""])[:2] + [stakes, below]
    rows = markup.large("Resume?") + [markup.centred(line) for line in lines]
    pages = sign("GO ON?", theme.GREEN) + sign(names, theme.BLUE)
    shown = Scene(pages, [markup.centred("A match is unfinished")] + rows)
    shown.buttons = (ROLL, "ROLL: resume", "ROLL =YES"), (PASS, "PASS: end it", "PASS =END")
    return shown


def _while_replaying(ui: "Ui", job: "Generator[None, None, None]") -> "Asking":
    """A long match takes seconds to replay, so the table is asked meanwhile. Returns any answer."""
    ui.moment = "replaying"
    ui.show_fully(_scene(ui, ""))
    for _ in job:
        if (key := (yield from ui.wait(1))) in (ROLL, PASS):
            yield from widgets.wait_for(ui, "Finding the match", job)
            return key
    ui.moment = "resume"
    return 0


def offer(ui: "Ui", replay: "Generator[None, None, None] | None" = None) -> "Flow":
    ui.begin("resume", 0, theme.CALLED)
    key = (yield from _while_replaying(ui, replay)) if replay else 0
    if not ui.table.unfinished:  # it proved to be won, or damaged
        return
    ui.menu_ok = ui.resuming = True
    view = ui.table.view()
    shown = _scene(
        ui, "Nothing is lost" if view.turn is None else ui.table.name(view.turn) + " is up"
    )
    shown.ring = widgets.ring(view, view.turn)
    if key == PASS or not (key or (yield from widgets.roll_or_pass(ui, shown))):
        ui.hand_back("flows.menu.rulings.end_match")
        return
    ui.resuming = ui.new_night = False
    # The piddle announces the coach too.
    if ui.settings.coach and ui.table.progress and not view.rules.real_dice:
        ui.hand_back("flows.announce.hints.announce_coach")
