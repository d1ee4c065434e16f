"""What `backup`, `restore` and `reset` show and ask."""

import click

from host_tools.board.backup import soundness
from host_tools.board.backup.contents import Backup, Refused
from host_tools.board.backup.summary import summary
from host_tools.board.flasher import questions
from host_tools.errors import Problem
from host_tools.game.records.text import printable

yes = click.option("--yes", is_flag=True, help="Go ahead without asking.")


def show(title: str, backup: Backup) -> None:
    click.echo("\n  ".join([f"{title}:", *map(printable, summary(backup))]))
    try:
        soundness.check(backup)
    except Refused as why:
        click.echo(f"A backup of this cannot be restored: it {why}. Keep any earlier one.")


def ask(question: str, agreed: bool) -> None:
    if agreed or questions.confirm(question):
        return
    raise Problem("Nothing has changed. To go ahead, answer y or give --yes (make: ARGS=--yes).")
