"""The breadboard, traced hole by hole, is the starter's circuit."""

import re
from itertools import pairwise
from pathlib import Path

import pytest

from firmware.config.defaults import defaults
from host_tools.generate.wiring.breadboard import BUTTONS, STAGES, lay_out

PAGE = (Path(__file__).parents[3] / "wiring.md").read_text(encoding="utf-8")
STARTER = defaults("matrix", "esp32c3")
MATRIX = "to 330 Ω at the matrix"


def metal(hole):
    """The clip under a hole: a half of a row, or a whole strip."""
    column, row = hole
    return (column in "abcde", row) if len(column) == 1 else column


def ends(layout):
    """Every leg and lead, and its hole."""
    return [
        *((f"pin {name}", hole) for name, hole in layout.board.items()),
        *((f"leg {leg}", hole) for leg, hole in layout.shifter.items()),
        *((name, hole) for name, holes in layout.parts.items() for hole in holes),
        *((words, hole) for words, (hole, _) in layout.leads.items()),
    ]


def nets(layout):
    """The groups of two or more that are joined, by the breadboard or by jumpers."""
    joined = {}

    def root(clip):
        return root(joined[clip]) if clip in joined else clip

    for start, end, _ in layout.jumpers:
        assert root(metal(start)) != root(metal(end)), "a jumper does nothing"
        joined[root(metal(start))] = root(metal(end))
    found = {}
    for name, hole in ends(layout):
        found.setdefault(root(metal(hole)), []).append(name)
    return sorted(sorted(names) for names in found.values() if len(names) > 1)


def circuit(pins):
    """The 74AHCT125's legs are its datasheet's: gate 1 is 2 to 3, and a low 1 enables it."""
    low = [f"leg {leg}" for leg in (1, 4, 5, 7, 9, 10, 12, 13)]
    buttons = ["ROLL", "CALL", "PASS", "PEEK", *(f"KEEP {number}" for number in range(1, 6))]
    low += [f"{name} GND" for name in buttons]
    wanted = [
        ["GND rail (sheet 1)", "pin GND", "screen GND", "piezo", "10 kΩ", "100 nF", *low],
        ["5 V rail (sheet 1)", "leg 14", "100 nF"],
        [f"pin {pins['dice']}", "leg 2", "10 kΩ"],
        ["leg 3", MATRIX],
        [f"pin {pins['piezo']}", "220 Ω"],
        ["220 Ω", "piezo"],
        ["pin 3V3", "screen VCC"],
        *([f"pin {pins[name]}", f"screen {name.upper()}"] for name in ("sda", "scl")),
        *([f"pin {pins[name]}", name.upper()] for name in ("roll", "call", "pass", "peek")),
        *([f"pin {pin}", f"KEEP {number}"] for number, pin in enumerate(pins["keep"], 1)),
    ]
    return sorted(map(sorted, wanted))


@pytest.mark.parametrize("moved", [{}, {"roll": 8, "sda": 6, "dice": 20, "pass": 10}])
def test_it_joins_what_the_settings_say_and_nothing_else(moved):
    pins = STARTER["pins"] | moved
    assert nets(lay_out(STARTER | {"pins": pins})) == circuit(pins)


def test_each_stage_only_adds_to_the_one_before():
    layouts = [lay_out(STARTER, stage) for stage in STAGES]
    for before, after in pairwise(layouts):
        assert set(ends(before)) < set(ends(after))
        assert set(before.jumpers) <= set(after.jumpers)
    assert {"PEEK", "PEEK GND"} <= lay_out(STARTER, BUTTONS).leads.keys()


@pytest.mark.parametrize("stage", STAGES)
def test_the_board_shares_gnd_with_the_matrix_at_every_stage_and_never_5v(stage):
    joined = nets(lay_out(STARTER, stage))
    assert any({"pin GND", "GND rail (sheet 1)"} <= set(net) for net in joined)
    assert ["leg 3", MATRIX] in joined
    assert not any("pin 5V" in net for net in joined)


def test_each_hole_takes_one_wire_and_none_is_under_the_board():
    layout = lay_out(STARTER)
    holes = [hole for _, hole in ends(layout)] + [h for *pair, _ in layout.jumpers for h in pair]
    assert len(holes) == len(set(holes))
    rows = {row for _, row in layout.board.values()}
    assert not [hole for hole in holes if hole[0] in "efg" and hole[1] in rows]


def test_the_move_that_leaves_out_the_shifter_joins_the_matrix_to_the_dice_pin():
    found = re.search(r"jumper from (\w)(\d+) to (\w)(\d+)", PAGE)
    layout = lay_out(STARTER)
    hole, colour = layout.leads[MATRIX]
    assert hole == (found[1], int(found[2]))
    layout.leads[MATRIX] = (found[3], int(found[4])), colour
    wanted = sorted([f"pin {STARTER['pins']['dice']}", "10 kΩ", MATRIX])
    assert wanted in nets(layout._replace(shifter={}))
