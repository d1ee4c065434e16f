"""The losses that nobody has answered, as lines of text. The tower tells of each at power-on."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.disk import Disk

FILE = "lost.txt"
OLD_LOGS = "log.old", "log.txt"  # earlier versions wrote these, and they are still shown


def printable(line: bytes) -> str:
    """Whatever a file of text holds, this can be drawn."""
    return bytes(code for code in line if 32 <= code < 127).decode()


def untold(data: "bytes | None") -> list[str]:
    return [printable(line) for line in (data or b"")[:400].split(b"\n") if line]


def note(disk: "Disk", lines: list[str]) -> None:
    if lines:
        earlier = untold(disk.read(FILE))
        earlier += [line for line in lines if line not in earlier]
        disk.write(FILE, [(line + "\n").encode() for line in earlier])
