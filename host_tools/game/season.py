"""A season's standings, for a terminal and for a spreadsheet."""

import csv
import io

from firmware.game.ledger import standings
from firmware.game.roster import LATEST, MATCHES, MONEY, Roster
from host_tools.game.tab import signed

_HEADINGS = ("Name", "Matches", "Wins", "Pencils", "Money")


def standings_text(roster: Roster, unit: str) -> str:
    rows = [_HEADINGS] + [
        (
            name,
            *map(str, roster.account(name)[MATCHES:MONEY]),
            signed(unit, roster.account(name)[MONEY]),
        )
        for _, name in standings(roster)
    ]
    width = max(len(row[-1]) for row in rows)
    return "\n".join("  {:<4} {:>8} {:>5} {:>8}  {:>{}}".format(*row, width) for row in rows)


def standings_csv(roster: Roster, unit: str) -> str:
    """Text is quoted and starts with a letter, so it is taken for no number and no formula."""
    text = io.StringIO()
    text.write("\ufeff")  # or Excel would not take it for UTF-8
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerow([*_HEADINGS[:-1], f"Money ({unit})" if unit else "Money"])
    writer.writerows([name, *roster.account(name)[MATCHES:LATEST]] for _, name in standings(roster))
    return text.getvalue()
