"""Adds entries to the book."""

from firmware.game.entries import SEASON, Entry, apply
from firmware.storage import fields, formats, volumes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from firmware.game.table import Table


def add(table: "Table", entries: "Sequence[Entry]") -> None:
    """They are on the flash when this returns, all or none. `store_totals` should follow."""
    roster = table.roster
    for entry in entries:
        if entry.kind == SEASON:  # `pull` can still fetch the last one
            table.save.disk.write(fields.SEASON_FILE, fields.pack(formats.TAB, roster))
        entry.number = roster.entries + 1
        entry.match = entry.match or max(table.save.number, roster.settled)
        apply(entry, roster, table.settings.seats)
        table.unwritten.append(volumes.pack(entry))
    fields.write_book(table.save.disk, roster, table.unwritten)


def store_totals(table: "Table") -> None:
    """This is the slow part. If the power fails first, the next start adds the entries again."""
    roster = table.roster
    if roster.entries - roster.opened >= volumes.ENTRIES and not table.unwritten:
        table.unwritten += volumes.opening(roster)
    table.store()
