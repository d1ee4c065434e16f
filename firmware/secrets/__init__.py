"""The only code that reaches hidden dice. They leave it as a move, or for their owner's eyes."""

from engine.bots import LEVELS, think
from engine.rules import required

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from engine import View
    from firmware.game.table import Table


def own_view(table: "Table") -> "View":
    """What the seat that is up may know. It is for this package alone."""
    return table.save.match.view(table.save.match.turn)


def bot_move(table: "Table") -> "Generator[None, None, int]":
    """The decision of the bot that is up, in slices."""
    view = own_view(table)
    return think(LEVELS[table.bot(required(view.turn)) - 1], view)


def lone_hand(table: "Table", seat: int) -> tuple[int, ...]:
    """A seat's dice if it is the only person's, with nobody to hide from. Else nothing."""
    hands = table.save.match.view(seat).table if table.alone(seat) else []
    return hands[seat] if hands else ()
