"""Puts the tower together from its settings."""

from firmware.app import App
from firmware.boot import heap
from firmware.boot.health import FILE, TOO_MANY, Health
from firmware.config.builds import display_of, has_screen
from firmware.drivers import parts
from firmware.drivers.disk import Disk
from firmware.drivers.piezo import Piezo
from firmware.game.entropy import Pool
from firmware.game.table import Table
from firmware.input.keys import Keys
from firmware.outputs.lights import Lights
from firmware.outputs.presenter import Presenter
from firmware.outputs.screen import Screen
from firmware.outputs.sound import Sound
from firmware.storage import match_loader, settings_loader
from firmware.storage.saved_match import Save
from firmware.ui.font import SIGNS
from firmware.ui.prompts import Ui
from firmware.wiring import connections, learned

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.config.builds import Config


def _bar(config: "Config") -> "Config":
    """The owner's settings, with their texts in the font's own characters."""
    bar = dict(config["bar"])
    for key in ("name", "currency"):
        for sign, stand_in in SIGNS:
            bar[key] = bar[key].replace(sign, stand_in)
    return bar


def _health(disk: Disk) -> Health:
    """With this boot counted. A replay has failed only if the watchdog ended it, not the power."""
    health, hung = Health(disk), parts.restarted_by_watchdog()
    counts = (disk.read_part(FILE, 0, 2) + bytes(2))[:2]
    health.short_boots = 0 if hung else counts[0]
    health.unproven = min(health.short_boots + 1, 255)
    health.note_replays(counts[1] if hung else 0)
    if hung:
        health.log(b"The watchdog restarted the board.\n")
    return health


def _is_untested(disk: Disk) -> bool:
    """A self-test that heard no button is offered again, but not straight after its own restart."""
    if disk.size("tested") >= 0 or disk.unsaved or parts.restarted_by_software():
        return False
    return match_loader.find(disk) is None


def assemble(flashed: "Config", home: str) -> App:
    """`flashed` are the settings, and `home` is the folder of the stored files."""
    disk = Disk(home)
    stored = settings_loader.load(disk, flashed["bar"]["ante"])
    config = learned.settings(flashed, disk)
    presenter = Presenter(Lights(), Screen() if has_screen(config) else None)
    connections.fit_lights(presenter, config, display_of(config), flashed)
    connections.fit_screen(presenter, config)
    piezo = config["pins"]["piezo"]
    sound = Sound(None if piezo is None else Piezo(piezo))
    keys, pool, health = Keys(parts.buttons(config["pins"])), Pool(), _health(disk)
    table = Table(stored.settings, stored.roster, stored.unwritten, Save(disk), pool.roll)
    ui = Ui(table, keys, presenter, sound, _bar(config))
    ui.dimmed = health.short_boots >= TOO_MANY
    ui.apply_settings()
    ui.hand_back("boot.recovery.after_power_on", health)
    if _is_untested(disk):
        ui.hand_back("boot.self_test.offer", health, flashed, presenter)
    elif keys.down:
        ui.hand_back("boot.self_test.if_asked_for", health, flashed, presenter)
    app = App(ui, presenter, health, pool)
    heap.started(config["chip"])
    return app
