"""The Python that the browser runs, compiled as it is for the chip, in one file."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from host_tools.board import compiler

_MOCKS = (
    "__init__",
    "board",
    "chip",
    "costs",
    "faults",
    "machine",
    "oled",
    "pictures",
    "cache",
    "screen_reader",
    "time",
)
_SIMULATOR = (
    "__init__",
    "backups",
    "device",
    "files",
    "fingers",
    "first_start",
    "in_browser",
    "outputs",
    "session",
)
_GAME = ("__init__", "book", "records/__init__", "records/stored", "records/write", "tab")
_BOARD = ("__init__", "backup/__init__", "backup/contents", "backup/soundness", "backup/summary")
PARTS = (
    *compiler.DEVICE,
    "host_tools/__init__.py",
    *(f"host_tools/board/{name}.py" for name in _BOARD),
    *(f"host_tools/game/{name}.py" for name in _GAME),
    *(f"host_tools/mock/{name}.py" for name in _MOCKS),
    *(f"host_tools/simulator/{name}.py" for name in _SIMULATOR),
)


def packed() -> bytes:
    """A line of JSON that lists each file's name and size, and then the files."""
    with TemporaryDirectory(prefix="refusal-tower-") as scratch:
        folder = Path(scratch)
        compiler.compile_into(folder, PARTS)
        paths = sorted(path for path in folder.rglob("*") if path.is_file())
        files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([index.encode(), b"\n", *files.values()])
