"""What the simulator writes on a board's flash before it is switched on."""

from engine.bots import LEVELS
from firmware.boot.health import Health
from firmware.drivers.disk import Disk
from firmware.storage import fields, settings_loader
from host_tools.board.backup.summary import match_in_progress
from host_tools.mock.board import Board


def set_table(board: Board, bots: "str | None") -> bool:
    """Seat bots of this level. False if a match is in progress, and the table is left alone."""
    disk = Disk(board.home)
    if match_in_progress(disk.read, settings_loader.Stored(disk.read)):
        return False
    stored = settings_loader.load(disk, board.told["bar"]["ante"])
    settings = stored.settings
    if bots:
        settings.bots, settings.real_dice = [0] + [LEVELS.index(bots) + 1] * 7, False
    fields.store(disk, settings, stored.roster, stored.unwritten)
    disk.close(*disk.open_files)
    return True


def forget_short_boots(board: Board) -> None:
    """Or three quick reloads would look like a failing power supply, and dim the tower."""
    Health(Disk(board.home)).steady()
