"""Checks the wiring, with someone watching. Every step moves on by itself."""

from firmware import const
from firmware.config.builds import has_screen
from firmware.flows.selftest.buttons import learn, say
from firmware.flows.selftest.calibration import boxed, calibrate, ring_picture
from firmware.input.keys import PASS, PEEK, REDRAW, TIME_UP
from firmware.ui import dialogs, theme, widgets
from firmware.ui.scene import HIDDEN, KEPT, LAMPS, LOPSIDED, Scene, cell, dice, or_else, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui
    from firmware.ui.scene import Page
    from firmware.wiring.trial import Wiring

_LOOK_MS = const(10_000)


class _Wrong(Exception):
    """The builder says that a picture is."""


def _pictures(ui: "Ui", wiring: "Wiring") -> "Flow":
    config, has_pass = wiring.config, wiring.heard >> PASS - 1 & 1

    def step(name: str, pages: "list[Page]", rows: list[str], ms: int, ring: bytes = b"") -> "Flow":
        rows = (["Self-test"] + rows + [""] * 3)[:4]
        rows += ["Wrong? Press PASS", "Other buttons: next"] * has_pass
        shown = Scene(pages, boxed(rows))
        shown.ring = ring
        ui.begin("test " + name)
        key = REDRAW
        while key > PEEK and key != TIME_UP:
            key = yield from ui.ask(shown, ms)
        if key == PASS and has_pass:
            raise _Wrong

    for name, colour in (("red", 0), ("green", 1), ("blue", 2)):
        pure = theme.PURE_RED + colour
        pages = or_else(sign(name, pure), (cell(HIDDEN, pure) | KEPT,) * 5)
        yield from step(
            name, pages, ["", "All that is lit is " + name], 2000, bytes([pure] * LAMPS)
        )
    pages = [(tuple([cell(LOPSIDED + n, theme.WHITE) for n in range(1, 6)]), 1000)]
    yield from step("panels", pages, ["", wiring.display.lopsided], _LOOK_MS)
    pages = [dice((1, 2, 3, 4, 5), 0)]
    yield from step("dice", pages, ["Dice 1 to 5,", "beside KEEP 1 to 5"], 4000)
    if config["leds"]["ring_size"]:
        rows = ["Ring: white at seat 1,", "then blue, yellow, purple", "going clockwise"]
        yield from step("ring", sign("RING", theme.WHITE), rows, _LOOK_MS, ring_picture())
    if has_screen(config):
        rows = ["The border is whole,", "with no noise beside it"]
        word = "NO OLED" if ui.screen_is_missing else "LOOK"
        yield from step("screen", sign(word, theme.WHITE), rows, 5000)
    if config["pins"]["piezo"] is not None:
        shown = widgets.banner(sign("BEEP", theme.WHITE), "Self-test", "Beep")
        yield from ui.pause("test sound", shown, (2000, 300, 0, 150) * 2, 1500)


def self_test(ui: "Ui", wiring: "Wiring") -> "Flow":
    volume = ui.sound.duty
    while True:
        ui.sound.duty = theme.VOLUMES[-1]
        if not wiring.heard:  # at first, and after a reset
            faults = yield from learn(ui, wiring)
        try:
            yield from _pictures(ui, wiring)
            break
        except _Wrong:
            yield from calibrate(ui, wiring)
            if not wiring.heard:
                yield from say(ui, "RESET", "Your answers are erased", theme.REFUSED)
    faults += ["No screen found"] * ui.screen_is_missing + ["Wiring not saved"] * (not wiring.saved)
    print("Self-test:", "; ".join(faults) or "the buttons are all good")
    ui.sound.duty = volume
    if faults:
        ui.sound.play(theme.NO)
        yield from dialogs.read(ui, "Self-test: faults", faults)
    else:
        shown = widgets.banner(sign("GOOD", theme.GREEN), "The buttons are", "All good")
        yield from ui.pause("test passed", shown, theme.SAFE, 1500)
