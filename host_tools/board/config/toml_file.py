"""A TOML file as a table, whichever editor saved it."""

import re
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any

from host_tools.board.config.faults import quote
from host_tools.board.config.values import ANTE_RULE
from host_tools.errors import Problem
from host_tools.game.records.text import printable
from host_tools.text_file import read_text

_LARGEST_BYTES = 100_000
_SPACES = str.maketrans("\u00a0\u202f", "  ", "\ufeff\u200b")
# What editors and keyboards put for a quote, in English, German, French, Polish, Chinese...
_DOUBLE_QUOTES = "\u201c\u201d\u201e\u201f\u00ab\u00bb\u2033\u300c\u300d\u301d\u301e\uff02"
_SINGLE_QUOTES = "\u2018\u2019\u201a\u201b\u2039\u203a\u2032\uff07"
_QUOTES = str.maketrans(dict.fromkeys(_DOUBLE_QUOTES, '"') | dict.fromkeys(_SINGLE_QUOTES, "'"))
_STRING_OR_CAPITALS = re.compile(r"""("(?:[^"\\\n]|\\.)*"?|'[^'\n]*')|[A-Z]+""")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)$")
_HINTS = (
    (r"\s*(bar\.)?ante\s*=(?!\s*\d+\s*(#|$))", f"The ante is {ANTE_RULE}."),
    (r"\s*[\w.]+\s*=\s*(gpio|io|d)\d+\s*(#|$)", "A pin is a bare number, such as 13."),
    (r"\s*[\w.]+\s*=\s*(yes|no|on|off)\s*(#|$)", "Write true or false."),
    (r"\s*[\w.]+\s*=\s*(?!true|false)[a-z]", 'A word needs quotes, as in build = "pips".'),
    (r"\s*[\w.]+\s*=\s*\d+\s*,\s", "A list needs square brackets, as in [1, 2, 3]."),
    (r"\s*[\w.]+\s*=\s*\d+(\s*(ma|a|ns)\b|[, ]\d)", "Write a number as plain digits, as in 1500."),
    (r"\s*[\w.]+\s*=\s*(`|[^\x00-\x7f])", 'Put text between straight quotes, as in "pips".'),
    (r"\s*[\w.]+\s*:", "Write = between a key and its value."),
    (r"\s*(;|//)", "A comment starts with #."),
)


def read_table(path: Path) -> dict[str, Any]:
    """Unquoted text is read in lower case, so `[Pins]` and `True` are understood."""
    name = printable(str(path))
    text = _text(path, name)
    try:
        table = tomllib.loads(_STRING_OR_CAPITALS.sub(lambda m: m[1] or m[0].lower(), text))
        repr(table)  # fails here, and not in a message, on what is too large to print
    except tomllib.TOMLDecodeError as error:
        raise Problem(f"{name}, {_explain(str(error), text)}") from error
    except (ValueError, RecursionError) as error:
        raise Problem(f"{name} holds a number or a list that is far too large") from error
    return table


def _text(path: Path, name: str) -> str:
    text = read_text(path, "a config file", _LARGEST_BYTES)
    if text.startswith("{\\rtf"):
        raise Problem(f"{name} is not a config file: it should be a page or two of plain text")
    return "\n".join(map(_straightened, re.split(r"\r+\n?|\n", text.translate(_SPACES))))


def _straightened(line: str) -> str:
    """Other quotes stand for straight ones, unless the line is good as it is, as in a name."""
    straight = line.translate(_QUOTES)
    if straight != line:
        with suppress(ValueError, RecursionError):
            tomllib.loads(line)
            return line
    return straight


def _explain(message: str, text: str) -> str:
    place = _PLACE.search(message)
    lines = text.split("\n")
    number = int(place[1]) if place and place[1] else len(text.rstrip().split("\n"))
    line = lines[number - 1]
    cause = quote(_PLACE.sub("", message))
    if cause.startswith(("Cannot overwrite", "Cannot declare")):
        cause = "This is given twice"
    hint = next((f" {hint}" for form, hint in _HINTS if re.match(form, line, re.IGNORECASE)), "")
    return f"line {number}: not valid TOML. {cause}.{hint}\n  {quote(line.strip())}"
