"""Finds the outside programs that pip cannot install."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from host_tools.errors import Problem

OLDEST_MICROPYTHON = (1, 29)


class Program(NamedTuple):
    title: str
    commands: tuple[str, ...]
    how_to_get: str


PROGRAMS = {
    "micropython": Program(
        "MicroPython",
        ("micropython",),
        "micromamba create -y -p ~/micropython -c conda-forge micropython=1.29.0, "
        "then export MICROPYTHON=~/micropython/bin/micropython",
    ),
    "micropython32": Program(
        "A 32-bit MicroPython",
        ("micropython32",),
        "on Debian, make micropython32; elsewhere, set MICROPYTHON32 to a 32-bit unix port",
    ),
    "chromium": Program(
        "Chromium",
        ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"),
        "sudo apt install chromium, or set CHROMIUM to the path of Chromium or Chrome",
    ),
    "actionlint": Program(
        "actionlint",
        ("actionlint",),
        "micromamba create -y -p ~/actionlint -c conda-forge actionlint, "
        "then export ACTIONLINT=~/actionlint/bin/actionlint",
    ),
    "valgrind": Program("Valgrind", ("valgrind",), "sudo apt install valgrind"),
    "openscad": Program(
        "OpenSCAD", ("openscad",), "sudo apt install openscad, or see openscad.org"
    ),
}


def find(name: str) -> str:
    """The absolute path of one of `PROGRAMS`, or a `Problem` that says how to get it.

    The environment variable of the same name in capitals, such as MICROPYTHON, overrides PATH.
    After PATH comes this Python's own environment.
    """
    program = PROGRAMS[name]
    variable = name.upper()
    if chosen := os.environ.get(variable):
        path = shutil.which(os.path.expanduser(chosen))  # noqa: PTH111 (Path drops a "./")
        fault = f"{variable} is set to {chosen}, which is not a program."
    else:
        folders = os.pathsep.join([*os.get_exec_path(), str(Path(sys.prefix, "bin"))])
        found = (shutil.which(command, path=folders) for command in program.commands)
        path = next(filter(None, found), None)
        fault = f"{program.title} is not installed."
    if path is None:
        raise Problem(f"{fault} To get it: {program.how_to_get}")
    if name == "micropython":
        _check_micropython(path)
    elif name == "micropython32":
        _check_32_bits(path)
    return os.path.abspath(path)  # noqa: PTH100 (resolving links breaks snap launchers)


def _check_32_bits(path: str) -> None:
    command = [path, "-c", "import sys; print(sys.implementation.name, sys.maxsize)"]
    answer = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if answer.stdout.split() != [b"micropython", b"2147483647"]:
        advice = PROGRAMS["micropython32"].how_to_get
        raise Problem(f"{path} does not run as a 32-bit MicroPython. To get one: {advice}")


def _check_micropython(path: str) -> None:
    # Not --version: some builds print a commit there in place of a number.
    script = "import sys; i = sys.implementation; print(i.name, i.version[0], i.version[1])"
    advice = f"To get it: {PROGRAMS['micropython'].how_to_get}"
    try:
        answer = subprocess.run(
            [path, "-c", script],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=30,
            check=True,
        )
        name, major, minor = answer.stdout.split()
        version = (int(major), int(minor))
    except (OSError, ValueError, subprocess.SubprocessError) as error:
        raise Problem(f"{path} does not run as MicroPython. {advice}") from error
    if name != b"micropython":
        raise Problem(f"{path} is not MicroPython. {advice}")
    if version < OLDEST_MICROPYTHON:
        found, needed = (".".join(map(str, v)) for v in (version, OLDEST_MICROPYTHON))
        raise Problem(f"{path} is MicroPython {found}; {needed} or later is needed. {advice}")
