"""The terms of a match: who plays, and for what."""

from firmware.game.lineup import CASH, FUN
from firmware.ui import theme, widgets
from firmware.ui.scene import sign

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.ui.prompts import Ui


def seated(ui: "Ui") -> str:
    """Who would play the next match."""
    s = ui.settings
    return " ".join(["@" if s.bots[n] else s.name(n) for n in range(s.players)])


def stakes(ui: "Ui", kind: str, ante: int, people: int) -> str:
    """What a match is played for."""
    if kind == FUN:
        return "Just for fun"
    if not ante or people < 2:
        return "No stakes"
    return "%s each, %s" % (ui.money(ante), "in cash" if kind == CASH else "on the tab")


def agreed(ui: "Ui") -> None:
    """Answers the press that starts a match, as storing that takes up to a second."""
    players = "%d players" % ui.settings.players
    ui.show_fully(widgets.banner(sign("GO!", theme.GREEN), players, "Here we go"))
