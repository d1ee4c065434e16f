"""Counts instructions on MicroPython's unix port, and turns them into estimates for the chip."""

import re
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from host_tools import programs
from host_tools.errors import Problem
from host_tools.measure.workshop import Workshop

# For the ESP32, see docs/developing/figures.md.
# The C3 is slower by the ratio of the two chips' CoreMark
# scores in Espressif's datasheets: 504.85 for one core at 240 MHz, and 407.22 at 160 MHz.
NANOSECONDS_AN_INSTRUCTION = {"esp32": 17, "esp32c3": 21}
_CHIP_HEAPS = {"esp32": 177_920, "esp32c3": 200_448}  # as far as the start makes each grow
_MOCKS = 68_000  # bytes
# Objects take 45% more at 64 bits, and the collector's tables, 3 bits in 256, come out of it too.
HEAPS = {chip: (size * 145 // 100 + _MOCKS) * 259 // 256 for chip, size in _CHIP_HEAPS.items()}
HEAP = HEAPS["esp32"]


class Span(NamedTuple):
    """One thing measured. `waited_us` is its time on the wires, on the flash or asleep."""

    kind: str
    mock_reads: int
    mock_writes: int
    transfers: int
    flash_reads: int
    flash_read_us: int
    erase_us: int
    leds_us: int
    waited_us: int
    amount: int
    chip: str = "esp32"

    @property
    def ms(self) -> float:
        return (self.amount * NANOSECONDS_AN_INSTRUCTION[self.chip] / 1000 + self.waited_us) / 1000


def parse(printed: str) -> list[Span]:
    rows = (line.split() for line in printed.splitlines() if line.startswith("= "))
    return [Span._make((row[1], *map(int, row[2:]), "esp32")) for row in rows]


def counted(shop: Workshop, code: str, chip: str = "esp32") -> list[Span]:
    """Run code under callgrind. Each span that it prints gets its instructions as its amount."""
    counts = Path(mkdtemp(dir=shop.folder), "counts")
    valgrind = (
        programs.find("valgrind"),
        "--tool=callgrind",
        "--quiet",
        "--zero-before=getenv",
        "--dump-before=unsetenv",
        "--combine-dumps=yes",
        "--separate-recs=1",
        f"--callgrind-out-file={counts}",
    )
    spans = parse(shop.run(code, HEAPS[chip], valgrind))
    totals = re.findall(rb"^totals: (\d+)", counts.read_bytes(), re.MULTILINE)[:-1]
    counts.unlink()
    if len(totals) != len(spans):
        raise Problem("Callgrind did not see the benchmark's marks. It needs Linux with glibc.")
    pairs = zip(spans, totals, strict=True)
    return [span._replace(amount=int(total), chip=chip) for span, total in pairs]


def without_mocks(spans: list[Span]) -> list[Span]:
    """Take off the gauge's own cost, and what a mock costs beyond a call into C.

    The first six spans are `Gauge.calibrate`'s.
    """
    gauge, _, native, read, write, transfer = (span.amount for span in spans[:6])

    def overhead(span: Span) -> int:
        calls = (span.mock_reads, span.mock_writes, span.transfers)
        costs = (read - native, write - native, transfer - native)
        return gauge + sum(n * cost for n, cost in zip(calls, costs, strict=True)) // 1000

    return [span._replace(amount=span.amount - overhead(span)) for span in spans[6:]]
