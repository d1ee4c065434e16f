"""What the board's commands ask of their user."""

import sys
from contextlib import suppress

import click

from host_tools.board.flasher import progress


def has_terminal() -> bool:
    return bool(sys.stdin and sys.stdin.isatty())


def confirm(question: str) -> bool:
    """No answer is a no."""
    with progress.paused(), suppress(click.Abort):
        return click.confirm(question)
    return False


def pick(question: str, choices: dict[str, str], default: str | None = None) -> str | None:
    """One of the keys, which is typed as it is or by its number. None if no answer comes."""
    numbered = {str(number): key for number, key in enumerate(choices, 1)}

    def read(typed: str) -> str:
        word = typed.strip().lower()
        if word not in choices and word not in numbered:
            raise click.UsageError(f"Type a number from 1 to {len(choices)}, or the name by it.")
        return numbered.get(word, word)

    with progress.paused(), suppress(click.Abort):
        click.echo(question)
        for number, key in numbered.items():
            click.echo(f"  {number}  {key:9}{choices[key]}".rstrip())
        return str(click.prompt("Number or name", default, value_proc=read))
    return None
