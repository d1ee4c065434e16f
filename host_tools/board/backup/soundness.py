"""Whether a backup may go on a tower. What was damaged there travels, and the summary tells it."""

from firmware.storage import fields, formats
from firmware.storage.settings_loader import BOOK, Stored, unpack_tab
from host_tools.board.backup.contents import Backup, Refused, fault_of
from host_tools.game import book

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.config.builds import Config

_DEEPEST = 6  # twice the totals' nesting. Each level takes some of the chip's stack to write.


def taken(files: dict[str, bytes], bar: "Config") -> Backup:
    """A tower's own. If its entries do not add up, that is noted, so that its totals can return."""
    return Backup(files, bar, bool(book.bad_sums(files.get, Stored(files.get))))


def check(backup: Backup) -> None:
    """Raises Refused."""
    read = backup.files.get
    try:
        stored = _loaded(backup)
        sums = book.bad_sums(read, stored)
    except (ValueError, TypeError, AttributeError, RuntimeError):
        raise Refused("has a tab or settings that the tower could not load")  # noqa: B904
    is_rebuilt = fields.TAB_FILE in stored.faults and BOOK in stored.faults  # as best it can be
    if sums and not is_rebuilt and (book.excess(stored.roster) or not backup.miscounted):
        raise Refused(f"has books that do not add up. {sums[-1][:-1]}")


def _loaded(backup: Backup) -> Stored:
    """As the tower would read it, write its totals, and read those."""
    stored = Stored(backup.files.get)
    for name in stored.faults:
        formats.check(name not in backup.files or fault_of(name, backup.files.get))
    parts = [stored.settings, stored.roster] + ([stored.old] if stored.old else [])
    formats.check(_fits([part.__dict__ for part in parts], _DEEPEST + 1))
    unpack_tab(b"".join(fields.pack(formats.TAB, stored.roster)))
    return stored


def _fits(value: object, depth: int) -> bool:
    inside = list(value.values()) if isinstance(value, dict) else value
    if not isinstance(inside, (list, tuple)):
        return True
    return depth > 0 and all(_fits(each, depth - 1) for each in inside)
