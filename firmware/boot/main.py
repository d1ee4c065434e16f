"""From power-on to the loop. The board's `main.py` calls `main`."""

from firmware import VERSION, memory
from firmware.drivers.clock import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from firmware.app import App
    from firmware.config.builds import Config

running: "list[App | None]" = [None]  # to look into from the console, after Ctrl-C


def main(
    stamp: str,
    config: "Config | None" = None,
    home: str = "/data",
    watchdog: "Callable[[], Any] | None" = Watchdog,
) -> None:
    """Run the tower until Ctrl-C. The flasher reads the lines that this prints."""
    name = "Refusal Tower %s %s" % (VERSION, stamp)
    dog = None
    try:
        app = running[0] = memory.load("boot.startup.start")(config, home)
        if not app:
            print(name, "safe mode")
            return
        dog = watchdog() if watchdog else None
        print(name, "ready")
        app.run(dog.feed if dog else lambda: True)
    except KeyboardInterrupt:
        if running[0]:
            running[0].health.steady()  # a computer ended this start, not a failing supply
    except Exception as error:
        print("Refusal Tower cannot start: %s: %s" % (type(error).__name__, error))
    finally:
        if dog:
            dog.relax()  # or it would bite in the middle of a copy, or of the next start
