"""A user's file as text, whichever editor saved it."""

from pathlib import Path

from charset_normalizer import from_bytes

from host_tools.errors import Problem
from host_tools.game.records.text import printable


def read_text(path: Path, what: str, largest_bytes: int) -> str:
    """Without its byte-order mark. `what` the file should be is for a message: "a config file"."""
    name = printable(str(path))
    try:
        with path.open("rb") as file:
            data = file.read(largest_bytes + 1)
    except OSError as error:
        raise Problem(f"cannot read {name}: {error.strerror}") from error
    if len(data) > largest_bytes:
        raise Problem(f"{name} is not {what}: it has over {largest_bytes:,} bytes")
    # With no sample to judge for "mess", the first encoding that fits wins. Judged, a short file
    # with one accent is refused, or its UTF-8 is taken for cp1252.
    found = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    if found is None or "\0" in str(found):
        raise Problem(f"{name} is not {what}, or is damaged: it should be plain text, in UTF-8")
    return str(found)
