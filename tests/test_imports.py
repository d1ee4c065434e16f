"""Imports point one way, and only the drivers touch the chip."""

import ast
from graphlib import TopologicalSorter

import pytest

from host_tools.board.compiler import ROOT

# The first entry whose folder holds a file says what that file may not import.
HARDWARE = ("machine", "time")
THE_BUILD = ("firmware.drivers", "firmware.outputs", "firmware.displays", *HARDWARE)
THE_SECRETS = ("firmware.storage", "firmware.boot", "firmware.app")
FORBIDDEN = {
    "engine/bots/": ("firmware", "host_tools", "tests", "random", "os", *HARDWARE),
    "engine/": ("engine.bots", "firmware", "host_tools", "tests", "random", "os", *HARDWARE),
    "firmware/drivers/": ("engine", "firmware.flows", "firmware.outputs", "host_tools", "tests"),
    "firmware/outputs/": ("engine", "firmware.flows", "host_tools", "tests", *HARDWARE),
    "firmware/displays/": ("engine", "firmware.flows", "host_tools", "tests", *HARDWARE),
    "firmware/game/": ("firmware.flows", "firmware.outputs", "host_tools", "tests", *HARDWARE),
    "firmware/storage/": ("firmware.flows", "firmware.outputs", "host_tools", "tests", *HARDWARE),
    "firmware/ui/": ("firmware.flows", "firmware.storage", "host_tools", "tests", *HARDWARE),
    "firmware/secrets/": (*THE_BUILD, "firmware.flows", "host_tools", "tests", "random"),
    "firmware/flows/": (*THE_BUILD, *THE_SECRETS, "host_tools", "tests", "random"),
    "firmware/": ("host_tools", "tests", "random", *HARDWARE),
    "host_tools/commands/": ("tests",),
    "host_tools/cli.py": ("tests",),
    "host_tools/": ("host_tools.commands", "tests"),
}


def imports(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def wrong_imports(name, source):
    banned = next(banned for folder, banned in FORBIDDEN.items() if name.startswith(folder))
    return [m for m in imports(source) if any(f"{m}.".startswith(f"{b}.") for b in banned)]


@pytest.mark.parametrize("package", ["engine", "firmware", "host_tools"])
def test_imports_point_one_way(package):
    files = {path.relative_to(ROOT).as_posix(): path for path in (ROOT / package).rglob("*.py")}
    assert len(files) > 10
    wrong = {name: wrong_imports(name, path.read_bytes()) for name, path in files.items()}
    assert {name: modules for name, modules in wrong.items() if modules} == {}


def test_no_modules_import_each_other():
    """Late imports and those for types count too. A package may load its own modules."""
    paths = (
        path for top in ("engine", "firmware", "host_tools") for path in (ROOT / top).rglob("*.py")
    )
    files = {
        ".".join(p.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): p
        for p in paths
    }
    graph = {}
    for name, path in files.items():
        wanted = (m if m in files else m.rpartition(".")[0] for m in imports(path.read_bytes()))
        graph[name] = {m for m in wanted if m in files and not m.startswith(f"{name}.")}
    assert len(list(TopologicalSorter(graph).static_order())) == len(files)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("engine/match.py", "from firmware import theme"),
        ("engine/match.py", "def late():\n    from engine import bots"),
        ("firmware/app.py", "import machine"),
        ("firmware/flows/turns/tres.py", "from firmware.storage.saved_match import Save"),
        ("firmware/secrets/peek.py", "from firmware.flows.turns import roll"),
        ("firmware/flows/turns/tres.py", "from firmware.outputs import screen"),
        ("firmware/game/entropy.py", "from host_tools.mock.seeded import Seeded"),
    ],
)
def test_an_import_the_wrong_way_is_caught(name, source):
    assert wrong_imports(name, source)
