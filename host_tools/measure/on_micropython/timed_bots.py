"""The benchmark of the bots, on MicroPython: each decision at a table of eight experts."""

from engine import Match, moves
from engine.calls import BOSS, RAZZLE, TRES
from engine.dice import SIZE
from engine.rules import required
from engine.steps import MOVE
from firmware import memory
from host_tools.mock.seeded import Seeded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from host_tools.measure.on_micropython.gauge import Gauge
    from host_tools.mock.flash import Drive

_CALLS = (None, 7, 10, RAZZLE, RAZZLE, BOSS, BOSS, TRES)  # None leaves it to the bots


def decisions(drive: "Drive", gauge: "Gauge") -> None:
    """Prints a line for each slice. A decision starts, as on the tower, by loading its code."""
    random = Seeded("bots")
    gauge.calibrate(drive)
    for call in _CALLS:
        match = Match(8, hammer=0)
        match.deal([random.roll(5) for _ in range(8)])
        if call is not None:
            match.play(0, moves.CALL | call)
            match.play(1, moves.ACCEPT)
        while match.next == MOVE:
            view, kind, move = match.view(match.turn), "first", -1
            memory.unload()
            memory.collect()
            gauge.start()
            from engine.bots import think

            thinking = think("expert", view)
            while move < 0:
                try:
                    next(thinking)
                except StopIteration as done:
                    move = done.value
                gauge.report(kind, gauge.stop())
                kind = "more"
                gauge.start()
            match.play(required(view.turn), move, random.roll(SIZE[moves.thrown(move)]))
