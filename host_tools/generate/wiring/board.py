"""The development board, with its pins where they really are and one straight wire from each."""

from typing import Any

from schemdraw import elements

from firmware.config.builds import has_screen
from host_tools.board.config.pins import Use, uses
from host_tools.board.config.power import runs_on_usb
from host_tools.generate.wiring import sheet as ink
from host_tools.generate.wiring import shifter
from host_tools.generate.wiring.power import is_plugged_in
from host_tools.generate.wiring.sheet import Point, Sheet

# The left and right headers, from the antenna down, as in Espressif's user guides.
# The Super Mini has no guide: its order is the one that its users publish.
HEADERS = {
    "esp32": (
        "3V3 EN VP VN 34 35 32 33 25 26 27 14 12 GND 13 D2 D3 CMD 5V",
        "GND 23 22 TX RX 21 GND 19 18 5 17 16 4 0 2 15 D1 D0 CLK",
    ),
    "esp32s3": (
        "3V3 3V3 RST 4 5 6 7 15 16 17 18 8 3 46 9 10 11 12 13 14 5V GND",
        "GND TX RX 1 2 42 41 40 39 38 37 36 35 0 45 48 47 21 20 19 GND GND",
    ),
    "esp32c3": ("0 1 2 3 4 3V3 GND 5V", "21 20 10 9 8 7 6 5"),
}
# Suggested; the firmware has none by default, and a C3 has none to spare.
DROP_PINS = {"esp32": 17, "esp32s3": 11}

_BOARDS = {
    "esp32": "ESP32-DevKitC",
    "esp32s3": "ESP32-S3-DevKitC-1",
    "esp32c3": "ESP32-C3 Super Mini",
}
_SCREEN_AT = {"esp32": (15.8, -14.8), "esp32s3": (15.8, -3), "esp32c3": (7.6, -11.6)}
CAPS = {"ROLL": ink.WHITE, "CALL": ink.GREEN, "PASS": ink.RED, "PEEK": ink.BLUE}
_PITCH, _WIDTH, _MIDDLE, _HALF = 0.95, 22.0, 11.0, 2.3


def draw(config: dict[str, Any]) -> Sheet:
    chip = config["chip"]
    left, right = (header.split() for header in HEADERS[chip])
    pitch = _PITCH if len(left) > 8 else 1.2
    bottom = -pitch * (len(left) + 1)
    lowest = min(bottom, _SCREEN_AT[chip][1] - 3.7) if has_screen(config) else bottom
    notes = [
        "Seen from above, with USB at the bottom. Boards vary: go by the names printed on yours.",
        "Every GND tag is a wire to the GND rail. A button may go either way round.",
    ]
    if config["leds"]["ring_size"] and config["leds"]["ring_chained"]:
        notes.append(
            "The ring has no pin: wire its DIN to the last die's DOUT, not to the shifter."
        )
    sheet = Sheet(f"{config['build']}, sheet 3: the {_BOARDS[chip]}", _WIDTH, 0.7 - lowest, notes)
    sheet.box((_MIDDLE - _HALF, 0), (_MIDDLE + _HALF, bottom), ink.PALE_GREY)
    sheet.box((_MIDDLE - 0.95, -0.2), (_MIDDLE + 0.95, -1.3), ink.WHITE)
    sheet.text((_MIDDLE, -0.75), "antenna", colour=ink.GREY)
    sheet.box((_MIDDLE - 0.7, bottom + 0.7), (_MIDDLE + 0.7, bottom - 0.3), ink.WHITE)
    sheet.text((_MIDDLE, bottom + 0.2), "USB")

    jobs = {str(use.pin): use for use in uses(config)}
    leads = _plain_leads(config)
    for side, header in ((-1, left), (1, right)):
        for row, name in enumerate(header, 1):
            x, y = _MIDDLE + side * _HALF, -pitch * row
            used = name in jobs or name in leads
            if name in jobs:
                _job(sheet, (x, y), side, jobs[name])
            elif name in leads:
                _lead(sheet, (x, y), side, *leads.pop(name))
            sheet.disc((x, y), 0.13, ink.BLACK if used else ink.WHITE, ink.BLACK)
            align: ink.Align = "left" if side < 0 else "right"
            sheet.text((x - side * 0.3, y), name, align, ink.BLACK if used else ink.GREY)
    if has_screen(config):
        _screen(sheet, config["pins"], _SCREEN_AT[chip])
    return sheet


def _plain_leads(config: dict[str, Any]) -> dict[str, tuple[str, str]]:
    leads = {
        "GND": ("GND rail (sheet 1)", ink.BLACK),
        "5V": (f"{'5 V rail' if runs_on_usb(config) else 'the link'} (sheet 1)", ink.RED),
    }
    if is_plugged_in(config):
        leads["5V"] = ("NO WIRE: power is by USB", ink.GREY)
    if config["chip"] in DROP_PINS:
        leads[str(DROP_PINS[config["chip"]])] = ("second ROLL (optional)", ink.GREY)
    if has_screen(config):
        leads["3V3"] = ("screen VCC", ink.ORANGE)
    return leads


def _lead(sheet: Sheet, at: Point, side: int, words: str, colour: str) -> None:
    end = (at[0] + side * 1.5, at[1])
    if words.startswith("NO WIRE"):
        sheet.text((at[0] + side * 0.4, at[1]), words, "right" if side < 0 else "left", ink.RED)
    else:
        sheet.wire(colour, at, end)
        sheet.tag(end, side, words, colour)


def _job(sheet: Sheet, at: Point, side: int, use: Use) -> None:
    def out(distance: float) -> Point:
        return at[0] + side * distance, at[1]

    align: ink.Align = "right" if side < 0 else "left"
    if use.is_button:
        cap = CAPS.get(use.label, ink.GREY)
        sheet.wire(ink.BLUE, at, out(1.5))
        sheet.part(elements.Button, min(out(1.5), out(3)), max(out(1.5), out(3)), ink.BLACK)
        sheet.wire(ink.BLACK, out(3), out(3.5))
        sheet.tag(out(3.5), side, "GND", ink.BLACK)
        sheet.disc(out(5.2), 0.25, cap, ink.BLACK)
        sheet.text(out(5.65), use.label, align)
    elif use.label == "piezo":
        sheet.part(elements.Resistor, at, out(2.6), ink.BROWN)
        sheet.text((out(1.3)[0], at[1] - 0.55), "220 Ω")
        sheet.box((out(2.6)[0], at[1] + 0.3), (out(4.4)[0], at[1] - 0.3), ink.PALE_GREY)
        sheet.text(out(3.5), "piezo")
        sheet.wire(ink.BLACK, out(4.4), out(5))
        sheet.tag(out(5), side, "GND", ink.BLACK)
    elif use.label in shifter.CHANNELS:
        channel = shifter.CHANNELS[use.label]
        _lead(
            sheet, at, side, f"{use.label}: shifter pin {channel.input} (sheet 2)", channel.colour
        )
    else:
        colour = ink.TEAL if use.label == "sda" else ink.YELLOW
        _lead(sheet, at, side, f"screen {use.label.upper()}", colour)


def _screen(sheet: Sheet, pins: dict[str, Any], at: Point) -> None:
    x, y = at
    sheet.box((x + 3, y), (x + 6, y - 3.7), ink.PALE_GREY)
    sheet.text((x + 4.5, y - 0.45), "screen")
    legs = (
        ("GND", "GND", ink.BLACK),
        ("VCC", "pin 3V3", ink.ORANGE),
        ("SCL", f"pin {pins['scl']}", ink.YELLOW),
        ("SDA", f"pin {pins['sda']}", ink.TEAL),
    )
    for row, (name, words, colour) in enumerate(legs):
        level = y - 1.1 - 0.7 * row
        sheet.text((x + 3.2, level), name, "left")
        sheet.wire(colour, (x + 3, level), (x + 2.4, level))
        sheet.tag((x + 2.4, level), -1, words, colour)
