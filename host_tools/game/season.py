"""A season's standings, for a terminal."""

from firmware.game.ledger import standings
from firmware.game.roster import LATEST, MATCHES, Roster
from host_tools.game.tab import signed


def standings_text(roster: Roster, unit: str) -> str:
    rows = [["Place", "Name", "Matches", "Wins", "Pencils", "Money"]]
    for place, name in standings(roster):
        *counts, money = roster.account(name)[MATCHES:LATEST]
        rows.append([str(place), name, *map(str, counts), signed(unit, money)])
    width = max(len(row[-1]) for row in rows)
    return "\n".join("  {:>5}  {:<4} {:>8} {:>5} {:>8}  {:>{}}".format(*row, width) for row in rows)
