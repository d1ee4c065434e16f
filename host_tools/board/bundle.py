"""The files that make a board a tower."""

import json
import re
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from firmware import VERSION
from host_tools.board import archive, compiler
from host_tools.board.link.files import digest

MAIN = "/main.py"
CONFIG = "/tower.json"
ARCHIVE = "/tower.bin"
MOUNTER = "/archive.mpy"
DATA = "/data"
STAGING = "/tower.new"
STAGED_CONFIG = STAGING + CONFIG
SCRATCH = "/tower.bench"  # stands for DATA in `live`, `dev` and `doctor --bench`
FOLDERS = ("/engine", "/firmware")  # where the first release kept its code, a file a module
ROOTS = (*FOLDERS, ARCHIVE, MOUNTER, CONFIG, MAIN)  # all that an update may replace or remove
MOUNT = f"import archive; archive.mount({ARCHIVE!r})"  # after which the firmware can be imported

CANNOT_START = "Refusal Tower cannot start: "
_MARK = "# Refusal Tower "
UNFINISHED = "(an update was cut short)"  # the placeholder's release
CHANGING_OVER = f"{_MARK}(a restore is being finished)"  # how a changeover's main.py starts
PLACEHOLDER = (
    f"{_MARK}{UNFINISHED}\n"
    f'print("{CANNOT_START}an update was cut short. Run refusal-tower flash again.")\n'
).encode()
_MAIN = """\
{mark}{version} {stamp}
import sys

path = sys.path[:]
try:
    {mount}
    from firmware.boot.main import main
except Exception as error:
    print("{cannot_start}its files are missing or damaged (%r). Flash it again." % error)
else:
    main("{stamp}")
sys.path.extend(path)
"""


class Bundle(NamedTuple):
    stamp: str
    files: dict[str, bytes]  # by path on the board


def compiled() -> dict[str, bytes]:
    """The archive of the device's code and data, and its mounter, by path on the board."""
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        compiler.compile_into(Path(folder))
        paths = (path for path in Path(folder).rglob("*") if path.is_file())
        code = {f"/{path.relative_to(folder).as_posix()}": path.read_bytes() for path in paths}
    return {MOUNTER: code.pop("/firmware/drivers/archive.mpy"), ARCHIVE: archive.pack(code)}


def build(code: dict[str, bytes], config: dict[str, Any]) -> Bundle:
    """Add the settings, and a main.py that carries a short hash of all the rest."""
    files = {**code, CONFIG: json.dumps(config, sort_keys=True).encode()}
    stamp = stamp_of(files)
    main = _MAIN.format(
        mark=_MARK, version=VERSION, stamp=stamp, mount=MOUNT, cannot_start=CANNOT_START
    )
    return Bundle(stamp, {**files, MAIN: main.encode()})


def stamp_of(files: dict[str, bytes]) -> str:
    rest = sorted(item for item in files.items() if item[0] != MAIN)
    return digest(repr(rest).encode())[:8]


def release_in(main: str) -> str | None:
    """The version and stamp in the text of a main.py, or None if it is not the tower's."""
    found = re.match(re.escape(_MARK) + r"(.*)", main)
    return found[1].strip() if found else None
