"""wiring.md and its diagrams agree with the firmware."""

import math
import re
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

from firmware.config import builds as firmware
from firmware.config.builds import idle_ma
from firmware.config.defaults import BUILDS, CHIPS, defaults
from firmware.displays.pips import Pips
from firmware.ui.font import PIP_AT, PIPS
from firmware.wiring.pixel_maps import led_map
from host_tools.board.config import load
from host_tools.board.config.pins import uses
from host_tools.board.config.power import led_count, supply_ma
from host_tools.cli import cli
from host_tools.generate.wiring import sheet
from host_tools.generate.wiring.__main__ import main
from host_tools.generate.wiring.board import CAPS, DROP_PINS
from host_tools.generate.wiring.breadboard import lay_out
from host_tools.generate.wiring.card import SNAKE
from host_tools.generate.wiring.catalogue import as_listed, sheets
from tests.host_tools.generate.pages import table

ROOT = Path(__file__).parents[3]
DIAGRAMS = ROOT / "docs/wiring"
PAGE = (ROOT / "wiring.md").read_text(encoding="utf-8")
HARDWARE = (ROOT / "docs/building/hardware.md").read_text(encoding="utf-8")
README = (ROOT / "README.md").read_text(encoding="utf-8")
CASES = (ROOT / "enclosure/README.md").read_text(encoding="utf-8")
OTHERS = "Parts for the other builds"
COLUMNS = ("matrix", "tower", "bare", "pips")


def priced(rows, column):
    """What each row but the last, which is the total, costs in one column."""
    return {
        row[0]: float(row[1]) * float(row[2 + column].removeprefix("or") or 0) for row in rows[:-1]
    }


def rows(name):
    """The words on each level of each half of a drawing, from its middle outwards."""
    svg = ElementTree.parse(DIAGRAMS / name).getroot()
    left, _, width, _ = map(float, svg.get("viewBox").split())
    found = {}
    for text in svg.findall(".//{*}text"):
        across = float(text.get("x")) - left - width / 2
        place = (round(float(text.get("y"))), across > 0)
        found.setdefault(place, []).append((abs(across), "".join(text.itertext())))
    return [[words for _, words in sorted(row)] for row in found.values()]


def test_the_diagrams_are_up_to_date_and_all_on_the_page(tmp_path):
    assert CliRunner().invoke(main, [str(tmp_path)]).exit_code == 0
    names = {path.name for path in tmp_path.iterdir()}
    assert names == {path.name for path in DIAGRAMS.iterdir()}
    assert names == set(re.findall(r"docs/wiring/([\w.-]+)", PAGE))
    for name in names:
        same = (tmp_path / name).read_text("utf-8") == (DIAGRAMS / name).read_text("utf-8")
        assert same, f"{name} is stale: run make diagrams"


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("build", BUILDS)
def test_each_part_is_drawn_level_with_its_pin(build, chip):
    drawn = {row[0]: " ".join(row[1:]).lower() for row in rows(f"{build}-{chip}.svg")}
    wanted = {str(use.pin): use.label.lower() for use in uses(defaults(build, chip))}
    if chip in DROP_PINS:
        wanted[str(DROP_PINS[chip])] = "second roll"
    for pin, label in wanted.items():
        assert label in drawn[pin]
    spare = set(filter(str.isdigit, drawn)) - set(wanted)
    assert not [pin for pin in spare if re.search("keep|roll|call|pass|peek|shifter", drawn[pin])]


@pytest.mark.parametrize("build", BUILDS)
def test_the_three_sheets_join_up_through_one_gate_of_the_shifter(build):
    board, power = (
        (DIAGRAMS / f"{build}-{name}.svg").read_text("utf-8") for name in ("esp32", "power")
    )
    gate_legs = {"2": "3", "5": "6", "9": "8", "12": "11"}  # input to output, from the datasheet
    by_number = {
        next(word for word in row if word.isdigit()): " ".join(row)
        for row in rows(f"{build}-shifter.svg")
        if any(word.isdigit() for word in row)
    }
    for chain in ("dice", "ring") if defaults(build)["leds"]["ring_size"] else ("dice",):
        leg_in = re.search(rf"{chain}: shifter pin (\d+)", board)[1]
        plain, s3, c3 = (defaults(build, chip)["pins"][chain] for chip in CHIPS)
        assert f"board's {chain} pin" in by_number[leg_in]
        pins = f"ESP32: {plain}, S3: {s3}" + (f", C3: {c3}" if c3 else "")
        assert [pins] in rows(f"{build}-shifter.svg")
        assert f"{chain} data" in by_number[gate_legs[leg_in]]
        assert f"{chain}: shifter pin {gate_legs[leg_in]}<" in power
    assert all("GND" in by_number[leg] for leg in ("1", "4", "7", "10", "13"))


@pytest.mark.parametrize("build", BUILDS)
def test_a_ring_is_drawn_only_on_a_build_that_has_one(build):
    for name in ("power", "shifter"):
        words = " ".join(word for row in rows(f"{build}-{name}.svg") for word in row)
        assert ("ring" in words) == (build in ("tower", "pips"))


@pytest.mark.parametrize("chip", CHIPS)
def test_the_matrix_boards_5v_pin_is_left_bare_so_that_usb_feeds_no_led(chip):
    (row,) = [row for row in rows(f"matrix-{chip}.svg") if row[0] == "5V"]
    assert row[1].startswith("NO WIRE")


def test_no_wire_crosses_another():
    def turn(a, b, c):
        return round((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]), 6)

    for name, drawn in sheets().items():
        for (a, b), (c, d) in combinations(drawn.wires, 2):
            assert turn(a, b, c) * turn(a, b, d) >= 0 or turn(c, d, a) * turn(c, d, b) >= 0, name


def test_a_card_threaded_as_drawn_shows_true_faces():
    for face in range(1, 7):
        lit = {SNAKE[led_map(Pips({}))[at]] for at in Pips({}).pixels(face, 0)}
        assert lit == {place for pip, place in enumerate(PIP_AT) if PIPS[face] >> pip & 1}


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("build", BUILDS)
def test_the_pin_table(build, chip):
    listed = [
        (f"pins.{row[1].strip('`')}", int(row[2 + CHIPS.index(chip)]))
        for row in table(HARDWARE, "Pins")
        if (row[5] == "all" or build in row[5]) and row[2 + CHIPS.index(chip)]
    ]
    assert listed == [(use.key, use.pin) for use in uses(defaults(build, chip))]


@pytest.mark.parametrize("chip", DROP_PINS)
def test_the_suggested_pin_for_a_second_roll_is_free(tmp_path, chip):
    path = tmp_path / "tower.toml"
    path.write_text(f"pins.drop = {DROP_PINS[chip]}")
    assert load(path, chip)["pins"]["drop"] == DROP_PINS[chip]
    assert f"GPIO {DROP_PINS[chip]} on an" in HARDWARE


def test_check_config_gives_the_starter_the_pins_of_its_sheet(tmp_path):
    path = tmp_path / "tower.toml"
    path.write_text(re.search(r"(?s)```toml\n(.*?)```", PAGE)[1])
    assert load(path) == defaults("matrix", "esp32c3")
    said = CliRunner().invoke(cli, ["check-config", str(path)]).stdout
    drawn = {row[0]: " ".join(row[1:]).lower() for row in rows("matrix-esp32c3.svg")}
    listed = re.findall(r"(KEEP \d|\w+) on (\d+)", said)
    assert len(listed) == 13
    assert all(job.lower() in drawn[pin] for job, pin in listed)
    assert "Note" not in said
    assert "ring_" not in said


def test_the_advice_for_a_wrover_can_be_followed(tmp_path):
    path = tmp_path / "tower.toml"
    advice = re.search(r"(?s)```toml\n(.*?)```", HARDWARE)[1]
    drop = re.search(r"lacks 17: use (\d+)", HARDWARE)[1]
    path.write_text(f"{advice}pins.drop = {drop}\npins.external_pullups = [{drop}]")
    config = load(path, "esp32")
    assert config["leds"]["ring_size"] == 24
    assert not {16, 17} & {use.pin for use in uses(config)}


@pytest.mark.parametrize("build", BUILDS)
def test_the_power_figures(build):
    config = as_listed(build)
    leds, idle, budget = led_count(config), idle_ma(config), config["leds"]["budget_ma"]
    white = idle + leds * firmware.WHITE_LED_MA
    sum_ = re.search(r"([\d,]+) x ([\d.]+) / 5 x ([\d.]+) = (\d+) mAh", HARDWARE).groups()
    *factors, bank = (float(number.replace(",", "")) for number in sum_)
    assert math.prod(factors) / 5 == pytest.approx(bank)
    hours = [round(bank / budget), round(bank / idle)]
    listed = [int(row[1 + COLUMNS.index(build)]) for row in table(HARDWARE, "Power")]
    assert listed == [leds, idle, budget, budget - idle, supply_ma(config), white, *hours]
    assert budget < supply_ma(config)


def test_the_figures_behind_the_power_table():
    assert (
        f"{firmware.CHIP_MA} mA for the ESP32, {firmware.LARGE_SCREEN_MA} mA for the large screen "
        f"or {firmware.SCREEN_MA} mA for the small, {firmware.PIEZO_MA} mA for the piezo, "
        f"{firmware.DARK_LED_MA} mA for each dark LED, and {firmware.WHITE_LED_MA} mA"
    ) in " ".join(HARDWARE.split())


@pytest.mark.parametrize(
    ("page", "heading"), [(PAGE, OTHERS), (CASES, "Materials")], ids=["parts", "cases"]
)
def test_each_total_is_the_sum_of_its_column(page, heading):
    listed = table(page, heading)
    totals = listed[-1][2:]
    assert totals == [f"${sum(priced(listed, n).values()):.0f}" for n in range(len(totals))]


def starter(stages="1234"):
    """What each row of the shopping list costs."""
    listed = table(PAGE, "Shopping list")[:-1]
    return {part: int(count) * float(each) for at, part, count, each in listed if at in stages}


def cost(build, case):
    if build == "matrix":
        circuit = sum(starter().values())
    else:
        circuit = sum(priced(table(PAGE, OTHERS), COLUMNS.index(build) - 1).values())
    if not case:
        return circuit
    column = {"printed": 0, "card": 2}[case] + (build != "matrix")
    return circuit + sum(priced(table(CASES, "Materials"), column).values())


def test_each_stage_costs_what_its_parts_do():
    stages = [sum(starter(stage).values()) for stage in "1234"]
    stages.append(cost("matrix", "card") - sum(stages))
    listed = [row[1] for row in table(PAGE, "From one board to a tower")]
    assert listed == [f"${price:.0f}" for price in stages]
    assert table(PAGE, "Shopping list")[-1][-1] == f"${sum(stages[:4]):.0f}"


def rated(text):
    """The parts that a text names by a value or a number."""
    return set(
        re.findall(
            r"\b\d+ (?:k?Ω|[µn]F|AWG|A)\b|74\w+|32x8|five-way|piezo|screen",
            text.replace("Piezo", "piezo"),
        )
    )


@pytest.mark.parametrize("stage", "234")
def test_the_shopping_list_has_what_the_sheets_show_by_each_stage_and_no_more(stage):
    names = ("power", "shifter", f"esp32c3-stage-{stage}")
    drawn = " ".join(word for name in names for row in rows(f"matrix-{name}.svg") for word in row)
    assert rated(drawn) == rated(" ".join(starter("1234".partition(stage)[0] + stage)))


def test_the_shopping_list_has_the_buttons_in_the_colours_of_the_sheet():
    listed = [row for row in table(PAGE, "Shopping list") if "push button" in row[1]]
    assert sum(int(row[2]) for row in listed) == sum(u.is_button for u in uses(defaults("matrix")))
    named = re.findall(r"([A-Z]{4}) \((\w+)\)", " ".join(row[1] for row in listed))
    assert {button: getattr(sheet, colour.upper()) for button, colour in named} == CAPS


def test_the_jumper_wires_listed_are_enough():
    (count,) = re.findall(r"(\d+) male-to-male", " ".join(starter()))
    layout = lay_out(defaults("matrix", "esp32c3"))
    leads = [words for words in layout.leads if "screen" not in words]
    assert len(layout.jumpers) + len(leads) <= int(count)


def test_the_readmes_costs_are_the_lists():
    listed = {row[0]: row[1:] for row in table(README, "Build one")}
    assert listed["Cost with no case"] == [f"${cost(build, None):.0f}" for build in COLUMNS]
    for case, builds in (("card", COLUMNS), ("printed", COLUMNS[:3])):
        costs = [f"${cost(build, case):.0f}" for build in builds]
        assert listed[f"Cost in a {case} case"][: len(builds)] == costs


def test_the_readmes_cost_with_parts_from_the_drawer():
    parts = starter()
    owned = [name for name in parts if re.search("^Supply|cable|breadboard|^Jumper", name)]
    left = cost("matrix", None) - sum(parts[name] for name in owned)
    large, small = (float(row[-1]) for row in table(HARDWARE, "The screen"))
    assert f"${left:.0f}, or ${left - large + small:.0f} with the small screen" in README
