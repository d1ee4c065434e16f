"""The engine knows only seats, and the book only names. A match's lineup joins the two."""

SOLID_BOT, BEST_BOT = 2, 3  # levels
# What a match is played for. Cash is for the season only, and fun is for nothing.
TAB, CASH, FUN = STAKES = "tab", "cash", "fun"


class Seat:
    """One seat of a lineup.

    name   whom it plays for, or "" if it is a bot's own seat
    place  where it is on the ring, from 0
    bot    the level, from 1, of the bot that makes its moves; or 0
    gone   whether it has given notice, or its person has handed it to a bot
    """

    def __init__(self, name: str, place: int, bot: int = 0, gone: bool = False) -> None:
        self.name, self.place, self.bot, self.gone = name, place, bot, gone


def people_seats(lineup: list[Seat]) -> list[int]:
    """The seats that people took at the start, whoever plays them now."""
    return [at for at, seat in enumerate(lineup) if seat.name]
