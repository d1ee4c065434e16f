"""Compiles device code with mpy-cross, and runs it on MicroPython's unix port."""

import os
import shutil
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross

from host_tools import programs
from host_tools.errors import Problem

ROOT = Path(__file__).resolve().parents[2]
DEVICE = ("engine", "firmware")
MOCKS = (
    "host_tools/__init__.py",
    "host_tools/mock",
    "host_tools/measure/__init__.py",
    "host_tools/measure/on_micropython",
)
_NEVER_IMPORTED = ("firmware.drivers.archive", "firmware.config.defaults", "engine.wording")


def sources(parts: tuple[str, ...]) -> list[str]:
    """The files of these packages, as paths from the root with forward slashes."""
    found = [path for part in parts for path in (ROOT / part, *(ROOT / part).rglob("*"))]
    wanted = (path for path in found if path.suffix in (".py", ".txt", ".bin") and path.is_file())
    return sorted({path.relative_to(ROOT).as_posix() for path in wanted})


def device_modules() -> list[str]:
    """All that a tower may import from its archive."""
    modules = (_module(name) for name in sources(DEVICE) if name.endswith(".py"))
    return [module for module in modules if module not in _NEVER_IMPORTED]


def _module(name: str) -> str:
    return name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _compile(name: str, target: Path) -> None:
    output = target / name
    output.parent.mkdir(parents=True, exist_ok=True)
    if output.suffix == ".txt":  # with the same line ends from any checkout, as mpy-cross does
        output.write_bytes((ROOT / name).read_bytes().replace(b"\r\n", b"\n"))
        return
    if output.suffix != ".py":
        shutil.copyfile(ROOT / name, output)
        return
    # Tracebacks name the module in place of its file: that string is in memory already.
    arguments = ["-s", _module(name), "-o", str(output.with_suffix(".mpy")), str(ROOT / name)]
    process = mpy_cross.run(*arguments, stderr=subprocess.PIPE, text=True)
    complaint = process.communicate()[1]
    if process.returncode:
        raise Problem(f"mpy-cross cannot compile {name}: {' '.join(complaint.splitlines()[1:])}")


def compile_into(target: Path, parts: tuple[str, ...] = DEVICE) -> None:
    """Write the packages' bytecode, and their data files, under `target`."""
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda name: _compile(name, target), sources(parts)))


@contextmanager
def compiled_with_mocks() -> Iterator[Path]:
    """A temporary folder of the compiled firmware and the mocked board."""
    with TemporaryDirectory(prefix="refusal-tower-") as folder:
        compile_into(Path(folder), DEVICE + MOCKS)
        yield Path(folder)


def run_micropython(
    library: Path,
    code: str,
    heap: int | None = None,
    under: tuple[str, ...] = (),
    program: str = "micropython",
) -> str:
    """Run code with only `library` to import from, and return what it prints."""
    options = ["-X", f"heapsize={heap}"] if heap else []
    result = subprocess.run(
        [*under, programs.find(program), *options, "-c", code],
        env={**os.environ, "MICROPYPATH": str(library)},
        cwd=library,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        check=False,
    )
    if result.returncode:
        said = (result.stdout + result.stderr).strip().splitlines()[-12:]
        raise Problem("MicroPython stopped with an error:\n" + "\n".join(said))
    return result.stdout
