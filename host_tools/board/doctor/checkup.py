"""The lines of the doctor's report on a board."""

from collections.abc import Iterator
from typing import Any

from firmware.config.builds import has_screen, idle_ma
from host_tools.board import bundle, learned_wiring, saved_data
from host_tools.board.config import Unusable
from host_tools.board.config.differences import differences
from host_tools.board.config.power import budget_notes, peak_ma
from host_tools.board.flasher import settings
from host_tools.board.link.chips import RELEASE
from host_tools.board.link.connection import Connection, Lost
from host_tools.board.link.survey import Survey, survey
from host_tools.errors import Problem

_CRASH = f"{bundle.DATA}/crash.txt"


def findings(board: Connection) -> Iterator[tuple[str, str]]:
    found = survey(board)
    yield "Chip", found.chip.title
    if found.module:
        yield "Module", f"an {found.module.title}, which keeps GPIO 16 and 17 for its memory"
    advice = "" if found.runs_our_code else f", which will not do; flash installs {RELEASE}"
    yield "MicroPython", found.micropython + advice
    if not found.has_filesystem:
        yield "Files", "unreadable; flash offers to erase the board"
    yield "Tower", found.tower or "not installed"
    yield "Free heap", f"{found.free_heap:,} bytes, with the game not loaded"
    if found.has_filesystem:
        yield "Flash", "".join(saved_data.lack_of_room(found)) or f"{found.free_flash:,} bytes free"
    if found.tower:
        yield from _build(board, found)
        losses = saved_data.fetch(board, found).troubles
        yield "Saved data", "\n".join(losses) or "nothing lost or set aside"
        crash = (board.read(_CRASH) or b"").decode(errors="replace").strip()
        yield "Last crash", crash or "none"


def _build(board: Connection, found: Survey) -> Iterator[tuple[str, str]]:
    try:
        config = settings.on_board(board, found)
    except Unusable as damage:
        yield "Settings", f"{damage.message}\nFlash again, with the tower's tower.toml."
        yield "Screen", "unknown without the settings"
        return
    assert config is not None  # on a tower, that is damage
    yield "Build", config["build"]
    yield "Settings", "\n".join(differences(config)) or "the defaults"
    config, learned = learned_wiring.report(config, board.read(learned_wiring.PATH))
    yield "Learned", learned
    current = (
        f"an estimated {peak_ma(config)} mA at the peak, "
        f"and {idle_ma(config)} mA with every LED dark"
    )
    yield "Current", "\n".join([current, *budget_notes(config)])
    yield "Screen", _screen(board, config)


def _screen(board: Connection, config: dict[str, Any]) -> str:
    if not has_screen(config):
        return "none in this build"
    sda, scl, address = config["pins"]["sda"], config["pins"]["scl"], config["screen"]["address"]
    wiring = f"SDA on pin {sda}, SCL on pin {scl}"
    try:
        board.run("from machine import I2C, Pin")
        if (reset := config["pins"]["screen_reset"]) is not None:  # it is silent while this is low
            board.run(f"Pin({reset}, Pin.OUT, value=1)")
        answered = board.evaluate(f"I2C(0, sda=Pin({sda}), scl=Pin({scl}), freq=100000).scan()")
    except Lost:
        raise
    except Problem:
        answered = []
    if address in answered:
        return f"answers at {address:#04x}"
    if answered:
        others = ", ".join(f"{other:#04x}" for other in answered)
        return f"not at {address:#04x}, but something answers at {others}; set screen.address"
    return (
        f"does not answer; check its 3.3 V and ground, {wiring}.\n"
        "On many 2.42 inch screens the diode D2, beside SDA, keeps it from answering: bridge it."
    )
