"""The font and the longer texts. They stay in files, where they cost no memory."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FOLDER = __file__[: __file__.rfind("__init__")]


def lines(name: str) -> "Iterator[bytes]":
    with open(_FOLDER + name, "rb") as file:
        while line := file.readline():
            yield line


def entry(key: str) -> bytes:
    """The line of `help.txt` that starts with `key: `. Those that a move needs come first."""
    start = key.encode() + b": "
    for line in lines("help.txt"):
        if line.startswith(start):
            return line[len(start) :].strip()
    raise KeyError(key)


def text(key: str) -> str:
    return entry(key).decode()


def texts(keys: list[str]) -> list[str]:
    """Several at the cost of one reading of the file."""
    found, wanted = keys[:], [key.encode() for key in keys]
    for line in lines("help.txt"):
        key, _, told = line.partition(b": ")
        if key in wanted:
            found[wanted.index(key)] = told.strip().decode()
    return found
