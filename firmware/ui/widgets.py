"""Pieces of scenes that the whole table sees. All are drawn from public views and outcomes."""

from engine import View
from engine.calls import game_of, has_kicker, is_low
from engine.games import GAMES
from engine.hands import counting
from engine.rules import OUT
from engine.steps import MOVE
from firmware.input.keys import PASS, PEEK, ROLL
from firmware.ui import labels, markup, scene, theme
from firmware.ui.scene import NO_BUTTON, Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine import Outcome
    from firmware.ui.prompts import Asking, Flow, Ui
    from firmware.ui.scene import Page

    Seen = View | Outcome

ANY_BUTTON = NO_BUTTON, (0, "Any button: go on", "ANY KEY =NEXT")
HELP = 0, "Hold 1+5: help", ""
# What stands in for a warning on dice that cannot spell.
ALERT = (scene.cell(scene.HIDDEN, theme.PURE_RED) | scene.KEPT,) * 5


def latest(ui: "Ui") -> "Seen":
    """The table as it lies: in play, or as the play ended."""
    view, outcome = ui.table.view(), ui.table.outcome
    return outcome if outcome and view.next != MOVE else view


def still_in(view: View) -> list[int]:
    return [seat for seat, pencils in enumerate(view.pencils) if pencils < OUT]


def staying(view: View) -> list[int]:
    return [seat for seat in still_in(view) if seat not in view.leaving]


def ring(view: View, up: "int | None" = None) -> bytes:
    seats = bytearray(view.pencils)
    for seat in range(len(seats)):
        seats[seat] |= (
            scene.UP * (seat == up)
            | scene.HAMMER * (seat == view.hammer)
            | scene.CUP * (seat in view.cup)
            | scene.SITTING_OUT * (seat not in view.seats or seat in view.leaving)
        )
    return bytes(seats)


def name(ui: "Ui", seat: int, ms: int = theme.WORD_MS) -> "list[Page]":
    return sign(ui.table.name(seat), seat, ms)


def names(ui: "Ui", seats: list[int]) -> str:
    return " ".join([ui.table.name(seat) for seat in seats])


def call(number: int, ms: int = 1000, style: int = 0) -> "list[Page]":
    """Dice that cannot spell it show how often each KEEP is pressed to make the call."""
    game, faces = game_of(number), [0] * 4
    faces[game.keep - 1] = [other for other in GAMES if other.keep == game.keep].index(game) + 1
    faces.append(0 if not has_kicker(number) else 1 if is_low(number) else 6)
    spelled = sign(labels.call_sign(number), theme.GOLD, ms, style)
    return scene.or_else(spelled, [scene.cell(face, theme.GOLD) | style for face in faces])


def marked(seen: "Seen", seat: int) -> int:
    """The dice that count; or, in a miss or a hand that is partly hidden, those that are kept."""
    dice, kept = seen.table[seat], seen.kept[seat]
    return kept if 0 in dice or not seen.scores[seat] else counting(seen.call, dice, kept)


def hand(seen: "Seen", seat: int, ms: int) -> "Page":
    return scene.dice(seen.table[seat], seat, marked(seen, seat), ms)


def banner(pages: "list[Page]", above: str, headline: str, below: str = "") -> Scene:
    """A scene whose screen says one thing, large."""
    return Scene(
        pages,
        ["", markup.centred(above), ""] + markup.large(headline) + ["", markup.centred(below)],
    )


def trouble(title: str, spelled: str, message: str) -> Scene:
    return Scene(sign(spelled, theme.RED), [""] + markup.wrap(message), title, "", ANY_BUTTON)


def say(ui: "Ui", seat: int, spelled: str, headline: str, tune: tuple[int, ...]) -> "Flow":
    pages = scene.phrase(spelled, seat, 1000)
    yield from ui.pause("say", banner(pages, ui.table.name(seat), headline), tune)


def wait_for(ui: "Ui", what: str, job: "Generator[None, None, None]") -> "Flow":
    """The match is being rebuilt, so the menu cannot be opened."""
    menu_ok, ui.menu_ok = ui.menu_ok, False
    ui.begin("replaying")
    ui.show(banner(sign("WAIT", theme.BLUE), what, "One moment"))
    yield from ui.work(job, 0)
    ui.menu_ok = menu_ok


def roll_or_pass(ui: "Ui", shown: Scene) -> "Asking":
    """Returns 1 for ROLL, and 0 for PASS."""
    while (key := (yield from ui.ask(shown))) not in (ROLL, PASS):
        if key <= PEEK:
            ui.refuse("press ROLL or PASS")
    return int(key == ROLL)


def worst_first(seen: "Seen") -> list[int]:
    return [seat for _, seat in sorted([(seen.scores[seat], seat) for seat in seen.seats])]
