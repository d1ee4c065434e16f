"""The end of a match: the last result, the winner and the pot."""

from engine.steps import FORFEIT, PENCIL
from firmware import const
from firmware.game.scorebook import Scorebook
from firmware.input.keys import CALL, KEEP1, KEEP5, PASS, PEEK, ROLL, TIME_UP
from firmware.ui import markup, theme, widgets
from firmware.ui.scene import CHASING, DARK, GOLDEN, Scene, sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Asking, Flow, Ui

_SEEN_MS = const(5000)  # once everyone has had time to see the winner, there is nothing to resume


def end_of_match(ui: "Ui") -> "Flow":
    """The evening comes back here until someone starts again or changes the table."""
    Scorebook(ui.table).settle()
    if not ui.hailed:
        ui.hand_back("flows.announce.celebrations.hail", _scene(ui))
        if ui.table.last_step not in (FORFEIT, PENCIL):
            ui.hand_back("flows.announce.result.prompt")
        return
    key = yield from _winner(ui)
    if key == ROLL and ui.settings.real_dice and any(ui.settings.bots[: ui.settings.players]):
        key = PASS  # a bot has joined the last one left, and the start screen says why it cannot
    if key == CALL:
        ui.hand_back("flows.menu.tab.show_tab")
    elif key == ROLL:
        ui.hailed = False
        Scorebook(ui.table).start()
    elif key == PASS:
        ui.hailed = False
        Scorebook(ui.table).clear_table()
    else:
        ui.hand_back("flows.announce.idle_show.attract")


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
    shown = Scene(pages, [""] + markup.large(name + " wins!") + [markup.centred(prize)])
    shown.ring = bytes([CHASING | GOLDEN if other == seat else DARK for other in range(8)])
    return shown


def _winner(ui: "Ui") -> "Asking":
    shown, settings = _scene(ui), ui.settings
    shown.pages.insert(0, shown.pages.pop(1))  # the name, and then that it wins
    same = Scorebook(ui.table).is_same_table()
    if not same:
        shown.tip = markup.centred(markup.wrap("Next: " + widgets.seated(ui))[0])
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
