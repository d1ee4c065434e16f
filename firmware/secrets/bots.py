"""A bot's look at its own dice."""

from engine.bots import LEVELS, think
from engine.rules import required
from firmware.secrets import own_view

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.game.table import Table


def bot_move(table: "Table") -> "Generator[None, None, int]":
    """The decision of the bot that is up, in slices."""
    view = own_view(table)
    return think(LEVELS[table.bot(required(view.turn)) - 1], view)
