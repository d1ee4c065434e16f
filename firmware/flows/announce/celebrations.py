"""The big moments: a pencil, a player out, parity and the win."""

from firmware.ui import theme, widgets
from firmware.ui.scene import BLANK, CHASING, DARK, GLYPH, GOLDEN, UP, Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import Outcome
    from firmware.ui.prompts import Asking, Flow, Ui

_PENCILLED = (494, 190, 466, 190, 440, 190, 415, 480)
_KNOCKED_OUT = (392, 280, 0, 30, 392, 190, 0, 30, 311, 280, 262, 560)
_COINS = (1976, 70, 2637, 190, 0, 50) * 3
_FANFARE = (
    523, 120, 659, 120, 784, 120, 1047, 280, 0, 40, 784, 120, 1047, 480, 0, 120,
) + _COINS  # fmt: skip
_GOLD_RING = bytes([CHASING | GOLDEN] * 8)


def _drop(ui: "Ui", moment: str, shown: Scene, tune: tuple[int, ...]) -> "Asking":
    """The letters of the first page fall down the tower as dice do, and then the pages play."""
    cells = shown.pages[0][0]
    shown.tumble = sum([1 << i for i in range(5) if cells[i] & GLYPH != BLANK])
    if (yield from ui.pause(moment, shown, tune)):
        return 1
    shown.tumble = 0
    return (yield from ui.pause(moment, shown))


def announce(ui: "Ui", outcome: "Outcome") -> "Flow":
    view, loser = ui.table.view(), outcome.loser
    if loser is None:
        return
    name, pencils = ui.table.name(loser), outcome.pencils
    shown = widgets.banner(
        sign("|" * pencils, theme.RED, 500) + widgets.name(ui, loser),
        name + " takes a pencil",
        " ".join("|" * pencils),
        "%d of 3" % pencils,
    )
    # For a moment the ring is the loser's alone.
    shown.ring = bytes([min(2, pencils) | UP if seat == loser else DARK for seat in range(8)])
    yield from _drop(ui, "pencil", shown, _PENCILLED)
    if outcome.out:
        shown = widgets.banner(sign("OUT", theme.RED, 800), "Three pencils", name + " is out")
        shown.ring = widgets.ring(view)
        yield from _drop(ui, "out", shown, _KNOCKED_OUT)
    if outcome.parity:
        rebuy = view.rules.parity == "rebuy"
        pages = sign("EVEN", theme.GOLD) + sign("ANTE", theme.GREEN, 900)
        below = "Pencils back to zero" if rebuy else "The pot is " + ui.money(ui.table.pot())
        shown = widgets.banner(pages, "All on two: ante again", "Parity!", below)
        shown.ring = _GOLD_RING
        yield from _drop(ui, "parity", shown, _COINS)


def hail(ui: "Ui", winner: Scene) -> "Flow":
    """The fanfare before the winner's scene, whose third page, if it has one, is the money."""
    ui.hailed = True
    shown = Scene(winner.pages[:1] + [(winner.pages[1][0], theme.WORD_MS)], winner.rows)
    shown.ring = _GOLD_RING
    if not (yield from _drop(ui, "cheer", shown, _FANFARE)) and winner.pages[2:]:
        currency = ui.bar["currency"]
        coins = sign(
            5 * ("+" if len(currency) != 1 or currency.isalpha() else currency), theme.GREEN, 400
        )
        yield from _drop(ui, "cheer", Scene(coins, winner.rows), _COINS)
