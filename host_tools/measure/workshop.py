"""A temporary folder in which the soak and the benchmark flash boards, and run them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp, mkstemp

import click

from firmware.config.defaults import defaults
from host_tools import programs
from host_tools.board import bundle, compiler
from host_tools.errors import Problem

_FLASH = """
import os
from host_tools.mock.flash import Drive
Drive({image!r}).copy_in({folder!r})
os.mkdir('/data')
open('/data/tested', 'w').close()
"""
# The tower restarts after these, so their names are never held beside the game's.
SELF_TEST = tuple(
    "firmware." + name
    for name in ("boot.self_test", "flows.selftest", "wiring.probe", "wiring.trial")
)


def chip_like_micropython() -> str:
    """The 32-bit MicroPython if there is one. If not, says so and gives the usual one."""
    try:
        programs.find("micropython32")
    except Problem as problem:
        programs.find("micropython")
        click.echo(f"{problem.message}\nWithout it, the chip's memory is not measured.", err=True)
        return "micropython"
    return "micropython32"


class Workshop:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._code = bundle.compiled()
        compiler.compile_into(folder, compiler.MOCKS)
        # Code to run first where memory is measured. It sets `names`.
        modules = compiler.device_modules()
        self.naming = self.loading([name for name in modules if not name.startswith(SELF_TEST)])

    def loading(self, modules: list[str]) -> str:
        """Code that takes the names of these modules into memory."""
        return (
            "from host_tools.measure.on_micropython.names import live, load_names\n"
            f"names = load_names({self._bundle('tower')!r}, {modules!r})\n"
        )

    def _bundle(self, build: str, chip: str = "esp32") -> str:
        files = bundle.build(self._code, defaults(build, chip)).files | {"/boot.py": b"# As made\n"}
        folder = mkdtemp(dir=self.folder)
        for path, data in files.items():
            Path(folder + path).write_bytes(data)
        return folder

    def flashed(self, build: str = "tower", chip: str = "esp32") -> str:
        """The path of a new flash image: a tower of this build that has passed its self-test."""
        handle, image = mkstemp(dir=self.folder)
        os.close(handle)
        self.run(_FLASH.format(image=image, folder=self._bundle(build, chip)))
        return image

    def run(
        self,
        code: str,
        heap: int | None = None,
        under: tuple[str, ...] = (),
        program: str = "micropython",
    ) -> str:
        """Only the mocks can be imported from here. The firmware comes from a flash image."""
        return compiler.run_micropython(self.folder, code, heap, under, program)


@contextmanager
def workshop() -> Iterator[Workshop]:
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        yield Workshop(Path(folder))


def interpreter(program: str) -> str:
    """As `MicroPython 1.29.0, 64-bit`."""
    code = "import sys; print(*sys.implementation.version[:3], 64 if sys.maxsize >> 32 else 32)"
    *version, bits = compiler.run_micropython(compiler.ROOT, code, program=program).split()
    return f"MicroPython {'.'.join(version)}, {bits}-bit"
