"""Writes a match as a record. The site runs this on MicroPython."""

from engine import Match, Rules, move_text
from engine.steps import DEAL, MOVE, NO_LOSER, PIDDLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from engine.steps import Step


def record_text(players: int, rules: Rules, steps: "Iterable[Step]") -> str:
    """The record of a match, from the engine's steps. An illegal step raises `IllegalMove`."""
    lines = [f"players {players}"]
    for name in ("ante", "parity", "lone_keep", "early_tie", "real_dice", "short"):
        if (value := getattr(rules, name)) != getattr(Rules(), name):
            lines.append(f"rule {name.replace('_', '-')} {'on' if value is True else value}")
    match = Match(players, rules)  # only the match knows whose dice a piddle or a deal holds
    for step in steps:
        seats = list(match.seats)
        match.apply(step)
        lines.append(_line(step, seats, players))
    return "\n".join(lines) + "\n"


def _line(step: "Step", seats: list[int], players: int) -> str:
    kind = step[0]
    if kind in (PIDDLE, DEAL):
        entries = ["-"] * players
        for seat, dice in zip(seats, step[1]):
            entries[seat] = str(dice) if kind == PIDDLE else "".join(map(str, dice))
        return " ".join([kind] + entries)
    if kind == NO_LOSER:
        return NO_LOSER
    if kind != MOVE:
        return f"{kind} {step[1] + 1}"
    _, seat, move, faces = step
    return f"{seat + 1} " + move_text(move).replace("?", "{}").format(*faces)
