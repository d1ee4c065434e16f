"""What the tower remembers of its own troubles: short-lived boots, and crashes."""

from firmware import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.drivers.disk import Disk


FILE = "live/health"
TOO_MANY = 3
STEADY_MS = 20_000  # a boot that lasts this long was not a brownout


class Health:
    """A brownout looks like any power-on, so it can only be told by counting short boots.

    short_boots       those that came before this one
    unproven          the same with this one, until it is steady
    failed_replays    of the saved match, in a row. One counts as failed until it has ended.
    crashes           since power-on
    crashes_in_a_row  since the last move
    """

    short_boots = unproven = failed_replays = crashes = crashes_in_a_row = 0

    def __init__(self, disk: "Disk") -> None:
        self.disk = disk

    def note_replays(self, failed: int) -> None:
        self.failed_replays = failed
        self.disk.patch(FILE, 0, bytes((self.unproven, failed)))
        if not self.unproven:
            self.disk.close(FILE)  # it may never be written again

    def steady(self) -> None:
        self.unproven = 0
        self.note_replays(self.failed_replays)

    def log(self, report: bytes) -> None:
        if self.crashes_in_a_row <= TOO_MANY:  # an endless run of them must not wear the flash out
            self.disk.write("crash.txt", [("Version %s\n" % VERSION).encode(), report])
