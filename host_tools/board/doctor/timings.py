"""The computer's half of `doctor --bench`: sends `probes.py`, and words what comes back.

To time something else, add a method to `Probes` and its rows to `ROWS`.
"""

from collections.abc import Callable
from statistics import median_low
from typing import NamedTuple

from host_tools.board import bundle
from host_tools.board.compiler import ROOT
from host_tools.board.link.connection import Connection
from host_tools.board.scratch import scratch

_PROBES = ROOT / "host_tools/board/doctor/probes.py"
_PROBE_S = 600.0
_FREE = "(gc.collect(), gc.mem_free())[1]"
_LINE = "{:<34}{:>10}{:>10}{:>9}  {}"


class Row(NamedTuple):
    label: str
    unit: str  # samples in "ms" arrive as microseconds
    budget: float | None = None
    more_is_better: bool = False
    if_none: str = "not measured"


# By probe, in the order that they run; then by the name of the samples.
ROWS = {
    "free_heap": {"free_heap": Row("Least free heap", "bytes", more_is_better=True)},
    "rolls": {
        "frame_work": Row("A roll's frame, work", "ms", 3),
        "frame_whole": Row("A roll's frame, whole", "ms", 16.6),
        "frame_rate": Row("A roll", "frames a second", 60, more_is_better=True),
    },
    "allocation": {"frame_alloc": Row("Allocated in a frame", "bytes", 0)},
    "presses": {
        "press": Row("Press to light", "ms", 30, if_none="no light: leds.budget_ma leaves no room")
    },
    "screen": {"page": Row("A page of the screen", "ms", if_none="no screen")},
    "bots": {"bot": Row("An expert's decision", "ms", 500)},
    "saves": {
        "save_inline": Row("Saving a move", "ms"),
        "save_erase": Row("Filing a round", "ms"),
    },
}


def measure(board: Connection, show: Callable[[str], object]) -> None:
    """Show a table of timings, a line at a time. The players' files are not touched."""
    with scratch(board):
        board.run(f"import gc, json; {bundle.MOUNT}; import firmware.app")
        free = board.evaluate(_FREE)
        board.run(_PROBES.read_text(encoding="utf-8"))
        own_size = free - board.evaluate(_FREE)
        board.run(f"with open({bundle.CONFIG!r}) as file:\n config = json.load(file)")
        board.run(f"probes = Probes(config, {bundle.SCRATCH!r})")
        show(_LINE.format("", "median", "worst", "samples", "budget"))
        for probe, rows in ROWS.items():
            board.run(f"samples = probes.{probe}()", _PROBE_S)
            for name, row in rows.items():
                samples = board.evaluate(f"samples.pop({name!r})")
                show(line(row, [n + own_size for n in samples] if name == "free_heap" else samples))


def line(row: Row, samples: list[int]) -> str:
    label = f"{row.label}, {row.unit}"
    if not samples:
        return f"{label:<34}{row.if_none}"
    values = [sample / 1000 if row.unit == "ms" else sample for sample in samples]
    worst = min(values) if row.more_is_better else max(values)
    budget = ""
    if row.budget is not None:
        missed = worst < row.budget if row.more_is_better else worst > row.budget
        budget = f"{row.budget:g}" + ", missed" * missed
    form = "{:,.1f}" if row.unit == "ms" else "{:,}"
    figures = form.format(median_low(values)), form.format(worst)
    return _LINE.format(label, *figures, len(values), budget).rstrip()
