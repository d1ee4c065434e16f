"""The starter on a half-size breadboard, hole by hole: a Super Mini, the shifter and the piezo."""

from typing import Any, NamedTuple

from host_tools.board.config.pins import uses
from host_tools.generate.wiring import sheet as ink
from host_tools.generate.wiring import shifter
from host_tools.generate.wiring.board import HEADERS
from host_tools.generate.wiring.sheet import Point, Sheet

Hole = tuple[str, int]  # a column and a row

# Across the breadboard, in tenths of an inch. The strips run down both edges.
COLUMNS = {"left +": -3.5, "left -": -2.5, "right +": 13.5, "right -": 14.5}
COLUMNS |= dict(zip("abcdefghij", (0, 1, 2, 3, 4, 7, 8, 9, 10, 11), strict=True))
ROWS = 30
# The stages of wiring.md that add to the breadboard, and what each adds.
MATRIX, BUTTONS, SCREEN = 2, 3, 4
STAGES = {MATRIX: "the matrix", BUTTONS: "the buttons", SCREEN: "the screen and sound"}

_BOARD_ROW, _SHIFTER_ROW, _CROSSING_ROW, _PIEZO_ROWS = 23, 5, 21.5, (18, 15)
_BUTTONS_ROW = 12  # of the first button's GND wire
_PITCH, _WIDTH = 0.6, 24.0
_SCREEN = {"sda": ("screen SDA", ink.TEAL), "scl": ("screen SCL", ink.YELLOW)}
_HOLE, _BODY, _TAN = "#c4c8cf", "#2b2f38", "#ecd9b0"


class Layout(NamedTuple):
    board: dict[str, Hole]  # by the name printed beside the pin
    shifter: dict[int, Hole]  # by the number of the leg
    jumpers: list[tuple[Hole, Hole, str]]  # with its colour
    parts: dict[str, tuple[Hole, Hole]]
    leads: dict[str, tuple[Hole, str]]  # wires that leave the breadboard, by where they go


def lay_out(config: dict[str, Any], stage: int = SCREEN) -> Layout:
    board = {
        name: (column, row)
        for column, header in zip("dh", HEADERS[config["chip"]], strict=True)
        for row, name in enumerate(header.split(), _BOARD_ROW)
    }
    legs = {leg: ("e", _SHIFTER_ROW + leg - 1) for leg in range(1, 8)}
    legs |= {leg: ("f", _SHIFTER_ROW + 14 - leg) for leg in range(8, 15)}
    channel = shifter.CHANNELS["dice"]
    pin = {use.label: board[str(use.pin)] for use in uses(config)}
    data_in, (piezo_in, piezo_out) = legs[channel.input], _PIEZO_ROWS

    grounded = [
        legs[leg]
        for leg, name in enumerate(shifter.LEGS.split(), 1)
        if leg != channel.input and name != "VCC" and not name.endswith("Y")
    ]
    jumpers = [
        (("left -", 2), ("right -", 2), ink.BLACK),
        (_outer(legs[14]), ("right +", legs[14][1]), ink.RED),
        (_inner(pin["dice"]), _inner(data_in), channel.colour),
    ]
    parts = {
        "100 nF": (("h", legs[14][1]), ("h", legs[13][1])),
        "10 kΩ": (_outer(data_in), _blue(data_in)),
    }
    leads = {
        "GND rail (sheet 1)": (("right -", 1), ink.BLACK),
        "5 V rail (sheet 1)": (("right +", 3), ink.RED),
        "to 330 Ω at the matrix": (_outer(legs[channel.output]), channel.colour),
    }
    if stage >= BUTTONS:
        buttons = [use.label for use in uses(config) if use.is_button]
        for row, name in enumerate(buttons, _BUTTONS_ROW):
            leads[name] = _outer(pin[name]), ink.BLUE
            leads[f"{name} GND"] = ("left -", row), ink.BLACK
    if stage >= SCREEN:
        leads["screen GND"] = ("left -", _BOARD_ROW - 1), ink.BLACK
        leads["screen VCC"] = _outer(board["3V3"]), ink.ORANGE
        leads |= {words: (_outer(pin[name]), colour) for name, (words, colour) in _SCREEN.items()}
        parts["220 Ω"] = _outer(pin["piezo"]), ("j", piezo_in)
        parts["piezo"] = ("g", piezo_in), ("g", piezo_out)
        grounded.append(("g", piezo_out))
    jumpers += [(_outer(hole), _blue(hole), ink.BLACK) for hole in (*grounded, board["GND"])]
    return Layout(board, legs, jumpers, parts, leads)


def _is_left(hole: Hole) -> bool:
    return COLUMNS[hole[0]] <= COLUMNS["e"]


def _outer(hole: Hole) -> Hole:
    return "a" if _is_left(hole) else "j", hole[1]


def _inner(hole: Hole) -> Hole:
    return "c" if _is_left(hole) else "i", hole[1]


def _blue(hole: Hole) -> Hole:
    return "left -" if _is_left(hole) else "right -", hole[1]


def draw(config: dict[str, Any], stage: int) -> Sheet:
    notes = [
        "A wire joins only at its dots. Five holes in a row are joined, and so is a whole strip.",
        "Both blue strips are GND, and the red one on the right is 5 V. Use any hole in a strip.",
        "Boards vary: go by the names and colours printed on yours.",
    ]
    layout = lay_out(config, stage)
    title = f"The breadboard at stage {stage}: {STAGES[stage]}"
    sheet = Sheet(title, _WIDTH, _PITCH * (ROWS + 3), notes)
    _breadboard(sheet)
    _board(sheet, layout.board)
    _shifter(sheet, layout.shifter)
    for start, end, colour in layout.jumpers:
        corners = [(hole[0], _CROSSING_ROW) for hole in (start, end) if start[1] != end[1]]
        sheet.wire(colour, *(_at(*place) for place in (start, *corners, end)), thick=True)
        _plugs(sheet, colour, start, end)
    for words, (hole, colour) in layout.leads.items():
        side = -1 if _is_left(hole) else 1
        edge = _WIDTH / 2 + side * 11 * _PITCH, _at(*hole)[1]
        sheet.wire(colour, _at(*hole), edge, thick=True)
        sheet.tag(edge, side, words, colour)
        _plugs(sheet, colour, hole)
    for name, legs in layout.parts.items():
        _part(sheet, name, *legs)
    sheet.text(_at("left +", layout.board["5V"][1], -2.7), "5V: NO WIRE", "right", ink.RED)
    return sheet


def _at(column: str, row: float, aside: float = 0) -> Point:
    return _WIDTH / 2 + (COLUMNS[column] + aside - 5.5) * _PITCH, -(row + 0.5) * _PITCH


def _plugs(sheet: Sheet, colour: str, *holes: Hole) -> None:
    for hole in holes:
        sheet.disc(_at(*hole), 0.16, colour)


def _breadboard(sheet: Sheet) -> None:
    sheet.box(_at("left +", -0.7, -1.4), _at("right -", ROWS + 1, 1.4), ink.WHITE, ink.GREY, 0)
    sheet.box(_at("e", -0.7, 1.1), _at("f", ROWS + 1, -1.1), ink.PALE_GREY, ink.PALE_GREY, 0)
    for column in COLUMNS:
        sheet.text(_at(column, 0), column[-1], colour=ink.GREY)
        if column[-1] in "+-":
            aside, colour = (-0.6, ink.RED) if column[-1] == "+" else (0.6, ink.BLUE)
            sheet.box(_at(column, 0.5, aside), _at(column, ROWS + 0.5, aside), colour, colour, 0)
        for row in range(1, ROWS + 1):
            sheet.disc(_at(column, row), 0.07, _HOLE, layer=0)
    for row in range(1, ROWS + 1):
        sheet.text(_at("a", row, 0.58), str(row), colour=ink.GREY, size=8)


def _board(sheet: Sheet, pins: dict[str, Hole]) -> None:
    sheet.box(_at("d", _BOARD_ROW - 1, -0.5), _at("h", ROWS + 0.6, 0.5), _BODY)
    for name, hole in pins.items():
        side = 1 if _is_left(hole) else -1
        sheet.disc(_at(*hole), 0.13, _TAN)
        sheet.text(_at(*hole, side * 0.5), name, "left" if side > 0 else "right", ink.WHITE, 10)
    sheet.text(_at("d", _BOARD_ROW - 0.4, 3), "Super Mini", colour=ink.WHITE, size=10)
    sheet.box(_at("d", ROWS - 0.6, 1.7), _at("h", ROWS + 1.5, -1.7), ink.PALE_GREY)
    sheet.text(_at("d", ROWS + 0.5, 3), "USB")


def _shifter(sheet: Sheet, legs: dict[int, Hole]) -> None:
    top, bottom = legs[1][1] - 0.7, legs[7][1] + 0.7
    sheet.box(_at("e", top, 0.25), _at("f", bottom, -0.25), _BODY)
    sheet.disc(_at("e", top, 1.5), 0.22, ink.PALE_GREY)
    sheet.text(_at("e", top - 0.9, 1.5), "74AHCT125, notch up", size=10)
    for leg, hole in legs.items():
        sheet.disc(_at(*hole), 0.13, ink.GREY)
        sheet.text(_at(*hole, 0.8 if _is_left(hole) else -0.8), str(leg), colour=ink.WHITE, size=10)


def _part(sheet: Sheet, name: str, one: Hole, other: Hole) -> None:
    (x1, y1), (x2, y2) = _at(*one), _at(*other)
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    if name == "piezo":
        sheet.disc((x, y), 2.1 * _PITCH, _BODY)
        sheet.text((x, y), name, colour=ink.WHITE)
        _plugs(sheet, _TAN, one, other)
        return
    sheet.wire(ink.BROWN, (x1, y1), (x2, y2))
    _plugs(sheet, ink.BROWN, one, other)
    sheet.box((x - 0.52, y + 0.18), (x + 0.52, y - 0.18), _TAN, ink.BROWN, 2)
    sheet.text((x, y), name, size=10)
