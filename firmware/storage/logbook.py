"""The log of payments and of what a table might dispute, as plain text.

An entry is a line, and any that follow it with a space in front. The log is never in memory whole.
"""

from firmware import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from firmware.drivers.disk import Disk

FILES = "log.old", "log.txt"  # a full second file takes the place of the first
LOSSES_FILE = "lost.txt"
ENTRIES = 200  # in a full file
AT_A_TIME = 6  # lines, for the tower's screen
_LONGEST = const(200)  # bytes of a line


def _lines(disk: "Disk", *names: str) -> "Iterator[bytes]":
    for name in names:
        try:
            with open(disk.folder + name, "rb") as file:
                while line := file.readline(_LONGEST):
                    yield line
        except OSError:
            pass  # there is none yet


def printable(line: bytes) -> str:
    """Whatever a file of text holds, this can be drawn."""
    return bytes(code for code in line if 32 <= code < 127).decode()


def latest(disk: "Disk", skip: int) -> list[str]:
    """A few lines, oldest first, that end so many before the log's end."""
    end = sum(1 for _ in _lines(disk, *FILES)) - skip
    lines = enumerate(_lines(disk, *FILES))
    return [printable(line) for at, line in lines if end - AT_A_TIME <= at < end]


def add(disk: "Disk", line: str, more: "tuple[str, ...]") -> None:
    if sum(old[:1] != b" " for old in _lines(disk, FILES[1])) >= ENTRIES:
        disk.rename(FILES[1], FILES[0])
    for text in [line] + [" " + text for text in more]:
        disk.patch(FILES[1], -1, text.encode() + b"\n")
    disk.close(FILES[1])


def losses_in(data: "bytes | None") -> list[str]:
    """From LOSSES_FILE. The tower tells of each at power-on, until someone answers."""
    return [printable(line) for line in (data or b"")[:400].split(b"\n") if line]


def note_losses(disk: "Disk", lines: list[str]) -> None:
    if lines:
        untold = losses_in(disk.read(LOSSES_FILE))
        untold += [line for line in lines if line not in untold]
        disk.write(LOSSES_FILE, [(line + "\n").encode() for line in untold])
