"""The house rules, and the limits of a table."""

MIN_PLAYERS = 2
MAX_PLAYERS = 8
MAX_ANTE = 999
OUT = 3  # pencils
PARITIES = ("off", "ante", "rebuy")


class Rules:
    """The house rules. Treat an instance as read-only."""

    def __init__(
        self,
        ante: int = 5,
        parity: str = "off",
        lone_keep: bool = False,
        early_tie: bool = False,
        real_dice: bool = False,
        short: bool = False,
    ) -> None:
        if not isinstance(ante, int) or not 0 <= ante <= MAX_ANTE:
            raise ValueError("the ante is a whole number from 0 to 999")
        if parity not in PARITIES:
            raise ValueError("parity is off, ante or rebuy")
        self.ante = ante
        self.parity = parity
        self.lone_keep = lone_keep
        self.early_tie = early_tie
        self.real_dice = real_dice
        self.short = short  # everyone starts with one pencil


def required(seat: "int | None") -> int:
    """A seat that must be there, such as `view.turn` during a move."""
    if seat is None:
        raise ValueError("no seat has that part now")
    return seat
