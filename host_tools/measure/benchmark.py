"""The figures of `refusal-tower bench`. Each is the worst of the builds and seatings."""

import os
import re
import shutil
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import pairwise, product
from math import ceil
from statistics import mean

from engine.bots import LEVELS
from firmware.config.defaults import BUILDS
from host_tools import programs
from host_tools.measure import spans as counting
from host_tools.measure.spans import Span
from host_tools.measure.workshop import Workshop, workshop

Figures = dict[str, float]

# MicroPython keeps names in pools of 20, 40, 80 and so on (py/qstr.c). Past the first of these
# totals it takes 9 KB in one piece, and past the second 18 KB, for which there is no room.
NAME_TABLE_STEPS = 1260, 2540
ON_32_BITS = ("board_heap_bytes", "names")
BUDGETS = {
    "frame_instructions": 180_000,
    "frame_alloc_bytes": 0,
    "frame_ms": 16.6,
    "press_to_light_ms": 30,
    "move_ms_median": 60,
    "move_ms_p99": 150,
    "c3_press_to_light_ms": 30,
    "c3_move_ms_median": 60,
    "c3_move_ms_p99": 150,
    "boot_reads": 4000,
    "press_read_ms": 12,
    "poll_read_ms": 50,
    "board_heap_bytes": 160_000,
    "names": 2499,
    "bot_instructions": 30_000_000,
}
STARTER = "matrix", "esp32c3"
_ON_C3 = ("press_to_light_ms", "move_ms_median", "move_ms_p99")
EXPERT = len(LEVELS)
SEATINGS = (bytes(8), bytes([0, EXPERT] * 4))
MOVES = 100  # made by a press, among people; half as many where half the seats are bots
_PLAY = """
from host_tools.measure.on_micropython import timed_play
from host_tools.measure.on_micropython import gauge
timed_play.play({image!r}, gauge.{gauge}_gauge(), {bots!r}, {seconds}, {moves})
"""
_THINK = """
from host_tools.mock import flash
from host_tools.measure.on_micropython import resident
from host_tools.measure.on_micropython import gauge
drive = flash.Drive({image!r})
resident.load_resident()
from host_tools.measure.on_micropython.timed_bots import decisions
decisions(drive, gauge.callgrind_gauge())
"""


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[ceil(share * len(values)) - 1]


def waits_in(tick_ms: float, leds_ms: float) -> list[tuple[float, float]]:
    """The ranges of waits for the next poll, for a press in this tick, which ends with its frame.

    A press that falls in the frame waits for it to be sent again.
    """
    return [(leds_ms, tick_ms), (leds_ms, 2 * leds_ms)]


def wait_for_poll_ms(waits: list[tuple[float, float]], share: float) -> float:
    """How long a press at a random instant waits, at this percentile."""
    low, high = 0.0, max(most for _, most in waits)
    whole = sum(most - least for least, most in waits)
    while high - low > 0.001:
        wait = (low + high) / 2
        later = sum(most - max(least, wait) for least, most in waits if most > wait) / whole
        low, high = (wait, high) if later > 1 - share else (low, wait)
    return high


def press_figures(spans: list[Span]) -> Figures:
    """A press may come at any instant at which a prompt is listening."""
    # A tick with a press is two spans.
    whole = [(s, s.ms + last.ms * (last.kind == "light")) for last, s in pairwise(spans)]
    heard = [(ms, s.leds_us / 1000, s.erase_us / 1000) for s, ms in whole if s.kind[:5] == "heard"]
    ranges = [waits for ms, leds, _ in heard for waits in waits_in(ms, leds)]
    waits = [wait_for_poll_ms(ranges, (n + 0.5) / 100) for n in range(100)]
    moves = [ms + wait for s, ms in whole if s.kind.endswith("-move") for wait in waits]
    # No light can answer during an erase. The press is latched, and counts in its move.
    ticks = [waits for ms, leds, erase in heard for waits in waits_in(ms - erase, leds)]
    lights = [span.ms for span in spans if span.kind == "light"]
    bot_moves = sum(span.kind.endswith("-bot") for span in spans)
    reading = [span.flash_read_us / 1000 for span in spans if span.flash_reads]
    return {
        "press_to_light_ms": wait_for_poll_ms(ticks, 0.99) + percentile(lights, 0.99),
        "move_ms_median": percentile(moves, 0.5),
        "move_ms_p99": percentile(moves, 0.99),
        "press_read_ms": sum(reading) / (len(lights) + bot_moves),
        "poll_read_ms": percentile(reading, 0.99),
    }


def play_figures(spans: list[Span]) -> Figures:
    start = [span for span in spans if span.kind in ("boot", "resume")]
    play = [span for span in spans if span.kind not in ("usual", "boot", "resume")]
    frames = [span for span in play if span.kind.endswith("-frame")]
    return press_figures(play) | {
        "frame_instructions": max(span.amount for span in frames),
        "frame_ms": max(span.ms for span in frames),
        "new_scene_ms": max(span.ms for span in play),
        "boot_ms": start[0].ms,
        "resume_ms": sum(span.ms for span in start[1:]),
        "resume_slice_ms": max(span.ms for span in start[1:]),
        "boot_reads": sum(span.flash_reads for span in start),
    }


def against_the_usual_way(spans: list[Span]) -> Figures:
    """Over whole rolls: ours includes the tick that makes the move and paints the sprites."""
    usual = min(span.amount for span in spans if span.kind == "usual")
    rolls = [s for s in spans if not s.kind.startswith("later") and "-" in s.kind]
    ours = [span.amount for span in rolls if "-frame" in span.kind or "-throw" in span.kind]
    return {"usual_frame_instructions": usual, "ratio": usual / mean(ours)}


def bot_figures(slices: list[Span]) -> Figures:
    """Time on the flash counts as the instructions that would take as long."""
    decisions: list[float] = []
    for span in slices:
        decisions += [0] * (span.kind == "first")
        decisions[-1] += span.ms * 1e6 / counting.NANOSECONDS_AN_INSTRUCTION[span.chip]
    return {"bot_instructions": round(max(decisions)), "bot_slice_ms": max(s.ms for s in slices)}


def most_live(shop: Workshop, build: str, bots: int, program: str, every: int = 10) -> int:
    """The most that is live in a whole match of eight, where all but one are this level of bot."""
    code = "from host_tools.measure.on_micropython.live_heap import worst\n"
    code += f"worst({shop.flashed(build)!r}, names, {bots}, {every})"
    printed = shop.run(shop.naming + code, counting.HEAP + 50_000, program=program)
    return int(printed.splitlines()[-1].split()[0])


def count_names(shop: Workshop, loading: str, program: str) -> int:
    """How many names MicroPython holds in memory once this code has run."""
    printed = shop.run(f"{loading}\nimport micropython; micropython.qstr_info()", program=program)
    return int(re.findall(r"n_qstr=(\d+)", printed)[-1])


def worn(shop: Workshop, build: str, chip: str = "esp32") -> str:
    """The flash image of a tower long in use, with a match to resume."""
    image = shop.flashed(build, chip)
    shop.run(f"from host_tools.measure.on_micropython.worn_flash import wear; wear({image!r})")
    return image


def playing(image: str, gauge: str, bots: bytes, seconds: int, moves: int) -> str:
    """Code that plays on a copy of this image."""
    copy = shutil.copy(image, f"{image}-{gauge}-{bots.hex()}")
    return _PLAY.format(image=copy, gauge=gauge, bots=bots, seconds=seconds, moves=moves)


def _worst(runs: list[list[Span]]) -> Figures:
    each = [play_figures(spans) for spans in runs]
    return {key: max(run[key] for run in each) for key in each[0]}


def measure(seconds: int, chip_like: str) -> Figures:
    """`seconds` of play, in which every tick is counted, are shared among the runs."""
    programs.find("valgrind")
    with workshop() as shop, ThreadPoolExecutor(os.cpu_count()) as pool:
        boards = [(build, "esp32") for build in BUILDS] + [STARTER]
        images = dict(zip(boards, pool.map(lambda board: worn(shop, *board), boards), strict=True))

        def timed(code: str, chip: str = "esp32") -> list[Span]:
            return counting.without_mocks(counting.counted(shop, code, chip))

        def play(board: tuple[str, str], bots: bytes) -> list[Span]:
            moves = MOVES * bots.count(0) // len(bots)
            return timed(playing(images[board], "callgrind", bots, seconds // 3, moves), board[1])

        def allocated(build: str) -> int:
            code = playing(images[build, "esp32"], "allocation", SEATINGS[1], seconds, 0)
            spans = counting.parse(shop.run(code, counting.HEAP))
            return max(span.amount for span in spans if span.kind.endswith("-frame"))

        def heaps(builds: tuple[str, ...], program: str) -> list[Future[int]]:
            tables = product(builds, (0, EXPERT))
            return [pool.submit(most_live, shop, *table, program) for table in tables]

        plays = [pool.submit(play, *run) for run in product(boards, SEATINGS)]
        thinking = pool.submit(timed, _THINK.format(image=shop.flashed()))
        measured = {
            "frame_alloc_bytes": [pool.submit(allocated, build) for build in BUILDS],
            "live_heap_bytes": heaps(BUILDS[:1], "micropython"),
        }
        if chip_like == "micropython32":
            measured["board_heap_bytes"] = heaps(BUILDS, chip_like)
            measured["names"] = [pool.submit(count_names, shop, shop.naming, chip_like)]
        runs = [run.result() for run in plays]
        figures = _worst([spans for spans in runs if spans[0].chip == "esp32"])
        on_c3 = _worst([spans for spans in runs if spans[0].chip == "esp32c3"])
        figures |= {f"c3_{key}": on_c3[key] for key in _ON_C3}
        figures |= {key: max(f.result() for f in jobs) for key, jobs in measured.items()}
        figures |= bot_figures(thinking.result()) | against_the_usual_way(runs[0])
    for key, ending in (("frames", "-frame"), ("moves", "-move")):
        figures[key] = sum(span.kind.endswith(ending) for spans in runs for span in spans)
    return {key: round(value, 1) for key, value in figures.items()}


def misses(figures: Figures) -> list[str]:
    return [key for key, budget in BUDGETS.items() if figures.get(key, 0) > budget]
