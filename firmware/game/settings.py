"""How the table likes to play. Each attribute is stored by its name, and this is its default."""

from engine import Rules
from engine.rules import MAX_PLAYERS
from firmware.game.lineup import FUN, TAB


class Settings:
    def __init__(self, ante: int = 5) -> None:
        self.new_table(ante)
        self.brightness = 2  # an index into theme.LEVELS
        self.volume = 2  # and into theme.VOLUMES
        self.quick = False
        self.started = 0  # the number of the last match begun, so that its loss is noticed

    def new_table(self, ante: int) -> None:
        """All that one table chooses, and that the next does not inherit."""
        self.players = 4
        self.seats = [""] * MAX_PLAYERS  # the name on each, or none for a new guest
        self.places = list(range(MAX_PLAYERS))  # where each seat is on the ring
        self.bots = [0] * MAX_PLAYERS  # by seat: 0 for a person, or the bot's level counted from 1
        self.ante = ante
        self.stakes = TAB
        self.parity = "off"
        self.lone_keep = False
        self.early_tie = False
        self.real_dice = False
        self.short = False
        self.coach = False
        self.explain = True
        self.explained = 0  # a bit for each topic that "first time" has been through

    def name(self, seat: int) -> str:
        return self.seats[seat] or "P%d" % (self.places[seat] + 1)

    @property
    def rules(self) -> Rules:
        ante = 0 if self.stakes == FUN else self.ante
        return Rules(ante, self.parity, self.lone_keep, self.early_tie, self.real_dice, self.short)

    @rules.setter
    def rules(self, rules: Rules) -> None:
        self.ante, self.parity, self.real_dice = rules.ante, rules.parity, rules.real_dice
        self.lone_keep, self.early_tie, self.short = rules.lone_keep, rules.early_tie, rules.short
