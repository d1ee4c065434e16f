"""After power-on or a crash: pick up what was stored, and say what went wrong."""

import sys
from io import BytesIO

from engine.steps import OVER
from firmware import VERSION, const
from firmware.boot.health import TOO_MANY
from firmware.storage import losses, match_loader, playback
from firmware.storage.reader import state_of
from firmware.storage.saved_match import forget
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.boot.health import Health
    from firmware.game.table import Table
    from firmware.ui.prompts import Flow, Ui

    Job = Generator[None, None, None]

_READ_MS = const(8000)
_VERSION_MS = const(900)
_TELL = "boot.lost_data.tell"


def _tell(ui: "Ui", title: str, spelled: str, message: str) -> "Flow":
    print(title + ":", message)
    yield from ui.pause("trouble", widgets.trouble(title, spelled, message), theme.NO, _READ_MS)


def _set_aside(table: "Table", why: str) -> None:
    """A match whose result is in the book is no loss."""
    if 0 < table.settings.started == table.roster.settled:
        forget(table.save.disk)
    else:
        losses.note(table.save.disk, ["The saved match %s, and is lost." % why])
        match_loader.set_aside(table.save.disk)
    table.save.clear()
    table.settings.started = table.roster.settled
    table.store()


def _traceback(error: Exception) -> bytes:
    if not hasattr(sys, "print_exception"):  # CPython
        return "".join(__import__("traceback").format_exception(error)).encode()
    report = BytesIO()
    sys.print_exception(error, report)
    return bytes(report.getvalue())


def _replay(ui: "Ui", health: "Health", leavers: int = 0) -> "Job":
    """Rebuilds the match from its steps. Only a failure here can be the fault of the match."""
    table, save, why = ui.table, ui.table.save, "crashed three times"
    while why and health.failed_replays < TOO_MANY:
        health.note_replays(health.failed_replays + 1)
        try:
            yield from playback.rebuild(save)
            match_loader.add_leavers(save, leavers)
            # On a full flash, the tab may hold the result of a match whose last steps are missing.
            save.playing = (table.view().next == OVER or table.is_open) and not save.ended
            why = ""
        except ValueError:
            why = "was damaged"
            break
        except MemoryError:
            raise  # every match takes the same memory
        except Exception as error:
            health.log(_traceback(error))
    health.note_replays(0)
    if why:
        _set_aside(table, why)
        ui.hand_back(_TELL)


def _load(ui: "Ui", health: "Health") -> "Job | None":
    """If a match is saved, reads who plays it, and returns the job of replaying it."""
    table = ui.table
    data = match_loader.find(table.save.disk)
    try:
        if data is not None:
            return _replay(ui, health, match_loader.load(table.save, data, table.settings))
        if table.settings.started > table.roster.settled:
            _set_aside(table, "was missing")
    except ValueError as error:
        _set_aside(table, "was " + state_of(error))
    return None


def _take_up(ui: "Ui", job: "Job | None") -> "Flow":
    if job and ui.table.is_open and not ui.table.was_ended:
        ui.hand_back("flows.setup.resume.offer", job)
    elif job:
        yield from widgets.wait_for(ui, "Finding the match", job)
    if ui.table.save.disk.size(losses.FILE) > 0 and (_TELL, ()) not in ui.pending:
        ui.hand_back(_TELL)


def after_power_on(ui: "Ui", health: "Health") -> "Flow":
    job = _load(ui, health)
    if not job:
        shown = widgets.banner(sign(VERSION, theme.BLUE), "", "REFUSAL", "Version " + VERSION)
        yield from ui.pause("version", shown, ms=_VERSION_MS)
    if health.short_boots >= TOO_MANY:
        advice = "The tower keeps restarting, so it is dimmed. "
        advice += "Check the power supply and its wires."
        yield from _tell(ui, "Power?", "CHECK POWER", advice)
    yield from _take_up(ui, job)


def after_crash(ui: "Ui", health: "Health", error: Exception) -> "Flow":
    """If one crash follows another, the table is asked, so that it can end the match."""
    print("Refusal Tower crashed: %s. See crash.txt" % type(error).__name__)
    health.log(_traceback(error))
    health.failed_replays = 0  # if one was under way, it was cut short from outside
    yield from _tell(ui, "Oops", "OOPS", "The tower tripped over itself. No move is lost.")
    if not ui.table.playing:
        yield from _take_up(ui, _load(ui, health))
        return
    job = _replay(ui, health)  # the match in memory may be half changed
    yield from widgets.wait_for(ui, "Finding the match", job)
    if health.crashes_in_a_row >= TOO_MANY and ui.table.unfinished:
        ui.resuming = True
    elif health.crashes_in_a_row >= TOO_MANY and ui.table.playing:
        ui.hand_back("flows.setup.matches.settle", True)  # only its winner's screen is given up
