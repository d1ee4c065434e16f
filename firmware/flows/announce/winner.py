"""The end of a match: the last result, the winner and the pot."""

from engine.steps import FORFEIT, PENCIL
from firmware import const
from firmware.flows.setup.matches import settle, start
from firmware.game import seating
from firmware.game.lineup import CASH, FUN
from firmware.game.scorebook import Scorebook
from firmware.input.keys import CALL, KEEP1, KEEP5, PASS, PEEK, ROLL, TIME_UP
from firmware.ui import markup, terms, theme, widgets
from firmware.ui.scene import CHASING, DARK, GOLDEN, Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui

_SEEN_MS = const(5000)  # once everyone has had time to see the winner, there is nothing to resume


def end_of_match(ui: "Ui") -> "Flow":
    """The evening comes back here until someone starts again or changes the table."""
    yield from settle(ui)
    if not ui.hailed:
        ui.hand_back("flows.announce.celebrations.hail", _scene(ui))
        if ui.table.last_step not in (FORFEIT, PENCIL):
            ui.hand_back("flows.announce.result.prompt")
        return
    key = yield from _winner(ui)
    settings = ui.settings
    has_bots = settings.real_dice and any(settings.bots[: settings.players])
    must_ask = ui.new_night and seating.is_at_stake(settings)
    if key == ROLL and (must_ask or has_bots or not all(seating.people(settings))):
        key = PASS  # the start screen asks who is here, or says why they cannot play
    if key == CALL:
        ui.hand_back("flows.menu.tab.show_tab")
    elif key == ROLL:
        terms.agreed(ui)
        yield from start(ui)
    elif key == PASS:
        ui.hailed = False
        Scorebook(ui.table).clear_table()
    else:
        ui.hand_back("flows.announce.idle_show.attract")


def _how(ui: "Ui") -> tuple[str, str]:
    """Where the result goes: as a line, and as a sign."""
    table = ui.table
    if table.stakes == FUN or len(table.people()) < 2:
        return "For fun: it does not count", "FOR FUN"
    if table.stakes == CASH:
        return "In cash: not on the tab", "CASH"
    if table.pot() and table.view().seats[0] in table.people():
        return "On the tab, to pay later", "ON TAB"
    return "Nothing goes on the tab", ""


def _scene(ui: "Ui") -> Scene:
    table = ui.table
    seat, pot = table.view().seats[0], table.pot()
    name, money = table.name(seat), ui.money(pot) if pot and seat in table.people() else ""
    prize = (
        "and takes " + "the pot, " * (len(money) < 7) + money
        if money
        else "All stakes go back"
        if pot
        else ""
    )
    pages = (
        sign("WINS!", theme.GOLD, 900)
        + widgets.name(ui, seat, 900)
        + sign(money, theme.GREEN, 1200)
    )
    rows = markup.large(name + " wins!") + [markup.centred(prize), markup.centred(_how(ui)[0])]
    shown = Scene(pages, rows)
    shown.ring = bytes([CHASING | GOLDEN if other == seat else DARK for other in range(8)])
    return shown


def _winner(ui: "Ui") -> "Asking":
    shown, settings = _scene(ui), ui.settings
    shown.pages.insert(0, shown.pages.pop(1))  # the name, and then that it wins
    shown.pages += sign(_how(ui)[1], theme.GOLD, 800)
    same = Scorebook(ui.table).is_same_table()
    if not same:
        shown.tip = markup.centred(markup.wrap("Next: " + terms.seated(ui))[0])
    shown.buttons = (
        (
            ROLL,
            "ROLL: same table again" if same else "ROLL: again, with %d seats" % settings.players,
            "ROLL =MORE",
        ),
        (CALL, "CALL: the tab, who pays whom", "CALL =TAB"),
        (PASS, "PASS: change the table", "PASS =NEW"),
    )
    ui.begin("winner")
    ui.warn_again()
    ms = _SEEN_MS
    while (key := (yield from ui.ask(shown, ms))) not in (ROLL, CALL, PASS):
        if key == TIME_UP and ms == _SEEN_MS:
            Scorebook(ui.table).forget()
            ms = 2 * theme.ATTRACT_AFTER_MS
        elif key == TIME_UP:
            break
        elif key in (KEEP1, KEEP5):
            ui.refuse("hold 1 and 5 for the menu", False)
        elif key <= PEEK:
            ui.refuse("press ROLL, CALL or PASS")
    return key
