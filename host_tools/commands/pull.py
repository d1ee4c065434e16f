"""`refusal-tower pull`."""

import itertools
from collections.abc import Callable
from pathlib import Path

import click

from firmware.game.ledger import standings
from host_tools.board import saved_data
from host_tools.board.flasher import settings
from host_tools.board.link import options, ports
from host_tools.board.link.connection import connect
from host_tools.board.link.survey import survey
from host_tools.errors import Problem
from host_tools.game.records.files import opened
from host_tools.game.records.text import printable, words_of
from host_tools.game.season import standings_text
from host_tools.game.sheets import book_csv, season_csv
from host_tools.game.tab import tab_text
from host_tools.user_path import UserPath


@click.command()
@options.port
@click.argument("folder", type=UserPath(file_okay=False), default="matches")
def command(port: str | None, folder: Path) -> None:
    """Fetch the board's tab, book and standings, and the records of its last 20 matches.

    They become text and CSV files in FOLDER (default: matches); 'refusal-tower replay' reads the
    records. No file is overwritten, here or on the board. The board restarts, and offers to resume.
    """
    port = ports.choose(port)
    with connect(port) as board:
        found = survey(board)
        saved = saved_data.fetch(board, found)
        unit = (settings.bar_on_board(board, found) or {}).get("currency", "")
    if not saved.records:
        click.echo(f"The board on {port} has no record of a finished match to fetch.")
    for record in saved.records:
        _keep(folder / record.name, record.text, record.ending, _holds_the_record)
    if tab := tab_text(saved.roster, saved.entries, saved.log, unit):
        _keep(folder / "tab.txt", tab, "the tab, and who pays whom")
    if saved.entries:
        _keep(folder / "book.csv", book_csv(saved.entries, unit), "every entry of the book")
    if saved.last_season and standings(saved.last_season):
        last = season_csv(saved.last_season, unit)
        _keep(folder / "last-season.csv", last, "the last season's standings")
    if standings(saved.roster):
        _keep(folder / "season.csv", season_csv(saved.roster, unit), "this season's standings")
        click.echo(standings_text(saved.roster, unit))
    for trouble in saved.troubles + saved_data.lack_of_room(found):
        click.echo(printable(trouble), err=True)


def _holds(path: Path, text: str) -> bool:
    return path.read_text(encoding="utf-8", errors="replace") == text


def _holds_the_record(path: Path, text: str) -> bool:
    """Comments do not count, since the owner may add notes."""
    try:
        with opened(str(path)) as lines:
            there = [words for _, words in lines]
    except Problem:
        return False
    return there == [words for line in text.splitlines() if (words := words_of(line))]


def _keep(usual: Path, text: str, what: str, holds: Callable[[Path, str], bool] = _holds) -> None:
    """Write the text under the first name that is free, unless it is here. Says what was done."""
    usual.parent.mkdir(parents=True, exist_ok=True)
    path, copies = usual, itertools.count(2)
    while path.exists() or path.is_symlink():
        if path.is_file() and holds(path, text):
            click.echo(f"{printable(str(path))}: already here")
            return
        path = usual.with_stem(f"{usual.stem}-{next(copies)}")
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    clash = "" if path == usual else f" ({usual.name} holds something else, and is untouched)"
    click.echo(f"{printable(str(path))}: {what}{clash}")
