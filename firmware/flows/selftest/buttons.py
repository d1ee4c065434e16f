"""Asks for each button by where it is, and learns which of the nine pins it is on.

Nothing else is known to be right yet, so no question points at a die: all five flash the count.
"""

from firmware import const
from firmware.input import DROP, NAMES
from firmware.input.keys import PEEK, ROLL, TIME_UP
from firmware.ui import markup, theme, widgets
from firmware.ui.scene import BLANK, HIDDEN, KEPT, Scene, cell, or_else, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.config.builds import Config
    from firmware.ui.prompts import Asking, Ui
    from firmware.wiring.trial import Wiring

_PRESS_MS = const(10_000)
_ORDER = (0, 1, 2, 3, 4, 8, 5, 6, 7)  # the inputs as they lie: the KEEPs, then the other four


def _side(config: "Config", index: int) -> str:
    if index < 5:
        return "left" if config["panels"]["layout"] == "row" else "top"
    return "left or top" if config["build"] == "matrix" else "left"  # its card case has a column


def _ask(ui: "Ui", index: int, config: "Config", title: str) -> "Asking":
    """Returns the input that answered, or -1."""
    name, count, glyph, where = NAMES[index], 1, HIDDEN, "the second ROLL"
    if index != DROP:
        count = glyph = _ORDER.index(index) % 5 + 1
        nth = "1st 2nd 3rd 4th 5th".split()[count - 1]  # noqa: SIM905 (each would be a name)
        where = "%s from the %s" % (nth, _side(config, index))
    lit, dark = (cell(glyph, theme.GOLD) | KEPT * (index >= 5),) * 5, (BLANK,) * 5
    words = "PRESS %s %s" % (name.replace(" ", ""), where)
    pages = [(dark, theme.STEP_MS), (lit, 450)] * count + [(dark, theme.STEP_MS)]
    rows = ["", markup.centred("Press")] + markup.large(name) + [markup.centred(where)]
    rows += ["", markup.centred("If it does nothing, wait")]
    shown = Scene(pages + or_else(sign(words, theme.GOLD), dark), rows, title)
    ui.begin("test " + name, 0, (2000 if index < 5 else 1000, 70, 0, 150) * count)
    while True:
        ui.keys.stand_in = None  # its advice would name buttons that are not known yet
        key = yield from ui.ask(shown, max(1, _PRESS_MS - ui.keys.prompt_ms))
        if key == TIME_UP:
            return -1
        if key <= PEEK and (key == ROLL and not ui.keys.is_down(ROLL)) == (index == DROP):
            return key - 1


def _round(ui: "Ui", config: "Config", title: str) -> "Generator[int, int, list[int]]":
    """The input that answered for each button, or -1.

    One that answers twice takes the round back to its first answer. It does so only once, as two
    buttons may really be on one pin.
    """
    heard: list[int] = []
    twice, note = 0, title
    while len(heard) < 9:
        pin = yield from _ask(ui, _ORDER[len(heard)], config, note)
        if pin >= 0 and pin in heard and not twice >> pin & 1:
            twice, note = twice | 1 << pin, "Heard twice, so go back"
            heard = heard[: heard.index(pin)]
            yield from say(ui, "AGAIN", note, theme.NO)
        else:
            heard, note = heard + [pin], title
    return [heard[_ORDER.index(index)] for index in range(9)]


def say(ui: "Ui", word: str, text: str, tune: tuple[int, ...]) -> "Asking":
    return ui.pause("say", widgets.banner(sign(word, theme.WHITE, 1000), "Self-test", text), tune)


def _listen(ui: "Ui", config: "Config") -> "Generator[int, int, list[int]]":
    """A round that bears out the wiring in force, or the round before it. Empty if none does."""
    last: list[int] = []
    for _ in range(4):
        if last:
            yield from say(ui, "AGAIN", "Once more, to be sure", theme.CALLED)
        heard = yield from _round(ui, config, "Once more, to be sure" if last else "Self-test")
        if max(heard) < 0:  # the builder has gone, or no button is wired yet
            return [] if last else heard
        if heard in (last, [-1 if ui.keys.stuck >> pin & 1 else pin for pin in range(9)]):
            return heard
        last = heard
    return []


def _fault(heard: list[int], index: int) -> str:
    pin = heard[index]
    if pin < 0:
        return " is silent"
    return " shares its pin" if heard.count(pin) > 1 else " reads as " + NAMES[pin]


def learn(ui: "Ui", wiring: "Wiring") -> "Generator[int, int, list[str]]":
    """Puts the buttons in order, and sets `wiring.heard`. Returns the faults."""
    pins = wiring.config["pins"]
    wiring.try_buttons(ui.keys)  # a reset may have changed them
    heard = yield from _listen(ui, wiring.config)
    known = [pin if heard.count(pin) == 1 else -1 for pin in heard] or [-1] * 9
    if known.count(-1) > 4:  # too few to tell a builder from someone who presses at random
        known = [pin if pin == index else -1 for index, pin in enumerate(known)]
    # A button that was not heard keeps its pin if that is free, or else takes one that is.
    spare = [pin for pin in range(9) if pin not in known and known[pin] >= 0]
    order = [pin if pin >= 0 else spare.pop() if n in known else n for n, pin in enumerate(known)]

    faults, stuck = [] if heard else ["Buttons not learned"], 0
    for index, pin in enumerate(order):
        if known[index] >= 0:
            wiring.heard |= 1 << index
        elif ui.keys.stuck >> pin & 1:
            stuck |= 1 << index
            faults.append(NAMES[index] + " is stuck")
        elif heard:
            faults.append(NAMES[index] + _fault(heard, index))
    if wiring.heard and wiring.heard | stuck == 0x1FF:
        wiring.heard |= stuck  # its stand-ins have been heard

    if pins["drop"] is not None and (yield from _ask(ui, DROP, wiring.config, "Self-test")) < 0:
        faults.append(NAMES[DROP] + (" is stuck" if ui.keys.stuck >> DROP else " is silent"))
    if order != sorted(order):
        wiring.reorder_buttons(order)
        wiring.keep()
    wiring.try_buttons(ui.keys)  # which also brings any stand-in back
    if order != sorted(order):
        yield from say(ui, "SAVED", "Button order learned", theme.SAFE)
    elif wiring.heard:  # either also keeps a second tap of PASS from calling a picture wrong
        yield from say(ui, "LOOK", "Now the lights", theme.ACCEPTED)
    return faults
