"""Makes the move that a turn has chosen, and acts it out for the table."""

from engine import View, moves
from engine.dice import ALL
from engine.phases import BOTTOM, PUTTING_OUT
from engine.rules import required
from firmware import const
from firmware.flows.announce.open_hands import hand_scene, parade, reveal
from firmware.ui import labels, scene, theme, widgets
from firmware.ui.scene import Scene, phrase, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from firmware.ui.prompts import Asking, Flow, Ui
    from firmware.ui.widgets import Seen

_WOOF = (330, 40, 247, 80, 0, 110, 330, 40, 220, 110, 0, 250)
_FOUR_LETTERS = const(0b01111)
_SAYINGS = {  # on the dice, on the screen, and the tune
    moves.REFUSE: ("NO!", "Refuses", theme.REFUSED),
    moves.STAND: ("STAND", "Stands", theme.CALLED),
    moves.COME_UP: ("COME UP!", "Come up!", theme.COMING_OUT),
    moves.PICK_UP: ("PICK UP", "Picks up", theme.REFUSED),
}


def turn(ask: "Callable[[Ui, View], Asking]") -> "Callable[[Ui], Flow]":
    """Makes a whole turn of a flow that asks for a move."""

    def whole(ui: "Ui") -> "Flow":
        table = ui.table
        before, outcome = table.view(), table.outcome
        # Nobody waits for a bot's throw.
        ui.expect_roll(before.legal[0] < moves.PUT and not table.bot(required(before.turn)))
        made = yield from ask(ui, before)
        table.move(made)
        ui.advice = None
        yield from (_dice_moved if made < moves.CALL else _spoken)(ui, before, made)
        boss = before.boss
        if boss is not None and before.hidden[boss] and 0 not in table.shown(boss):
            yield from reveal(ui, before, widgets.latest(ui), boss)
        if table.outcome and table.outcome is not outcome and table.outcome.loser is not None:
            ui.hand_back("flows.announce.celebrations.announce", table.outcome)

    return whole


def game_on(ui: "Ui", above: str) -> "Flow":
    seen = widgets.latest(ui)
    shown = widgets.banner(
        widgets.call(seen.call, 1200), above, labels.call_label(seen.call), labels.gist(seen.call)
    )
    yield from ui.pause("game on", shown, theme.ACCEPTED)
    if any(seen.table[seen.seats[0]]):  # the dice are open
        yield from parade(ui, seen)


def _spoken(ui: "Ui", before: View, made: int) -> "Flow":
    """A move that is only a word or two."""
    seat = required(before.turn)
    if made == moves.ACCEPT:
        yield from game_on(ui, ui.table.name(seat) + " accepts. All play")
    elif made < moves.BARK and before.said:
        yield from game_on(ui, "The second call stands")
    elif made < moves.BARK:
        call = made & moves.DETAIL
        shown = widgets.banner(
            widgets.call(call), ui.table.name(seat) + " calls", labels.call_label(call)
        )
        yield from ui.pause("say", shown, theme.CALLED)
    elif made == moves.BARK:
        shown = widgets.banner(
            sign("BARK", theme.GOLD, 700), ui.table.name(seat) + " barks", "Woof!"
        )
        shown.tumble = _FOUR_LETTERS
        if not (yield from ui.pause("bark", shown, _WOOF * 2)):
            shown.tumble = 0
            yield from ui.pause("bark", shown)
    else:
        yield from widgets.say(ui, seat, *_SAYINGS[made])


def _dice_moved(ui: "Ui", before: View, made: int) -> "Flow":
    seat, thrown = required(before.turn), moves.thrown(made)
    dice = ui.table.shown(seat)
    if thrown:
        falling = Scene([scene.dice(dice, seat, ALL ^ thrown)], [])
        falling.tumble = thrown
        yield from ui.pause("tumble", falling, theme.RATTLE)  # the screen waits for the dice
        if 0 in dice:
            if ui.table.bot(seat):
                yield from widgets.say(ui, seat, ui.table.name(seat) + " ROLLS", "Rolls unseen", ())
            return
    yield from _give_verdict(ui, before, seat)


def _verdict(before: View, seen: "Seen", seat: int) -> tuple[str, str, bool]:
    """Where a roll at the bottom left its player: as a sign, as a line, and whether it is off."""
    worst = min([seen.scores[other] for other in seen.seats if other != seat])
    if seen.scores[seat] > worst:
        if isinstance(seen, View) and seat not in seen.cup:
            return "CLEAR", "Off the bottom, for now", True
        return "SAFE", "In the cup: safe", True
    if before.rolls[seat] == 1:
        return "ALL DAY", "All day: no rolls left", False
    return "", "Still at the bottom", False


def _give_verdict(ui: "Ui", before: View, seat: int) -> "Flow":
    seen = widgets.latest(ui)
    spelled, verdict, good = (
        _verdict(before, seen, seat) if before.phase == BOTTOM else ("", "", True)
    )
    shown = hand_scene(ui, seen, seat, verdict, 800)
    if before.phase == PUTTING_OUT:
        shown.pages = [scene.dice(seen.table[seat], seat, seen.kept[seat], 800)]
    worth = labels.score_sign(seen.call, seen.scores[seat])
    shown.pages += phrase(worth, theme.GOLD, 700)
    tune = theme.CALLED if before.phase != BOTTOM else theme.SAFE if good else theme.SUNK
    skipped = yield from ui.pause("verdict", shown, tune)
    if spelled and not (skipped or ui.settings.quick):
        shown.pages = phrase(spelled, theme.GREEN if good else theme.RED, 700)
        yield from ui.pause("verdict", shown)
