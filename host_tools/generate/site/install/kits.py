"""Each build's parts, steps and sheets, read from wiring.md."""

import re
from pathlib import Path
from typing import NamedTuple

from firmware.config.defaults import CHIPS
from host_tools.errors import Problem
from host_tools.generate.site.install import manual, parts
from host_tools.generate.site.install.choices import STARTER
from host_tools.generate.site.install.manual import HARDWARE, WIRING

_BORROWING = re.compile(r"(?m)^Follow .*\(#the-(\w+)-build\).*\n\n")
_WIRED_STAGES = ("Stage 2: the matrix", "Stage 3: the buttons", "Stage 4: the screen and sound")


class Sheet(NamedTuple):
    path: Path
    title: str
    chip: str | None  # None if it is the same on all


class Kit(NamedTuple):
    parts: list[parts.Part]
    instructions: list[str | Sheet]  # the text is Markdown
    chip: str  # the one that its parts list names

    def total(self, board: str) -> str:
        wanted = (part for part in self.parts if part.board in (None, board))
        return f"${sum(int(part.quantity) * float(part.price) for part in wanted):.0f}"


def read(build: str) -> Kit:
    listed = parts.read(build)
    instructions: list[str | Sheet] = []
    for paragraph in _assembly(build).split("\n\n"):
        instructions += _sheets(build, paragraph) or [paragraph]
    chips = [step.chip for step in instructions if isinstance(step, Sheet) and step.chip]
    if missing := [chip for chip in CHIPS if chip not in chips]:
        raise Problem(f"wiring.md has no sheet for the {build} build on an {missing[0].upper()}.")
    return Kit(listed, instructions, chips[0])


def chaining_the_ring() -> str:
    """The sentence on how to wire a ring that has no pin of its own."""
    pins = manual.section(HARDWARE, "Pins")
    found = re.search(r"(?s)no pin for the ring\.\*\*\s+(.*?\.)\s", pins)
    if not found:
        raise Problem('The install page needs the paragraph "no pin for the ring" of hardware.md.')
    return found[1]


def _assembly(build: str) -> str:
    if build == STARTER:
        return "\n\n".join(map(_headed, _WIRED_STAGES))
    return f"{_own_steps(build)}\n\n{_headed('First power-on')}"


def _headed(heading: str) -> str:
    return f"### {heading}\n\n{manual.section(WIRING, heading)}"


def _own_steps(build: str) -> str:
    """A line that sends the reader to another build's steps gives way to those steps."""
    text = manual.section(WIRING, f"The `{build}` build")
    return _BORROWING.sub(lambda found: _own_steps(found[1]).partition("\n![")[0], text)


def _sheets(build: str, paragraph: str) -> list[Sheet]:
    titles = {Path(at).name: title for title, at in re.findall(r"\[(.*?)\]\((.*?)\)", paragraph)}
    sheets = []
    for path in manual.pictures(paragraph, WIRING):
        chip = next((chip for chip in CHIPS if chip in path.stem.split("-")), None)
        title = "The board's pins" if path.stem == f"{build}-{chip}" else titles[path.name]
        sheets.append(Sheet(path, title.removesuffix(f" of the {build} build"), chip))
    return sheets
