"""Opens a record that was named on the command line, and follows it."""

import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TextIO

from engine import Match
from host_tools.errors import Problem
from host_tools.game.records.read import Reader
from host_tools.game.records.text import numbered_words, printable
from host_tools.game.records.words import BadLine
from host_tools.text_file import read_text

if TYPE_CHECKING:
    from engine.steps import Step

Lines = Iterable[tuple[int, list[str]]]

_LARGEST_BYTES = 50_000_000  # thousands of matches


def name_of(file: str) -> str:
    return "standard input" if file == "-" else printable(file)


def _open(file: str) -> TextIO:
    if file != "-":
        return io.StringIO(read_text(Path(file), "a match record", _LARGEST_BYTES), newline=None)
    if sys.stdin is None:
        raise Problem("cannot read standard input: it is closed")
    # Bytes that do not decode become U+FFFD, so they do no harm in a comment.
    return io.TextIOWrapper(sys.stdin.buffer, encoding="utf-8", errors="replace")


@contextmanager
def opened(file: str) -> Iterator[Lines]:
    with _open(file) as stream:
        yield numbered_words(stream)


def steps_of(lines: Lines, file: str) -> Iterator[tuple[int, "Step", Match]]:
    """Each line's number and step, and the match after it. A bad line is a `Problem`."""
    reader = Reader()
    for number, words in lines:
        try:
            step = reader.take(words)
        except BadLine as error:
            raise Problem(f"{name_of(file)}, line {number}: {error}") from error
        yield number, step, reader.match
