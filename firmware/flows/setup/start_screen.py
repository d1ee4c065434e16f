"""Setting the table: how many play, who they are, and the house rules."""

from engine.bots import LEVELS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from firmware.game import seating
from firmware.game.lineup import STAKES, TAB
from firmware.input.keys import CALL, KEEP1, KEEP2, KEEP3, KEEP4, KEEP5, PASS, PEEK, ROLL, TIME_UP
from firmware.ui import dialogs, labels, markup, terms, theme
from firmware.ui.scene import BLANK, KEPT, Scene, cell, or_else, sign, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def _is_known(ui: "Ui") -> bool:
    """Whether anyone at the table is more than a new guest."""
    return any(seating.people(ui.settings))


def _names(ui: "Ui") -> list[str]:
    return [markup.centred(line) for line in (markup.wrap(terms.seated(ui)) + [""])[:2]]


def _stakes(ui: "Ui") -> str:
    settings = ui.settings
    return terms.stakes(ui, settings.stakes, settings.ante, len(seating.people(settings)))


def _must_ask(ui: "Ui") -> bool:
    """Whether a match would count for people who may have gone home."""
    return ui.new_night and seating.is_at_stake(ui.settings)


def _new_table(ui: "Ui") -> None:
    ui.settings.new_table(ui.bar["ante"])
    ui.new_night = False
    ui.table.store()


def _same_people(ui: "Ui") -> "Flow":
    """Strangers press the big button, so that one says no."""
    pages = sign("SAME? " + terms.seated(ui), theme.BLUE) + sign(_stakes(ui), theme.GOLD)
    rows = markup.large("Same people?") + _names(ui) + [markup.centred(_stakes(ui))]
    shown = Scene(pages, rows)
    shown.buttons = (
        (CALL, "CALL: yes, that is us", "CALL =YES"),
        (ROLL, "ROLL: no, a new table", "ROLL =NEW"),
    )
    shown.ring = bytes(ui.settings.players)
    ui.begin("same people")
    answers = ROLL, CALL, PASS, TIME_UP
    while (key := (yield from ui.ask(shown, theme.ATTRACT_AFTER_MS))) not in answers:
        if key <= PEEK:
            ui.refuse("press CALL or ROLL", key not in (KEEP1, KEEP5))
    if key == TIME_UP:
        ui.hand_back("flows.announce.idle_show.attract")
    elif key == CALL:
        ui.new_night = False
    else:
        _new_table(ui)


def _scene(ui: "Ui") -> Scene:
    players = ui.settings.players
    bots = ui.settings.bots[:players]
    signs = (  # for the button beside each die
        cell(ord("+"), theme.GREEN),
        cell(ord(str(players)), theme.WHITE),
        cell(ord("-"), theme.RED),
        cell(ord("@"), theme.GOLD) | KEPT * any(bots),
        cell(ord("?"), theme.BLUE),
    )
    as_dice = cell(min(players, 6), theme.WHITE), cell(max(0, players - 6), theme.WHITE)
    pages = or_else([(signs, 3000)], as_dice + (BLANK,) * 3)
    pages += sign("%d PLAY" % players, theme.WHITE) + sign("ROLL", theme.GOLD, 800)
    count, level = players - bots.count(0), max(bots)
    who = labels.count(count, LEVELS[level - 1] + " bot" if bots.count(level) == count else "bot")
    stakes = "KEEP 2: " + _stakes(ui)
    if markup.width(stakes) > markup.WIDTH:
        stakes = _stakes(ui)
    if ui.settings.stakes != TAB:
        pages += sign(ui.settings.stakes, theme.GREEN, 800)
    title = "Short match" if ui.settings.short else "REFUSAL"
    rows = markup.large("%d players" % players)
    fourth = "KEEP 4: " + (who if count else "play against bots")
    if _is_known(ui):
        title, rows = "%d players" % players, _names(ui)
        pages += sign(terms.seated(ui), theme.BLUE)
        fourth = "4: %s\tPEEK: new table" % (labels.count(count, "bot") if count else "bots")
    if ui.settings.real_dice:
        fourth = "[Real dice: %s\t]" % ("no bots! Press 4" if count else "roll your own cups")
        pages += sign("REAL DICE", theme.GREEN, 800)
    if ui.table.was_ended:
        stakes = "[Ended by mistake? Hold 1+5\t]" + markup.OR + stakes
        pages += sign("ENDED 1+5 =UNDO", theme.RED)
    shown = Scene(pages, rows + [stakes], title, "5: how to play")
    shown.buttons = (
        (0, "KEEP 1: more", ""),
        (0, "3: fewer", ""),
        (PEEK, fourth, "PEEK =NEW" * _is_known(ui)),
        (CALL, "CALL: rules", "CALL =RULE"),
        (PASS, "PASS: seats", "PASS =SEAT"),
        (0, "[%s ROLL to start\t]" % markup.at(32), ""),
    )
    shown.ring = bytes(players)
    shown.intro = spell(LEVELS[level - 1], theme.GOLD, 700) if count else []
    return shown


def _resize(ui: "Ui", step: int) -> None:
    settings = ui.settings
    wanted = settings.players + step
    if not _is_known(ui):
        # Round from 8 to 2, so that any table is at most three presses from any other.
        settings.players = MIN_PLAYERS + (wanted - MIN_PLAYERS) % (MAX_PLAYERS - MIN_PLAYERS + 1)
    elif not MIN_PLAYERS <= wanted <= MAX_PLAYERS:
        ui.refuse("2 to 8 can play")
    else:
        ui.hand_back("flows.setup.seats.sit_out" if step < 0 else "flows.setup.seats.join")


def _start(ui: "Ui") -> "Flow":
    """An ended match is gone once another starts, so that asks first."""
    answer = 1
    if ui.table.was_ended:
        answers = ["Not yet", "Yes, drop the old one", "Back to the old one"]
        answer = yield from dialogs.choose(ui, "A new match?", answers)
    if answer == 1:
        terms.agreed(ui)
        ui.hand_back("flows.setup.matches.start")
    elif answer == 2:
        ui.hand_back("flows.menu.rulings.go_back")


def set_table(ui: "Ui") -> "Flow":
    """Returns when someone has started a match with ROLL, or asked for another screen."""
    settings = ui.settings
    ui.new_night = ui.new_night and any(settings.seats)
    if _must_ask(ui):
        yield from _same_people(ui)
        return
    ui.begin("seating")
    ui.warn_again()
    while not (ui.pending or _must_ask(ui)):
        key = yield from ui.ask(_scene(ui), theme.ATTRACT_AFTER_MS)
        if key in (KEEP1, KEEP5):
            yield from ui.tapped()
        has_bots = any(settings.bots[: settings.players])
        if settings.real_dice and key == (ROLL if has_bots else KEEP4):
            ui.refuse("bots cannot roll real dice" + ". KEEP 4 sends them away" * has_bots)
        elif key == ROLL:
            yield from _start(ui)
            return
        elif key == KEEP2:
            settings.stakes = STAKES[(STAKES.index(settings.stakes) + 1) % len(STAKES)]
        elif key <= KEEP3:
            _resize(ui, -1 if key == KEEP3 else 1)
        elif key == KEEP4:
            level = (max(settings.bots[: settings.players]) + 1) % (len(LEVELS) + 1)
            settings.bots = [0] + [0 if settings.real_dice else level] * (MAX_PLAYERS - 1)
        elif key == TIME_UP:
            ui.hand_back("flows.announce.idle_show.attract")
        elif key == PEEK and _is_known(ui):
            _new_table(ui)
        elif key in (KEEP5, PEEK):
            ui.hand_back("flows.menu.help.how_to_play")
        elif key == CALL:
            ui.hand_back("flows.menu.items.house_rules")
        elif key == PASS:
            ui.hand_back("flows.setup.seats.seats")
        if key <= KEEP4:
            seating.arrange(settings)
            ui.show_fully(_scene(ui))
            ui.table.store()
