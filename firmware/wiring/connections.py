"""Fits the outputs to the parts that the settings describe."""

from firmware.config.builds import BUILDS, WHITE_LED_MA, has_large_screen, idle_ma
from firmware.drivers import parts
from firmware.drivers.leds import Chain
from firmware.outputs.ring import Ring
from firmware.outputs.sprites import Sprites
from firmware.outputs.tower import Tower
from firmware.ui.scene import LAMPS
from firmware.wiring import pixel_maps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.config.builds import Config
    from firmware.displays import Display
    from firmware.outputs.presenter import Presenter

_ALL_CHANNELS_FULL = 3 * 255


def fit_lights(
    presenter: "Presenter", config: "Config", display: "Display", flashed: "Config"
) -> None:
    """Whatever was learned, the LEDs get no more current than the `flashed` settings allow."""
    pins, leds, panels = config["pins"], config["leds"], config["panels"]
    order, ring_order = leds["order"], leds["ring_order"] or leds["order"]
    starts = [led * len(order) for led in pixel_maps.first_leds(config, display)]
    end, ring_bytes = starts.pop(), leds["ring_size"] * len(ring_order)
    chained = leds["ring_chained"]
    chain = Chain(pins["dice"], bytearray(end + ring_bytes * chained), order, leds["timing"])
    chain.send()  # dark, before anything slow: after a reset the LEDs hold their last picture
    ring = None
    if ring_bytes:
        frame = memoryview(chain.frame)[end:] if chained else bytearray(ring_bytes)
        ring_chain = Chain(pins["dice" if chained else "ring"], frame, ring_order, leds["timing"])
        ring = Ring(ring_chain, pixel_maps.ring_map(leds))
        if not chained:
            ring_chain.send()
    sprites = Sprites(chain, display, pixel_maps.led_maps(display, panels))
    tower = Tower(chain, sprites, starts, panels["layout"] == "row")
    spare_ma = flashed["leds"]["budget_ma"] - max(idle_ma(config), idle_ma(flashed))
    allowance = max(0, spare_ma) * _ALL_CHANNELS_FULL // WHITE_LED_MA
    # A file may name the pin of a ring that its build lacks and never got, so nothing rests on it.
    own_ring = "ring" in BUILDS[config["build"]][1]
    presenter.lights.attach(tower, ring, allowance, own_ring and not chained)
    presenter.ring_counts = own_ring and leds["ring_size"] >= LAMPS


def fit_screen(presenter: "Presenter", config: "Config") -> None:
    if presenter.screen:
        presenter.screen.attach(parts.oled(config))
        presenter.small_screen = not has_large_screen(config)
        presenter.check_screen()
