"""Setting the table: how many play, who they are, and the house rules."""

from engine.bots import LEVELS
from engine.rules import MAX_PLAYERS, MIN_PLAYERS
from firmware.game import seating
from firmware.game.scorebook import Scorebook
from firmware.input.keys import CALL, KEEP1, KEEP3, KEEP4, KEEP5, PASS, PEEK, ROLL, TIME_UP
from firmware.ui import dialogs, labels, markup, theme, widgets
from firmware.ui.scene import BLANK, KEPT, Scene, cell, or_else, sign, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Flow, Ui


def _is_known(ui: "Ui") -> bool:
    """Whether it matters who is who."""
    roster = ui.roster
    return any(roster.balances + roster.cleared) or any(roster.initials)


def _scene(ui: "Ui") -> Scene:
    players = ui.settings.players
    ante, bots = ui.settings.ante, ui.settings.bots[:players]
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
    stakes = "%s each, pot %s" % (ui.money(ante), ui.money(ante * (players - count)))
    if markup.width(stakes) > markup.WIDTH:
        stakes = ui.money(ante) + " each"
    stakes = markup.centred(stakes if ante and players - count > 1 else "No stakes")
    rows = markup.large("%d players" % players)
    if _is_known(ui):
        rows = [markup.centred(line) for line in (markup.wrap(widgets.seated(ui)) + [""])[:2]]
        pages += sign(widgets.seated(ui), theme.BLUE)
    fourth = "KEEP 4: " + (who if count else "play against bots")
    if ui.settings.real_dice:
        fourth = "[Real dice: %s\t]" % ("no bots! Press 4" if count else "roll your own cups")
        pages += sign("REAL DICE", theme.GREEN, 800)
    if ui.table.was_ended:
        stakes = "[Ended by mistake? Hold 1+5\t]"
        pages += sign("ENDED 1+5 =UNDO", theme.RED)
    shown = Scene(
        pages,
        rows + [stakes],
        "%d players" % players if _is_known(ui) else "REFUSAL",
        "5: how to play",
    )
    shown.buttons = (
        (0, "KEEP 1: more", ""),
        (0, "3: fewer", ""),
        (0, fourth, ""),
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
        Scorebook(ui.table).start()
    elif answer == 2:
        ui.hand_back("flows.menu.end_match.go_back")


def set_table(ui: "Ui") -> "Flow":
    """Returns when someone has started a match with ROLL, or asked for another screen."""
    settings = ui.settings
    seating.arrange(settings, ui.roster)
    ui.begin("seating")
    ui.warn_again()
    while not ui.pending:
        key = yield from ui.ask(_scene(ui), theme.ATTRACT_AFTER_MS)
        if key in (KEEP1, KEEP5):
            yield from ui.tapped()
        has_bots = any(settings.bots[: settings.players])
        if settings.real_dice and key == (ROLL if has_bots else KEEP4):
            ui.refuse("bots cannot roll real dice" + ". KEEP 4 sends them away" * has_bots)
        elif key == ROLL:
            yield from _start(ui)
            return
        elif key <= KEEP3:
            _resize(ui, -1 if key == KEEP3 else 1)
        elif key == KEEP4:
            level = (max(settings.bots[: settings.players]) + 1) % (len(LEVELS) + 1)
            settings.bots = [0] + [0 if settings.real_dice else level] * (MAX_PLAYERS - 1)
        elif key == TIME_UP:
            ui.hand_back("flows.announce.idle_show.attract")
        elif key in (KEEP5, PEEK):
            ui.hand_back("flows.menu.pages.how_to_play")
        elif key == CALL:
            ui.hand_back("flows.menu.items.house_rules")
        elif key == PASS:
            ui.hand_back("flows.setup.seats.seats")
        if key <= KEEP4:
            seating.arrange(settings, ui.roster)
            ui.table.store()
