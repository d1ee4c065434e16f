"""A stranger at the tower, who plays every seat by what the tower shows and nothing else.

They know the names on the buttons and of a few games. This file imports nothing of the project.
"""

import re
from itertools import cycle
from typing import NamedTuple

FACES = "⚀⚁⚂⚃⚄⚅"
GLANCE_MS = 160  # two to the shortest page
STEADY_MS = 2500  # longer than a notice covers the screen
PATIENCE_MS = 90_000
MOST_PROMPTS = 600

_BUTTON = "KEEP|ROLL|CALL|PASS|PEEK"
_LEGEND = re.compile(rf"(Hold )?\b({_BUTTON})\b(.*?)(?=(?:Hold )?\b(?:{_BUTTON})\b|$)")
_SPELLED_LEGEND = re.compile(rf"\b({_BUTTON})\b\??( HELD| HOLD)?(?: =(\S+))?")
_DIE = re.compile(rf"\[[{FACES}?]\]|[{FACES}?]")


class Lost(AssertionError):
    """The tower has not told the stranger enough to go on."""


class Offer(NamedTuple):
    """What the tower says that a button does."""

    button: str
    meaning: str
    held: bool


class Sight(NamedTuple):
    """`lines` are the screen's; or, where there is none, the pages that the panels go round."""

    lines: list[str]
    offers: list[Offer]

    def offer(self, meaning="", button=""):
        """The first offer whose meaning holds this pattern, of this button or of any."""
        fits = (o for o in self.offers if re.search(meaning, o.meaning, re.IGNORECASE))
        return next((o for o in fits if button in ("", o.button)), None)

    def find(self, pattern):
        return re.search(pattern, "\n".join(self.lines * 2), re.IGNORECASE)


def five_dice(text):
    """`⚀[⚂]⚃??` as its five dice, or None if it is anything else."""
    dice = _DIE.findall(text)
    return dice if len(dice) == 5 and "".join(dice) == text else None


def _faces(dice):
    return tuple(FACES.index(die.strip("[]")) + 1 for die in dice)


def _read_screen(lines):
    found = (legend for line in lines for legend in _LEGEND.findall(line))
    return Sight(lines, [Offer(b.lower(), says, bool(hold)) for hold, b, says in found])


def _read_pages(pages):
    """The pages go round, so a legend may have been joined halfway."""
    first = next((at for at, page in enumerate(pages) if re.match(_BUTTON, page)), 0)
    found = _SPELLED_LEGEND.findall(" ".join(pages[first:] + pages[:first]))
    return Sight(pages, [Offer(b.lower(), says, bool(hold)) for b, hold, says in found])


def _last_round_of(pages):
    """The pages since the latest three were last seen together, or none."""
    for at in range(len(pages) - 4, -1, -1):
        if pages[at : at + 3] == pages[-3:]:
            return pages[at:-3]
    return []


class Stranger:
    """`down` and `up` work a button, `wait` lets time pass, and `panels` and `screen` look.

    What they believe that they did and saw is noted in `said`, `peeked` and `kept`.
    """

    def __init__(self, down, up, wait, panels, screen):
        self._down, self._up, self._wait = down, up, wait
        self._panels, self._screen = panels, screen
        self._refusals = cycle((True, False, False, True, True, False, False))
        self._keep_for = {}  # the KEEP under which each game's sign was found
        self.said = []  # the games called, and "accept" or "refuse", in order
        self.peeked = []  # hands
        self.kept = []  # (hand, places), for each roll whose dice they chose

    def play(self, players, games):
        """Seat this many, call these games in turn, and return the name of the winner."""
        self._set_table(players)
        games = cycle(games)
        for _ in range(MOST_PROMPTS):
            sight = self._read()
            if winner := sight.find(r"(\S+)\swins"):
                return winner[1]
            if card := sight.offer("next", "roll"):
                self._take(card)
            elif sight.offer("game", "keep"):
                self._call(sight, next(games))
            elif sight.offer("come up") or (sight.offer("yes") and sight.find(r"come\sup")):
                self._peek(sight)
                self._take(sight.offer("come up|yes"))
            elif sight.offer("accept|yes"):
                self._answer(sight)
            elif sight.offer(r"\bput|lowest"):
                self._put_out(sight)
            elif sight.offer(button="keep"):
                self._keep_and_roll(sight)
            else:
                self._take(sight.offer(button="roll"))
        raise Lost(f"The match does not end. It is at {self._read().lines}")

    def _read(self):
        """Watch until the tower has settled on something that names a button."""
        pages, lines, steady_ms = [], [], 0
        for _ in range(PATIENCE_MS // GLANCE_MS):
            self._wait(GLANCE_MS)
            before, lines = lines, self._screen()
            steady_ms = steady_ms + GLANCE_MS if lines == before else 0
            if lines:
                if steady_ms >= STEADY_MS and (sight := _read_screen(lines)).offers:
                    return sight
            elif (page := self._panels()) and "…" not in page and [page] != pages[-1:]:
                pages.append(page)
                if (sight := _read_pages(_last_round_of(pages))).offers:
                    return sight
        raise Lost(f"Nothing says what to press: {lines or pages[-20:]}")

    def _watch(self, wanted, look):
        """The first thing that `wanted` makes of one of the lines that `look` gives."""
        for _ in range(PATIENCE_MS // GLANCE_MS):
            self._wait(GLANCE_MS)
            if found := next(filter(None, map(wanted, look())), None):
                return found
        raise Lost(f"What they are waiting for never shows: {look()}")

    def _dice_on_the_tower(self):
        return self._watch(five_dice, lambda: [self._panels()])

    def _press(self, button, ms=60):
        self._down(button)
        self._wait(ms)
        self._up(button)
        self._wait(100)

    def _take(self, offer):
        if not offer:
            raise Lost(f"No button is said to do what comes next: {self._read().lines}")
        self._press(offer.button, 1000 if offer.held else 60)

    def _set_table(self, players):
        for _ in range(8):
            sight = self._read()
            if int(sight.find(r"(\d)\splay")[1]) == players:
                self._take(sight.offer(button="roll"))
                return
            if fewer := sight.find(r"(\d): fewer"):
                self._press("keep" + fewer[1])
            else:  # each panel labels the button beside it
                self._press(f"keep{sight.find(r'(?m)^[+].*-')[0].index('-') + 1}")
        raise Lost(f"The table cannot be set for {players}.")

    def _peek(self, sight):
        """Hold the button that is said to show their dice, and return those."""
        offer = sight.offer("dice|look")
        if not offer:
            raise Lost(f"Nothing says how to see their dice: {sight.lines}")
        self._down(offer.button)
        hand = self._watch(
            lambda line: "?" not in line and five_dice(line),
            lambda: self._screen() or [self._panels()],
        )
        self._up(offer.button)
        self._wait(100)
        self.peeked.append(_faces(hand))
        return _faces(hand)

    def _call(self, sight, game):
        self._peek(sight)
        if row := sight.find(rf"(?m)^(\d):.*{game}"):
            sight = self._find_in_row("keep" + row[1], game)
        else:
            sight = self._find_by_trying(game)
        self._take(sight.offer(button="call"))
        self.said.append(game)

    def _find_in_row(self, keep, game):
        for _ in range(5):
            self._press(keep)
            if (sight := self._read()).find(rf"\[{game}"):
                return sight
        raise Lost(f"{game} is listed under {keep}, and is not there.")

    def _find_by_trying(self, game):
        """Press each KEEP until its games come round again."""
        keeps = [f"keep{n}" for n in range(1, 6)]
        known = [keep for sign, keep in self._keep_for.items() if game.upper() in sign]
        for keep in known + keeps:
            signs = []
            while len(signs) == len(set(signs)):
                self._press(keep)
                sight = self._read()
                if sight.find(game):
                    return sight
                signs.append(" ".join(sorted(sight.lines)))
                self._keep_for[signs[-1]] = keep
        raise Lost(f"No KEEP leads to {game}.")

    def _answer(self, sight):
        self._peek(sight)
        refuses = next(self._refusals)
        self._take(sight.offer(r"refuse|\bno\b" if refuses else "accept|yes"))
        self.said.append("refuse" if refuses else "accept")

    def _put_out(self, sight):
        """In Tres Away they put out a 3 or a 1, or else roll, or else leave it to the tower."""
        in_hand = [at for at, die in enumerate(self._dice_on_the_tower()) if "?" in die]
        hand = self._peek(sight)
        good = [at for at in in_hand if hand[at] in (1, 3)]
        if good:
            self._press(f"keep{good[-1] + 1}")
        roll = None if good else sight.offer(button="roll")
        self._take(roll or sight.offer(r"\bput|lowest"))

    def _keep_and_roll(self, sight):
        """They try to keep one die more than is lit, and stand on five."""
        dice = self._dice_on_the_tower()
        loose = [at for at, die in enumerate(dice) if "[" not in die]
        stand = sight.offer("stand|stay|tie")
        if stand and not loose:
            self._take(stand)
            return
        if len(loose) != 1:
            self._press(f"keep{(loose or [4])[0] + 1}")
            sight, dice = self._read(), self._dice_on_the_tower()
        kept = tuple(at for at, die in enumerate(dice) if "[" in die)
        self._take(sight.offer(button="roll"))
        self.kept.append((_faces(dice), kept))
