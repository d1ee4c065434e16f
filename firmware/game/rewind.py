"""Takes a match back by one move. No hidden die comes out."""

from firmware.storage import playback

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.game.table import Table


def rewind(table: "Table") -> "Generator[None, None, None]":
    """Drop the last move, which is one byte. Returns the job of rebuilding the match."""
    save = table.save
    save.recent, save.may_take_back = save.recent[:-1], False
    save.write()
    return playback.rebuild(save)
