"""Runs the soak on all cores, and adds up what it finds."""

import json
import os
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from statistics import median
from typing import Any

import click

from firmware.config.defaults import BUILDS
from host_tools.board.backup.contents import NAMES, Backup, blank, pack, unpack
from host_tools.measure.audit import audit, audit_year
from host_tools.measure.workshop import Workshop, workshop

HEAP_CAPS = {"micropython32": 177_000, "micropython": 177_000 * 145 // 100}
# The collector's own tables come out of `-X heapsize`, but not out of the size that a chip reports.
_TABLE_BITS, _BLOCKS = 3, {"micropython32": 16, "micropython": 32}  # a block; its bytes
FAULTS = ("crashes", "lost_moves", "wrong_tabs", "wrong_seasons", "leaks", "over_budget_frames")
_DOINGS = ("joins", "leaves", "take_backs", "settlings")
# The heap differs by several hundred bytes from one winner to the next, and a save by its erases.
MOST_GROWTH = {
    "heap_growth_bytes": 2000,
    "year_heap_growth_bytes": 2000,
    "year_save_growth_us": 1000,
}
_YEAR_BYTES = 8000  # what the year's own code and names take
_BATCH = 50  # matches on one flash chip, in one run of the interpreter
_LEAST_UNCUT = 4


def _loading(shop: Workshop, image: str = "") -> str:
    """Code that loads the firmware, and only then the players and the witness."""
    return (
        f"{shop.naming}"
        "from host_tools.mock.flash import Drive\n"
        "from host_tools.measure.on_micropython.resident import load_resident\n"
        f"drive = Drive({image or shop.flashed()!r})\n"
        "code = names + load_resident()\n"
        "from host_tools.measure.on_micropython.rough_play import Soak, soak\n"
    )


def capped(shop: Workshop, program: str) -> tuple[int, int]:
    """The cap with what the mocks take, and the `-X heapsize` that gives it."""
    sizing = "run = Soak(drive, ''); run.board.make_parts(); print(live() - code)"
    heap = HEAP_CAPS[program] + int(shop.run(_loading(shop) + sizing, program=program))
    return heap, heap + heap * _TABLE_BITS // (8 * _BLOCKS[program])


def _lines(printed: str) -> list[dict[str, Any]]:
    lines = [json.loads(line) for line in printed.splitlines() if line.startswith("{")]
    if log := "".join(line.get("crash", "") for line in lines):
        click.echo(f"\nThe firmware crashed. Its log:\n{log}", err=True)
    return lines


def _growth(heaps: list[int]) -> int:
    """How far the heap's floor rose from the first half of a run to the second."""
    half = len(heaps) // 2
    return min(heaps[half:]) - min(heaps[:half])


def uncut_matches(matches: int) -> int:
    """How many more are played in runs without a power cut, where a leak can add up."""
    return max(_LEAST_UNCUT, matches // 5)


def _year_growth(lines: list[dict[str, Any]]) -> dict[str, int]:
    """From the year's second quarter, when every regular has come, to its last."""
    weeks = [line for line in lines if "week" in line]
    quarter = len(weeks) // 4
    if not quarter:
        return {}
    early, late = weeks[quarter : 2 * quarter], weeks[-quarter:]
    heaps = [min(week["live"] for week in part) for part in (early, late)]
    saves = [median(week["step_us"] for week in part) for part in (early, late)]
    return {
        "year_heap_growth_bytes": heaps[1] - heaps[0],
        "year_save_growth_us": round(saves[1] - saves[0]),
    }


def _moved(shop: Workshop, image: str) -> str:
    """A new tower's flash, with a backup of this one restored on it."""
    disk = "from host_tools.mock.flash import Drive\nDrive({!r})\nimport archive, json\n"
    disk += "archive.mount('/tower.bin')\nfrom firmware.drivers.disk import Disk\n"
    disk += "disk = Disk('/data')\n"
    taking = f"print(json.dumps({{n: disk.read(n).hex() for n in {NAMES!r} if disk.size(n) >= 0}}))"
    held = json.loads(shop.run(disk.format(image) + taking, 8_000_000))
    backup = Backup({name: bytes.fromhex(data) for name, data in held.items()}, blank().bar)
    files = {name: data.hex() for name, data in unpack(pack(backup)).files.items()}
    (shop.folder / "restored.json").write_text(json.dumps(files))
    putting = f"for name, data in json.load(open('/host{shop.folder}/restored.json')).items():\n"
    putting += "    disk.patch(name, 0, bytes.fromhex(data))"
    new = shop.flashed()
    shop.run(disk.format(new) + putting, 8_000_000)
    return new


def run(
    matches: int,
    seed: int,
    progress: Callable[[int], object],
    program: str,
    prelude: str = "",
    weeks: int = 0,
) -> dict[str, int]:
    """The totals. `prelude` is code to run first, with which a test plants a fault."""
    workers = os.cpu_count() or 1
    size = min(_BATCH, -(-matches // workers)) or 1
    batches = [(first, min(size, matches - first), True) for first in range(0, matches, size)]
    uncut = uncut_matches(matches)
    runs = len(BUILDS) if uncut >= _BATCH else min(1, uncut)
    batches[:0] = [(run, uncut // runs + (run < uncut % runs), False) for run in range(runs)]
    with workshop() as shop, ThreadPoolExecutor(workers) as pool:
        heap, heapsize = capped(shop, program)

        def batch(plan: tuple[int, int, bool]) -> list[dict[str, Any]]:
            first, count, cuts = plan
            code = f"{_loading(shop)}{prelude}\nsoak(drive, '{seed} {first} {cuts}', *{plan!r})"
            printed = shop.run(code, heapsize, program=program)
            progress(count)
            return _lines(printed)

        def a_year() -> list[dict[str, Any]]:
            """Half-way through, a backup moves the bar to a new tower."""
            lines: list[dict[str, Any]] = []
            image = shop.flashed()
            for first, last in pairwise(sorted({0, weeks // 2, weeks})):
                image = _moved(shop, image) if first else image
                told = max((line.get("record", 0) for line in lines), default=0)
                code = _loading(shop, image)
                code += "from host_tools.measure.on_micropython.year import year"
                code += f"\n{prelude}\nyear(drive, '{seed}', {first}, {last}, {told})"
                lines += _lines(shop.run(code, heapsize + _YEAR_BYTES, program=program))
                progress(last - first)
            return lines

        year = pool.submit(a_year)
        totals: Counter[str] = Counter()
        growths = []
        for (_, count, _), (*lines, counts) in zip(batches, pool.map(batch, batches), strict=True):
            heaps = [line["heap"] for line in lines if "heap" in line]
            totals.update(counts)
            totals.update(audit(lines))
            totals["uncut_matches" if heaps else "matches"] += count
            if heaps:
                growths.append(_growth(heaps))
        lines = year.result()
        totals.update({key: sum(line.get(key, 0) for line in lines) for key in FAULTS})
        totals.update(audit_year(lines))
    keys = ("matches", "power_cuts", "cuts_in_writes", *_DOINGS, *FAULTS, "uncut_matches")
    return (
        {key: totals[key] for key in keys}
        | {"heap_growth_bytes": max(growths, default=0), "heap_cap_bytes": heap}
        | {key: totals[key] for key in ("weeks", "regulars", "year_matches", "voids")}
        | _year_growth(lines)
    )


def faults(totals: dict[str, int]) -> list[str]:
    grown = [key for key, most in MOST_GROWTH.items() if totals.get(key, 0) > most]
    return [key for key in FAULTS if totals[key]] + grown
