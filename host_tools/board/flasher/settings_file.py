"""Finds tower.toml, and notices a file that was meant to be it."""

import os
import re
from pathlib import Path

from host_tools.errors import Problem
from host_tools.game.records.text import printable

USUAL = Path("tower.toml")
NO_FILE = f"There is no {USUAL} here"

# As an editor or a browser renames it, or a finger misspells it. A tower2.toml is meant as it is.
_NEAR_MISS = re.compile(
    r"\s*tower( ?\(\d+\))?([., _-]+([toml]{3,5}|te?xt|rtf|docx?|odt)( ?\(\d+\))?)+\s*",
    re.IGNORECASE,
)


def find() -> Path | None:
    """The one in the current folder, if there is one."""
    if os.path.lexists(USUAL):
        return USUAL
    files = (path.name for path in Path().iterdir() if path.is_file())
    if near := sorted(printable(name) for name in files if _NEAR_MISS.fullmatch(name)):
        raise Problem(
            f"{NO_FILE}, but there is {' and '.join(near)}. Rename it to {USUAL}, name it with "
            "--config (with make: CONFIG=), or move it away. Windows and macOS may hide the "
            "end of a file's name."
        )
    return None
