"""For what a sore loser might do on the quiet: the owner's code, and an alarm for the table."""

from firmware.input.keys import KEEP5, PASS, TIME_UP
from firmware.ui import theme, widgets
from firmware.ui.markup import centred
from firmware.ui.scene import LAMPS, length, or_else, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui

_SIREN = (2093, 180, 1397, 180) * 4


def allowed(ui: "Ui") -> "Asking":
    """Asks for the owner's code, if there is one. Nothing shows which buttons are pressed."""
    code, given = str(ui.bar["code"]), ""
    if code:
        ui.begin("code: ")
    while len(given) < len(code):
        so_far = "+" * len(given) + "-" * (len(code) - len(given))
        shown = widgets.banner(sign("CODE?", theme.GOLD), "The owner's code", so_far)
        shown.buttons = (0, "KEEP: the code", "KEEP =CODE"), (PASS, "PASS: back", "PASS =BACK")
        key = yield from ui.ask(shown, theme.MENU_IDLE_MS)
        if key in (PASS, TIME_UP):
            return False
        if key <= KEEP5:
            given += str(key)
    if given != code:
        shown = widgets.banner(sign("WRONG CODE", theme.RED), "Nothing is changed", "Wrong code")
        yield from ui.pause("say", shown, theme.NO)
    return given == code


def alarm(ui: "Ui", spelled: str, headline: str, can_undo: bool = True) -> "Flow":
    """Tells the whole table. No press skips it, and it sounds even if the sound is off."""
    pages = or_else(sign("!!!!!", theme.RED, 400), widgets.ALERT)
    shown = widgets.banner(pages + sign(spelled, theme.RED, 550), "Everyone, look", headline)
    shown.tip, shown.ring = (
        centred("To undo it, hold 1 and 5" if can_undo else "It is in the log"),
        bytes([theme.RED] * LAMPS),
    )
    ui.menu_ok, ui.sound.duty = False, theme.VOLUMES[-1]
    ui.begin("alarm", 0, _SIREN)
    while (left := length(shown.pages) - ui.keys.prompt_ms) > 0:
        if (yield from ui.ask(shown, left)) != TIME_UP:
            ui.sound.play(_SIREN)  # in place of the press's click
    ui.sound.hush()
    ui.menu_ok = True
    ui.apply_settings()
