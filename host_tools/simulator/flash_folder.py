"""The folder that stands for the board's flash while the simulator runs."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO

from host_tools.errors import Problem

MARK = ".refusal-tower"


@contextmanager
def flash_folder(folder: Path | None) -> Iterator[Path]:
    """The folder, made if need be and kept from other simulators; or else a temporary one."""
    with ExitStack() as stack:
        if folder is None:
            yield Path(stack.enter_context(TemporaryDirectory(prefix="refusal-tower-")))
            return
        try:
            _make(folder)
            mark = stack.enter_context((folder / MARK).open("wb"))
        except OSError as error:
            raise Problem(
                f"Cannot keep the board's files in {folder}: {error.strerror}."
            ) from error
        if not _lock(mark):
            raise Problem(
                f"Another simulator is using {folder}. Stop it, name another folder with --flash, "
                "or give --throwaway."
            )
        yield folder


def _make(folder: Path) -> None:
    """The firmware replaces files called `settings` and `tab`, so it gets no one else's."""
    if not folder.exists():
        folder.mkdir(parents=True)
    names = {path.name for path in folder.iterdir()}
    if names and not names & {MARK, "tested"}:
        raise Problem(f"{folder} holds files that are not a tower's. Name a new or empty folder.")


def _lock(file: IO[bytes]) -> bool:
    """The system lets go of it when the process ends, however that happens."""
    try:
        if sys.platform == "win32":
            import msvcrt  # noqa: PLC0415

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl  # noqa: PLC0415

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True
