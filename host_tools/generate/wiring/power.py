"""Power and LED data, as a ladder: 5 V on the left, ground on the right, a part on each rung."""

from typing import Any

from schemdraw import elements

from firmware.config.builds import display_of, idle_ma
from host_tools.board.config.power import runs_on_usb, supply_ma
from host_tools.generate.wiring import sheet as ink
from host_tools.generate.wiring.sheet import Sheet
from host_tools.generate.wiring.shifter import CHANNELS

_WIDTH = 22.0
_PLUS, _LEFT, _MIDDLE, _RIGHT, _MINUS = 2.0, 8.0, 11.5, 15.0, 20.0
_PANEL_PITCH = 2.3


def is_plugged_in(config: dict[str, Any]) -> bool:
    """Whether the supply feeds the board through its USB socket, so that it needs no link."""
    return bool(config["build"] == "matrix")


def draw(config: dict[str, Any]) -> Sheet:
    build, display = config["build"], display_of(config)
    usb, ring = runs_on_usb(config), config["leds"]["ring_size"]
    budget = config["leds"]["budget_ma"]
    if usb:
        advice = "USB is the only supply: add no other, and no large capacitor."
    elif display.margin:
        advice = "Thick lines are 20 AWG. Each rail is one five-way lever connector."
    else:
        advice = "Thick lines are 20 AWG. Give each panel its own pair of wires from the rails."
    notes = [
        f"About {idle_ma(config)} mA with every LED dark. The firmware's budget is {budget} mA.",
        advice,
        "A dot is a joint. Put each 330 Ω resistor at the LED end of its wire.",
    ]
    dice_top = -6.6 if usb else -11.0
    last_die = dice_top - (0 if usb or display.margin else 4 * _PANEL_PITCH)
    last = last_die - 3.4 * bool(ring)
    sheet = Sheet(f"{build}, sheet 1: power and LEDs", _WIDTH, 1.2 - last, notes)
    for x, colour, name in ((_PLUS, ink.RED, "5 V rail"), (_MINUS, ink.BLACK, "GND rail")):
        sheet.wire(colour, (x, -1), (x, last), thick=not usb)
        sheet.text((x, -0.4), name, colour=colour)

    if usb:
        _rung(sheet, -1, "ESP32 board, fed by USB", "5V", "GND")
    else:
        _supply(sheet, supply_ma(config) // 1000)
        (_plug if is_plugged_in(config) else _link)(sheet, -5.4)
    _rung(sheet, dice_top + 3.4, "level shifter (sheet 2)", "14", "7")
    _data_in(sheet, dice_top, "dice")
    if usb:
        name = f"string of {5 * display.leds} pixels"
        _leds(sheet, dice_top, name, ink.PALE_GREEN, thick=False)
    elif display.margin:
        _leds(sheet, dice_top, "32x8 matrix, DIN at the top", ink.PALE_GREEN, thick=True)
    else:
        _panels(sheet, dice_top)
    if ring:
        _data_in(sheet, last, "ring")
        _leds(sheet, last, f"seat ring, {ring} LEDs", ink.PALE_PURPLE, thick=not usb)
    return sheet


def _supply(sheet: Sheet, amps: int) -> None:
    _box(sheet, -1, f"jack, from 5 V {amps} A supply", "+", "-", ink.PALE_GREY)
    sheet.text((_LEFT - 0.2, -0.6), "centre", "right", ink.GREY, 10)
    sheet.text((_RIGHT + 0.2, -0.6), "sleeve", "left", ink.GREY, 10)
    sheet.wire(ink.RED, (_PLUS, -1), (3.8, -1), thick=True)
    sheet.part(elements.Fuse, (3.8, -1), (5.6, -1), ink.RED, f"{amps} A fuse")
    sheet.wire(ink.RED, (5.6, -1), (_LEFT, -1), thick=True)
    sheet.wire(ink.BLACK, (_RIGHT, -1), (_MINUS, -1), thick=True)

    y = -3.3
    sheet.wire(ink.RED, (_PLUS, y), (_MIDDLE - 0.6, y))
    sheet.part(elements.Capacitor2, (_MIDDLE - 0.6, y), (_MIDDLE + 0.6, y), ink.BLACK, "1000 µF")
    sheet.wire(ink.BLACK, (_MIDDLE + 0.6, y), (_MINUS, y))
    sheet.text((_MIDDLE - 0.6, y - 0.45), "+ long leg", "right", ink.RED)
    sheet.text((_MIDDLE + 0.6, y - 0.45), "- striped side", "left")
    _joints(sheet, y)


def _plug(sheet: Sheet, y: float) -> None:
    _rung(sheet, y, "USB plug, from stage 3", "red", "black")
    sheet.text(
        (_MIDDLE, y - 1.1),
        "It goes in the board's USB socket, in place of the computer's cable.",
        size=10,
    )


def _link(sheet: Sheet, y: float) -> None:
    _box(sheet, y, "ESP32 board (sheet 3)", "5V", "GND", ink.PALE_GREY)
    sheet.part(elements.Switch, (_PLUS, y), (_LEFT, y), ink.RED)
    sheet.text((5, y + 0.7), "the link")
    sheet.text((5, y - 0.5), "OPEN while USB is in", colour=ink.RED)
    sheet.wire(ink.BLACK, (_RIGHT, y), (_MINUS, y))
    _joints(sheet, y)


def _panels(sheet: Sheet, top: float) -> None:
    for die in range(5):
        y = top - die * _PANEL_PITCH
        name = f"panel for die {die + 1}{' (top)' if die == 0 else ''}"
        _leds(sheet, y, name, ink.PALE_GREEN, thick=True)
        if die < 4:
            sheet.text((_MIDDLE, y - 0.5), "DOUT", colour=ink.GREEN, size=10)
            sheet.wire(ink.GREEN, (_MIDDLE, y - 0.75), (_MIDDLE, y - _PANEL_PITCH + 0.75))


def _data_in(sheet: Sheet, y: float, chain: str) -> None:
    channel, level = CHANNELS[chain], y + 1.4
    sheet.tag((_LEFT - 0.6, level), -1, f"{chain}: shifter pin {channel.output}", channel.colour)
    sheet.part(elements.Resistor, (_LEFT - 0.6, level), (_MIDDLE, level), channel.colour, "330 Ω")
    sheet.wire(channel.colour, (_MIDDLE, level), (_MIDDLE, y + 0.75))


def _leds(sheet: Sheet, y: float, name: str, fill: str, *, thick: bool) -> None:
    _rung(sheet, y, name, "5V", "GND", fill, thick=thick)
    sheet.text((_MIDDLE, y + 0.5), "DIN", size=10)


def _rung(
    sheet: Sheet,
    y: float,
    name: str,
    plus: str,
    minus: str,
    fill: str = ink.PALE_GREY,
    *,
    thick: bool = False,
) -> None:
    _box(sheet, y, name, plus, minus, fill)
    sheet.wire(ink.RED, (_PLUS, y), (_LEFT, y), thick=thick)
    sheet.wire(ink.BLACK, (_RIGHT, y), (_MINUS, y), thick=thick)
    _joints(sheet, y)


def _box(sheet: Sheet, y: float, name: str, plus: str, minus: str, fill: str) -> None:
    sheet.box((_LEFT, y + 0.75), (_RIGHT, y - 0.75), fill)
    sheet.text((_MIDDLE, y), name)
    sheet.text((_LEFT + 0.15, y), plus, "left", ink.RED, 10)
    sheet.text((_RIGHT - 0.15, y), minus, "right", size=10)


def _joints(sheet: Sheet, y: float) -> None:
    sheet.disc((_PLUS, y), 0.15, ink.RED)
    sheet.disc((_MINUS, y), 0.15, ink.BLACK)
