"""The builder corrects a wrong picture with the buttons.

Each question can be answered whatever the later ones have yet to put right.
"""

from firmware import const
from firmware.config.builds import has_screen
from firmware.input.keys import CALL, HELD, KEEP1, KEEP2, KEEP3, KEEP5, PASS, PEEK, ROLL, TIME_UP
from firmware.ui import markup, theme
from firmware.ui.scene import BLANK, LAMPS, LOPSIDED, Scene, cell
from firmware.wiring.probe import EDGE, SOLID, Probe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.ui.prompts import Asking, Flow, Ui
    from firmware.wiring.trial import Wiring

_IDLE_MS = const(180_000)
_CONTROLLERS = ("ssd1306", "sh1106", "ssd1309")
_INCHES = ("0.96", "1.3", "2.42")
_GO_ON = "CALL: it is right"


class _Left(Exception):
    """The builder has gone, or has asked for all to be forgotten."""


def boxed(rows: list[str]) -> list[str]:
    """Six centred rows inside a border on the screen's outermost pixels."""
    rows = ([""] + rows + [""] * 6)[:7] + [""]
    return [markup.BOXED + edge + row for edge, row in zip("\x01\0\0\0\0\0\0\x02", rows)]


def ring_picture() -> bytes:
    return bytes([theme.WHITE] + [lamp // 3 for lamp in range(1, LAMPS)])


def _ask(
    ui: "Ui", wiring: "Wiring", rows: list[str], cells: "Sequence[int]", ring: bytes = b""
) -> "Asking":
    """Returns a KEEP, ROLL or CALL."""
    rows = (rows + [""] * 5)[:5] + ["PASS: end  Hold PEEK: reset"]
    shown = Scene([(tuple(cells), 1000)], boxed(rows))
    shown.ring = ring
    ui.apply_settings()
    while True:
        key = yield from ui.ask(shown, _IDLE_MS, (PEEK,))
        if key & ~HELD <= PEEK and not wiring.heard >> (key & ~HELD) - 1 & 1:
            continue
        if key == HELD | PEEK:
            wiring.forget()
        if key in (HELD | PEEK, PASS, TIME_UP):
            raise _Left
        if key <= CALL:
            return key


def _begin(ui: "Ui", name: str) -> None:
    print("Wiring:", name)
    ui.begin("calibrate " + name, 0, theme.YOUR_TURN)


def _screen(ui: "Ui", wiring: "Wiring") -> "Flow":
    screen = wiring.config["screen"]
    for _ in range(2):  # the other address, and back again if that is silent too
        if ui.screen_is_missing:
            screen["address"] ^= 1
            wiring.try_screen()
    if ui.screen_is_missing:
        return
    _begin(ui, "screen")
    while True:
        kind = _CONTROLLERS.index(screen["controller"])
        rows = ["Upright, in a whole border?", "KEEP 1: turn it over"]
        rows += ["KEEP 2: it is not %s inch" % _INCHES[kind], "", _GO_ON]
        key = yield from _ask(ui, wiring, rows, [BLANK] * 5)
        if key == CALL:
            return
        if key == KEEP1:
            screen["flip"] = not screen["flip"]
        elif key == KEEP2:
            screen["controller"] = _CONTROLLERS[(kind + 1) % len(_CONTROLLERS)]
        wiring.try_screen()


def _colours(ui: "Ui", wiring: "Wiring", of_ring: bool) -> "Flow":
    """Lights one byte of every LED at a time. With too few or too many a LED, the colours mix."""
    leds, key = wiring.config["leds"], "ring_order" if of_ring else "order"
    trial, seen = "RGBW"[: len(leds[key] or leds["order"])], ""
    while len(seen) < len(trial) - 1:
        leds[key], pure = trial, theme.PURE_RED + len(seen)
        wiring.try_lights()
        _begin(ui, "ring colour" if of_ring else "colour")
        rows = ["What colour is the ring?" if of_ring else "What colour are the dice?"]
        rows += ["KEEP 1: red   2: green", "3: blue   4: white", "5: a mixture"]
        cells = [BLANK if of_ring else cell(SOLID, pure)] * 5
        answer = yield from _ask(ui, wiring, rows, cells, bytes([pure] * LAMPS * of_ring))
        letter = "RGBW----"[answer - 1]
        if answer == KEEP5:
            trial, seen = "RGBW"[: 7 - len(trial)], ""
        elif letter in trial and letter not in seen:
            seen += letter
        else:  # a slip, now or before
            ui.sound.play(theme.NO)
            seen = ""
    leds[key] = seen + "".join([letter for letter in trial if letter not in seen])
    if leds["ring_order"] == leds["order"]:
        leds["ring_order"] = None


def _chain(ui: "Ui", wiring: "Wiring") -> "Flow":
    panels, whole = wiring.config["panels"], wiring.display.margin
    panels["die_one"], panels["chain"] = "first", [1, 2, 3, 4, 5]
    wiring.try_lights()
    order: list[int] = []
    while len(order) < 4:
        _begin(ui, "chain")
        cells = [cell(SOLID, theme.WHITE) if n == len(order) else BLANK for n in range(5)]
        key = yield from _ask(ui, wiring, ["", "Press the KEEP", "beside the lit die"], cells)
        if whole and key in (KEEP1, KEEP5):
            order = [1, 2, 3, 4] if key == KEEP1 else [5, 4, 3, 2]
            panels["rotation"] = [180 * (key == KEEP5)] * 5
        elif key <= KEEP5 and key not in order and not whole:
            order.append(key)
        else:
            ui.sound.play(theme.NO)
            order = []
    if order == [5, 4, 3, 2]:
        panels["die_one"] = "last"
    else:
        panels["chain"] = order + [15 - sum(order)]


def _each_die(ui: "Ui", wiring: "Wiring", name: str, glyph: int, question: str) -> "Flow":
    """KEEP steps its own die through the ways that it could be wired, and ROLL steps them all."""
    panels, display = wiring.config["panels"], wiring.display
    rows = [question, "KEEP: change that die", "ROLL: change all five", "", _GO_ON]
    turns = panels["rotation"]
    if glyph == EDGE:  # turned a quarter, the edge would run along a line, and always be straight
        panels["rotation"] = [0] * 5
    _begin(ui, name)
    while True:
        wiring.try_lights()
        cells = [cell(glyph + die * (glyph != EDGE), theme.WHITE) for die in range(5)]
        key = yield from _ask(ui, wiring, rows, cells)
        if key == CALL:
            panels["rotation"] = turns
            return
        for die in range(5) if key == ROLL or display.margin else [key - 1]:
            if glyph == EDGE:
                panels["serpentine"][die] = not panels["serpentine"][die]
                continue
            if not display.margin:  # which way up a matrix is follows from its chain
                turns[die] = (turns[die] + display.turns[1]) % 360
            if display.margin or not turns[die]:
                panels["mirror"][die] = not panels["mirror"][die]


def _ring(ui: "Ui", wiring: "Wiring") -> "Flow":
    leds = wiring.config["leds"]
    rows = ["White at the start of seat 1,", "then yellow, clockwise?"]
    rows += ["KEEP 1, 5: step   2, 4: jump", "KEEP 3: the other way", _GO_ON]
    jump = (leds["ring_size"] + 7) // 8
    _begin(ui, "ring")
    while True:
        wiring.try_lights()
        key = yield from _ask(ui, wiring, rows, [BLANK] * 5, ring_picture())
        if key == CALL:
            return
        if key == KEEP3:
            leds["ring_reversed"] = not leds["ring_reversed"]
        elif key <= KEEP5:
            step = (-1, -jump, 0, jump, 1)[key - 1] * (-1 if leds["ring_reversed"] else 1)
            leds["ring_start"] = (leds["ring_start"] + step) % leds["ring_size"]


def calibrate(ui: "Ui", wiring: "Wiring") -> "Flow":
    """Each answer is saved as soon as it is whole."""
    config, display = wiring.config, wiring.display
    wiring.display = Probe(display)
    steps = [_screen(ui, wiring)] if has_screen(config) else []
    steps += [_colours(ui, wiring, False), _chain(ui, wiring)]
    if display.leds == display.width * display.height:
        steps.append(_each_die(ui, wiring, "lines", EDGE, "A straight line on each die?"))
    picture = "An upright %s on each die?" % ("F" if display.spells else "L")
    steps.append(_each_die(ui, wiring, "turns", LOPSIDED + 1, picture))
    if config["leds"]["ring_size"]:
        steps += [_colours(ui, wiring, True), _ring(ui, wiring)]
    try:
        for step in steps:
            yield from step
            wiring.keep()
    except _Left:
        pass
    wiring.finish()
    ui.apply_settings()
