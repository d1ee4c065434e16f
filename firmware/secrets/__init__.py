"""The only code that reaches hidden dice. They leave it as a move, or for their owner's eyes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine import View
    from firmware.game.table import Table


def own_view(table: "Table") -> "View":
    """What the seat that is up may know. It is for this package alone."""
    return table.save.match.view(table.save.match.turn)


def lone_hand(table: "Table", seat: int) -> tuple[int, ...]:
    """A seat's dice if it is the only person's, with nobody to hide from. Else nothing."""
    hands = table.save.match.view(seat).table if table.alone(seat) else []
    return hands[seat] if hands else ()
