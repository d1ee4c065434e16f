"""The benchmark's arithmetic and gauges, and the budgets that are counts and not times."""

import subprocess
import sys
from functools import cache

import pytest

from host_tools.board.compiler import ROOT
from host_tools.measure import benchmark, spans
from host_tools.measure.spans import Span
from host_tools.measure.workshop import workshop
from host_tools.mock.growing_heap import STEPS
from tests.conftest import find_or_skip


@pytest.fixture(scope="module")
def shop(micropython):
    with workshop() as shop:
        yield shop


def span(kind="", amount=0, **more):
    return Span(kind, *[0] * 8, amount)._replace(**more)


def test_callgrind_counts_what_lies_between_the_marks(shop):
    find_or_skip("valgrind")
    code = """
from host_tools.measure.on_micropython.gauge import callgrind_gauge
gauge = callgrind_gauge()
for size in (0, 1000, 2000):
    gauge.start()
    sum(range(size))
    gauge.report("sum", gauge.stop())
"""
    none, some, twice = (span.amount for span in spans.counted(shop, code))
    assert some > none + 20_000
    assert twice - none == pytest.approx(2 * (some - none), rel=0.05)


@cache
def worn(shop, build):
    return benchmark.worn(shop, build)


def played(shop, build, prelude="", moves=0, seconds=20):
    code = benchmark.playing(worn(shop, build), "allocation", benchmark.SEATINGS[0], seconds, moves)
    return spans.parse(shop.run(prelude + code, spans.HEAP))[6:]


def allocations(played):
    return {span.amount for span in played if span.kind.endswith("-frame")}


@pytest.mark.parametrize("build", ["tower", "pips", "matrix"])  # one of each kind of dice
def test_a_worn_tower_keeps_to_its_flash_reads_and_allocates_nothing_in_a_frame(shop, build):
    found = played(shop, build, moves=benchmark.MOVES)
    assert allocations(found) == {0}
    figures = benchmark.play_figures(found)
    for key in ("boot_reads", "press_read_ms", "poll_read_ms"):
        assert 0 < figures[key] <= benchmark.BUDGETS[key]


def test_an_allocation_in_a_frame_would_be_seen(shop):
    prelude = """
from host_tools.measure.on_micropython import thin_mocks
sleep_ms = thin_mocks.sleep_ms
thin_mocks.sleep_ms = lambda ms: [sleep_ms(ms)]
"""
    assert min(allocations(played(shop, "tower", prelude))) > 0


@pytest.mark.parametrize("bots", [0, benchmark.EXPERT])
def test_the_live_heap_fits_the_board(shop, micropython32, bots):
    most = benchmark.most_live(shop, "tower", bots, "micropython32", every=47)
    assert 90_000 < most <= benchmark.BUDGETS["board_heap_bytes"]


def test_the_heap_takes_its_last_step_at_power_on(shop, micropython32):
    """Just under a step, MicroPython would collect over and over."""
    code = f"""
from host_tools.mock import flash, flashed, growing_heap
drive = flash.Drive({shop.flashed("bare")!r})
board = flashed.FlashedBoard(flashed.flashed_config(), drive)
board.make_parts()
heap = growing_heap.GrowingHeap()
board.power_on()
board.run(2000)
print(heap.size)
"""
    assert int(shop.run(code, program="micropython32").split()[-1]) == STEPS[-1]


def test_the_cost_of_the_mocks_is_taken_off():
    calibration = [span("", n) for n in (100, 0, 50_000, 250_000, 350_000, 1_050_000)]
    tick = span("tick", 10_000, mock_reads=2, mock_writes=1, transfers=3)
    (left,) = spans.without_mocks([*calibration, tick])
    assert left.amount == 10_000 - 100 - 2 * 200 - 300 - 3 * 1000


def test_a_press_is_likelier_to_fall_in_a_long_tick():
    assert benchmark.wait_for_poll_ms([(0, 1)] * 90 + [(0, 10)], 0.99) == pytest.approx(9, 0.01)


@pytest.mark.parametrize(("chip", "work_ms"), [("esp32", 17), ("esp32c3", 21)])
def test_a_move_counts_its_wait_its_light_its_own_tick_and_its_erase(chip, work_ms):
    idle = [span("heard", waited_us=4000)] * 10
    press = span("light", waited_us=1000)
    move = span("deaf-move", 1_000_000, waited_us=55_000, erase_us=45_000, flash_reads=1, chip=chip)
    figures = benchmark.press_figures([*idle, press, move])
    assert figures["move_ms_median"] == pytest.approx(2 + 1 + work_ms + 55, abs=0.1)


def test_a_press_that_falls_in_a_frame_waits_for_it_to_be_sent_again():
    frames = [span("heard", waited_us=10_000, leds_us=10_000)] * 10
    rest = span("light"), span("deaf-move", flash_reads=1)
    assert benchmark.press_figures([*frames, *rest])["press_to_light_ms"] > 19


def test_the_names_stay_well_short_of_their_tables_next_step(shop, micropython32):
    names = benchmark.count_names(shop, shop.naming, "micropython32")
    assert benchmark.NAME_TABLE_STEPS[0] < names <= benchmark.BUDGETS["names"]


_START = """
import sys, tempfile
from firmware.config.defaults import defaults
from host_tools.mock.board import Board
config, before = defaults("bare"), set(sys.modules) - {"firmware", "firmware.config.builds"}
with tempfile.TemporaryDirectory() as home:
    Board(config, home).power_on()
print(*[name for name in set(sys.modules) - before if name.startswith(("engine", "firmware"))])
"""


def test_the_table_of_names_takes_its_last_step_before_the_first_prompt(shop, micropython32):
    """The margin is for the names that the chip's image has built in, and this one has not."""
    started = subprocess.check_output([sys.executable, "-c", _START], cwd=ROOT, text=True).split()
    names = benchmark.count_names(shop, shop.loading(started), "micropython32")
    assert names > benchmark.NAME_TABLE_STEPS[0] + 60


def test_a_missed_budget_is_named():
    assert benchmark.misses(dict(benchmark.BUDGETS)) == []
    assert benchmark.misses(benchmark.BUDGETS | {"frame_ms": 17, "boot_reads": 4001}) == [
        "frame_ms",
        "boot_reads",
    ]
