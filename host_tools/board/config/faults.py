"""What is wrong with a config file, and how it is told."""

import json
from dataclasses import dataclass

from host_tools.errors import Problem
from host_tools.game.records.text import printable

_LONGEST_QUOTE = 60
_MOST_FAULTS = 50


@dataclass(frozen=True)
class Fault:
    key: str
    value: object
    reason: str

    def __str__(self) -> str:
        value = json.dumps(self.value, ensure_ascii=False, default=str)  # near enough to TOML
        return f"{quote(self.key)} = {quote(value)}: {self.reason}"


def quote(text: str) -> str:
    """The user's own text, made short and safe for a terminal."""
    return printable(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def refusal(file: str, faults: list[Fault], advice: list[str]) -> Problem:
    count = "1 fault" if len(faults) == 1 else f"{len(faults)} faults"
    lines = [f"{printable(file)} has {count}:", *(f"  {fault}" for fault in faults[:_MOST_FAULTS])]
    if len(faults) > _MOST_FAULTS:
        lines.append(f"  and {len(faults) - _MOST_FAULTS} more. Is this the right file?")
    return Problem("\n".join(lines + advice))
