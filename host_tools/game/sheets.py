"""The book and the standings, for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence

from firmware.game.entries import OPENING, Entry
from firmware.game.ledger import standings
from firmware.game.lineup import STAKES
from firmware.game.roster import LATEST, MATCHES, Roster
from host_tools.game.tab import as_written

Row = Sequence[str | int]


def season_csv(roster: Roster, unit: str) -> str:
    rows: list[Row] = [
        [name, *roster.account(name)[MATCHES:LATEST], place] for place, name in standings(roster)
    ]
    return _csv([["Name", *_season_headings(unit), "Place"], *rows])


def book_csv(entries: Iterable[Entry], unit: str) -> str:
    """A row for each posting, or one for an entry that has none."""
    headings = ["Entry", "Kind", "Match", "Ante", "Title", "Detail", "Name", _in("Tab", unit)]
    rows = (row for entry in entries for row in _rows(entry))
    return _csv([[*headings, *_season_headings(unit), "Place", "Refers to"], *rows])


def _rows(entry: Entry) -> Iterator[Row]:
    is_result = entry.kind in STAKES
    head: Row = [entry.number, entry.kind, entry.match, entry.ante if is_result else ""]
    head = [*head, as_written(entry.title), as_written(entry.detail)]
    ref = entry.ref if entry.ref and entry.kind != OPENING else ""  # an opening's is a checksum
    for name, numbers in entry.postings:
        yield [*head, name, *numbers[:LATEST], numbers[LATEST] if is_result else "", ref]
    if not entry.postings:
        yield [*head, "", *[""] * LATEST, "", ref]


def _season_headings(unit: str) -> list[str]:
    return ["Matches", "Wins", "Pencils", _in("Money", unit)]


def _in(heading: str, unit: str) -> str:
    return f"{heading} ({unit})" if unit else heading


def _csv(rows: Iterable[Row]) -> str:
    text = io.StringIO()
    text.write("\ufeff")  # or Excel would not take it for UTF-8
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n")
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def _cell(value: str | int) -> str | int:
    """Even in quotes, text that starts with no letter may be taken for a number or a formula."""
    return f"'{value}" if isinstance(value, str) and value and not value[0].isalpha() else value
