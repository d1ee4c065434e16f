"""Each build's parts, read from the two lists in wiring.md."""

import re
from typing import NamedTuple

from host_tools.errors import Problem
from host_tools.generate.site.install import choices, manual
from host_tools.generate.site.install.choices import STARTER
from host_tools.generate.site.install.manual import WIRING

_STARTERS, _OTHERS = "Shopping list", "Parts for the other builds"


class Part(NamedTuple):
    name: str  # in Markdown
    quantity: str
    price: str
    board: str | None  # the key of the board that it is, if it is one
    stage: str  # only the starter has stages


def read(build: str) -> list[Part]:
    """With every board, since any of them may stand in for the listed one."""
    others = _table(_OTHERS)
    column, rows = (f"`{build}`", others) if build != STARTER else ("How many", _table(_STARTERS))
    if column not in rows[0]:
        raise Problem(f"The table of parts in wiring.md has no column for {build}.")
    boards = [
        Part(row["Part"], "1", row["$ each"], board, rows[0].get("Stage", ""))
        for row in others
        if (board := _board(row["Part"]))
    ]
    return boards + [
        Part(row["Part"], row[column], row["$ each"], None, row.get("Stage", ""))
        for row in rows
        if row[column] and not _board(row["Part"])
    ]


def advice(build: str) -> str:
    """What wiring.md says before the build's list and after it. The starter's notes suit all."""
    before, notes = _around(_STARTERS)
    if build == STARTER:
        return before + notes
    before, more = _around(_OTHERS)
    return before + notes + more.lstrip()


def _around(heading: str) -> tuple[str, str]:
    before, *_, after = re.split(r"(?m)^\|.*\n", manual.section(WIRING, heading) + "\n")
    return before, after


def _board(name: str) -> str | None:
    boards = choices.BOARDS if name.startswith("ESP32") else ()
    return next((board.key for board in boards if board.part in name), None)


def _table(heading: str) -> list[dict[str, str]]:
    """Its rows by the columns' titles, less the total."""
    lines = re.findall(r"(?m)^\|(.*)\|$", manual.section(WIRING, heading))
    if len(lines) < 4 or "Total" not in lines[-1]:
        raise Problem(f'"{heading}" in wiring.md has no table that ends with a total.')
    titles, _, *rows, _ = ([cell.strip() for cell in line.split("|")] for line in lines)
    return [dict(zip(titles, row, strict=True)) for row in rows]
