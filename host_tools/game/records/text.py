"""From the text of a record, however it was typed, to the words of each line."""

import unicodedata
from collections.abc import Iterator
from typing import TextIO

LONGEST_LINE = 10_000  # characters, not counting a comment
TOO_LONG = ["#"]  # stands for the words of a longer one; no other line has this word
_LONGEST_QUOTE = 40

# What word processors and phones make of an apostrophe and a hyphen.
_PLAIN = str.maketrans(
    dict.fromkeys("\u2018\u2019", "'") | dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-")
)


def numbered_words(stream: TextIO) -> Iterator[tuple[int, list[str]]]:
    """The number and words of each line that has any, as soon as the line has arrived."""
    for number, line in enumerate(_lines(stream), 1):
        if len(line) > LONGEST_LINE and "#" not in line[: LONGEST_LINE + 1]:
            yield number, TOO_LONG
        elif words := words_of(line[:LONGEST_LINE]):
            yield number, words


def words_of(line: str) -> list[str]:
    """A line's words in their clean form, without its comment."""
    text = unicodedata.normalize("NFKC", line).partition("#")[0].translate(_PLAIN)
    # Cf is the invisible characters, the byte-order mark among them.
    return "".join(c for c in text if unicodedata.category(c) != "Cf").lower().split()


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that a terminal will not obey them."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def quoted(text: str) -> str:
    """A piece of a record, fit to go in a message."""
    cut = text[:_LONGEST_QUOTE] + ("..." if len(text) > _LONGEST_QUOTE else "")
    return f'"{printable(cut)}"'


def _lines(stream: TextIO) -> Iterator[str]:
    """A line that is too long is given before its end has come, and the rest is dropped."""
    while line := stream.readline(LONGEST_LINE + 1):
        yield line.removesuffix("\n")
        while line and not line.endswith("\n"):
            line = stream.readline(LONGEST_LINE)
