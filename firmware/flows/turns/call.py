"""The Hammer's turn: browse the games and call one, or bark."""

from engine import moves
from engine.calls import call_of, has_kicker
from engine.games import GAMES
from engine.phases import FIRST_CALL
from engine.play import NO_CALL
from engine.rules import required
from firmware.flows.announce.moves import turn
from firmware.flows.turns.reading import made_calls, made_rows, worth
from firmware.input.keys import CALL, HELD, KEEP1, KEEP5, PASS, ROLL
from firmware.secrets.peek import Cup
from firmware.ui import labels, markup, theme, widgets
from firmware.ui.scene import DIM, NUMBER, Scene, cell, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.ui.prompts import Asking, Ui

# `ui.pick` holds the game that is being browsed, as its place in GAMES plus 1, and the way.
GAME, LOW = 63, 64
# What the dice show beside each KEEP: the 10s, Crew, 7's, Razzle, and High or Low.
_LEGEND = (NUMBER + 10, ord("C"), ord("7"), ord("R"), ord("^"))
_KEYS = "1: 10s   2: Crew...   5: ^_", "3: 7's...   4: Razzle..."


def _call(pick: int) -> int:
    return call_of(GAMES[(pick & GAME) - 1], bool(pick & LOW)) if pick & GAME else NO_CALL


def _games_under(view: "View", key: int) -> list[int]:
    """The picks that this KEEP goes through."""
    picks = [at + 1 for at, game in enumerate(GAMES) if game.keep == key]
    return [pick for pick in picks if moves.CALL | _call(pick) in view.legal]


def _browse(under: list[list[int]], pick: int, key: int) -> int:
    if key == KEEP5:
        return pick ^ LOW
    games = under[key - KEEP1]
    at = games.index(pick & GAME) + 1 if pick & GAME in games else 0
    return games[at % len(games)] | pick & LOW


def _rows(under: list[list[int]], pick: int) -> list[str]:
    rows, indent = [], markup.at(10)
    for key, games in enumerate(under, KEEP1):
        names = [GAMES[game - 1].label for game in games]
        if pick & GAME in games:
            at = games.index(pick & GAME)
            names[at] = "[%s]" % names[at]
        rows.append("%d:%s%s" % (key, indent, "  ".join(names)))
    if not pick & GAME or has_kicker(_call(pick)):
        ways = "High  [Low]" if pick & LOW else "[High]  Low"
        rows.append("5:%s%s\t%s" % (indent, ways, widgets.HELP[1]))
    return rows


def _scene(ui: "Ui", view: "View", under: list[list[int]]) -> Scene:
    seat, call, first = required(view.turn), _call(ui.pick), view.phase == FIRST_CALL
    prompt = widgets.name(ui, seat, 900) + sign("CALL?" if first else "2ND CALL?", theme.GREEN, 900)
    title = ui.table.name(seat) + (", call a game" if first else ", call another")
    shown = Scene(prompt, _rows(under, ui.pick), title, "~")
    if call == NO_CALL:
        legend = tuple([cell(glyph, theme.GOLD) for glyph in _LEGEND])
        shown.secret = prompt + sign("KEEP =GAME", theme.WHITE, 500) + [(legend, 2000)]
        shown.buttons = [(0, "KEEP: game", "")] + [
            (PASS, "Hold PASS: bark", "PASS HELD =BARK")
        ] * first
    else:
        shown.secret = widgets.call(call, 2500, DIM) + sign("CALL?", theme.GREEN)
        shown.tip = markup.centred(labels.gist(call))
        own_row = shown.rows[GAMES[(ui.pick & GAME) - 1].keep - 1]
        shown.large = markup.large(labels.call_label(call)) + [own_row] + list(_KEYS)
        if ui.settings.explain and not ui.has_screen:
            shown.secret += sign(shown.tip[1:], theme.BLUE, 450, DIM)
        shown.buttons = [(CALL, "CALL it", "")] + [(PASS, "Hold PASS: bark", "")] * first
    return shown


@turn
def make_call(ui: "Ui", view: "View") -> "Asking":
    """Returns the Hammer's move."""
    first = view.phase == FIRST_CALL
    cup = Cup(ui, view, "call")
    under = [_games_under(view, key) for key in range(KEEP1, KEEP5)]
    made: list[tuple[int, int]] | None = None

    def caption(hand: tuple[int, ...]) -> tuple[int, list[str]]:
        nonlocal made
        if made is None:
            made = [each for each in made_calls(hand) if moves.CALL | each[1] in view.legal]
        call = _call(ui.pick)
        if call == NO_CALL:
            return 0, made_rows(made, 3)
        return 0, [worth(call, hand)] + made_rows(made, 2)

    while True:
        key = yield from cup.ask(_scene(ui, view, under), caption, 0, (PASS,) if first else ())
        call = _call(ui.pick)
        if key <= KEEP5:
            ui.pick = _browse(under, ui.pick, key)
        elif key == CALL and call != NO_CALL:
            return moves.CALL | call
        elif key in (CALL, ROLL):
            ui.refuse("choose a game with KEEP" if call == NO_CALL else "press CALL to call it")
        elif key == PASS:
            ui.expect_roll(first)  # the letters of BARK
            ui.refuse(ui.table.why_not(moves.BARK) or "hold PASS to bark", not first)
        elif key == HELD | PASS:
            return moves.BARK
