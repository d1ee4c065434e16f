"""Runs the self-test in place of the game, and then restarts.

MicroPython never frees a name, and its table has no room for those of both.
"""

from firmware import const
from firmware.drivers.clock import restart
from firmware.flows.selftest.checks import self_test
from firmware.input.keys import CALL, PEEK
from firmware.ui import theme, widgets
from firmware.ui.scene import dice, sign
from firmware.wiring.trial import Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from firmware.boot.health import Health
    from firmware.config.builds import Config
    from firmware.input.keys import Keys
    from firmware.outputs.presenter import Presenter
    from firmware.ui.prompts import Flow, Ui

_STUCK_MS = const(5000)
_OFFER_MS = const(10_000)


def _is_request(held: int) -> bool:
    """CALL asks for the self-test. So do any two buttons, as CALL may be on the wrong pin."""
    return bool(held >> CALL - 1 & 1 or held & held - 1)


def _let_go(keys: "Keys", held: int) -> "Generator[None, None, bool]":
    """Whether a request is let go in time. Buttons that are not are stuck, and ask for nothing."""
    while keys.prompt_ms < _STUCK_MS:
        if _is_request(held & ~(keys.down | keys.stuck)):
            return True
        yield
    return False


def _all_up(keys: "Keys") -> "Generator[None, None, None]":
    """The press that ends the test must not be taken for one that is held at power-on."""
    while keys.down:
        yield


def _restart(ui: "Ui", health: "Health") -> "Flow":
    yield from ui.work(_all_up(ui.keys), 0)
    health.steady()
    ui.sound.hush()
    restart()


def run(ui: "Ui", health: "Health", flashed: "Config", presenter: "Presenter") -> "Flow":
    wiring = Wiring(flashed, presenter, health.disk)
    yield from self_test(ui, wiring)
    if wiring.heard:  # or the buttons may be still to be wired
        health.disk.write("tested", [])
    if wiring.saved:  # or a restart would lose it
        yield from _restart(ui, health)


def offer(ui: "Ui", health: "Health", flashed: "Config", presenter: "Presenter") -> "Flow":
    """A new tower may have no buttons yet, so the test begins only when one is pressed."""
    pages = [dice((1, 2, 3, 4, 5), 0, 0, 2000)] + sign("PRESS ANY KEY", theme.GOLD)
    shown = widgets.banner(pages, "Press any button for the", "Self-test", "Or wait for the game")
    ui.begin("test offered", 0, theme.YOUR_TURN)
    while (left := _OFFER_MS - ui.keys.prompt_ms) > 0:
        if (yield from ui.ask(shown, left)) <= PEEK:
            yield from run(ui, health, flashed, presenter)
            return
    yield from _restart(ui, health)


def if_asked_for(ui: "Ui", health: "Health", flashed: "Config", presenter: "Presenter") -> "Flow":
    held = ui.keys.down & 0x1FF
    if _is_request(held):
        ui.begin("let go")
        ui.show(widgets.banner(sign("LET GO", theme.BLUE), "For the self-test", "Let go"))
        if (yield from ui.work(_let_go(ui.keys, held), 0)):
            yield from run(ui, health, flashed, presenter)
