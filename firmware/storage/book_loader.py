"""Brings the totals up to date from the book, or rebuilds them from its latest volume."""

import json

from firmware.game.entries import apply
from firmware.storage import volumes
from firmware.storage.fields import VOLUMES, book_file
from firmware.storage.formats import check

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from firmware.game.roster import Roster

    ReadPart = Callable[[str, int, int], bytes]


def _forwards(read_part: "ReadPart", name: str, at: int = 0) -> "Iterator[bytes]":
    """Each whole line, with its end."""
    rest = b""
    while piece := read_part(name, at, volumes.PIECE):
        at += len(piece)
        *lines, rest = (rest[-volumes.LONGEST :] + piece).split(b"\n")
        for line in lines:
            yield line + b"\n"


def begin(read_part: "ReadPart", volume: int, roster: "Roster") -> bool:
    """Put the totals as they are before the first entry of this volume's file, if it is later."""
    for line in _forwards(read_part, book_file(volume)):
        try:
            head = json.loads(volumes.unsealed(line))
            check(isinstance(head, list) and len(head) == 6 and head[0] > roster.volume)
        except (ValueError, TypeError):
            break
        roster.volume, roster.entries, roster.settled, roster.season = head[:4]
        roster.faces, roster.adopted = head[4:]
        roster.accounts, roster.opened, roster.length = {}, roster.entries, len(line)
        return True
    return False


def catch_up(read_part: "ReadPart", roster: "Roster", seats: list[str]) -> bool:
    """Add the entries that the totals lack, which is all of them if they are blank.

    Returns False if the book is damaged.
    """
    for volume in [roster.volume + 1] if roster.volume else range(VOLUMES + 1):
        begin(read_part, volume, roster)
    name = book_file(roster.volume)
    sound = not roster.length or read_part(name, roster.length - 1, 1) == b"\n"
    for line in _forwards(read_part, name, roster.length) if sound and roster.volume else ():
        roster.length += len(line)
        try:
            apply(volumes.unpack(line), roster, seats)
        except ValueError:
            sound = False
    return sound
