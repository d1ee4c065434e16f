"""The rules of docs/architecture.md that hold for every flow, checked in the source."""

import ast
import re
from inspect import isgeneratorfunction

import pytest

from firmware import memory
from firmware.game.settings import Settings
from host_tools.board.compiler import ROOT
from host_tools.mock import board
from tests.test_imports import imports

board.install()

from firmware.flows.menu import items, rows  # noqa: E402 (it needs the mocks in place)

SOURCES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text(encoding="utf-8")
    for path in (ROOT / "firmware").rglob("*.py")
}
MAY_USE_MEMORY = ("firmware.app", "firmware.boot.main", "firmware.boot.heap", "firmware.memory")
MAY_USE_MEMORY += ("firmware.flows.evening",)
SHOWS_THINGS = ("firmware.flows.", "firmware.ui.", "firmware.secrets.", "firmware.outputs.")
FOR_FLOWS = (
    "firmware.secrets.bots.bot_move",
    "firmware.secrets.lone_hand",
    "firmware.secrets.peek.Cup",
)


def nodes(source, *kinds):
    return [node for node in ast.walk(ast.parse(source)) if isinstance(node, kinds)]


def memory_tricks(source):
    functions = nodes(source, ast.FunctionDef)
    late = [name for function in functions for name in imports(ast.unparse(function))]
    managing = [name for name in imports(source) if re.match(r"gc\b|firmware\.memory\b", name)]
    return late + managing + [ast.unparse(node) for node in nodes(source, ast.Delete)]


def is_words(node):
    if isinstance(node, ast.Tuple):
        return any(map(is_words, node.elts))
    text = node.value if isinstance(node, ast.Constant) else None
    return isinstance(text, str) and bool(re.search("[A-Za-z ]", text))


def is_a_setting(node):
    """Such as `config["build"]` or `rules.parity`, whose values are words of a file."""
    by_key = isinstance(node, ast.Subscript) and is_words(node.slice)
    return by_key or getattr(node, "attr", "") == "parity"


def decisions_by_words(source):
    found = [
        node
        for node in nodes(source, ast.Compare)
        if any(map(is_words, [node.left, *node.comparators])) and not is_a_setting(node.left)
    ]
    for node in nodes(source, ast.Call):
        if getattr(node.func, "attr", "") in ("startswith", "endswith", "index", "find"):
            found += [node] * any(map(is_words, node.args))
    for node in nodes(source, ast.Dict):
        found += [node] * any(map(is_words, node.keys))
    for node in nodes(source, ast.Attribute):
        found += [node] * (node.attr == "moment" and isinstance(node.ctx, ast.Load))
    return [ast.unparse(node) for node in found]


def ways_to_a_secret(source):
    names = [name for name in imports(source) if name.startswith("firmware.secrets")]
    saves = [ast.unparse(node) for node in nodes(source, ast.Attribute) if node.attr == "save"]
    return [name for name in names if name not in FOR_FLOWS] + saves


def faults(check, wanted):
    found = {name: check(source) for name, source in SOURCES.items() if wanted(name)}
    assert len(found) > 20
    return {name: faults for name, faults in found.items() if faults}


def test_only_the_loop_and_the_start_load_code_or_manage_memory():
    assert faults(memory_tricks, lambda name: name not in MAY_USE_MEMORY) == {
        "firmware.boot.startup": ["firmware.boot.assembly.assemble"]  # after the first light
    }


def test_words_decide_nothing():
    assert faults(decisions_by_words, lambda name: name.startswith(SHOWS_THINGS)) == {
        "firmware.ui.labels": ["one[-1] != 's'"]  # the plural of the owner's unit
    }


def test_no_flow_reaches_the_saved_match():
    assert faults(ways_to_a_secret, lambda name: name.startswith(SHOWS_THINGS[:2])) == {}


@pytest.mark.parametrize(
    ("check", "source"),
    [
        (memory_tricks, "def flow(ui):\n    from firmware.ui import dialogs"),
        (memory_tricks, "from firmware import memory"),
        (memory_tricks, "import gc"),
        (memory_tricks, "del shown"),
        (decisions_by_words, "items[at] == 'Initials'"),
        (decisions_by_words, "spelled in ('SAFE', 'CLEAR')"),
        (decisions_by_words, "label.startswith('CALL')"),
        (decisions_by_words, "{'CALL': GREEN}"),
        (decisions_by_words, "before = ui.moment"),
        (ways_to_a_secret, "ui.table.save.match"),
        (ways_to_a_secret, "from firmware.secrets import own_view"),
    ],
)
def test_each_rule_can_fail(check, source):
    assert check(source)


def test_what_stays_in_memory_imports_nothing_that_is_unloaded():
    """It would keep that code alive, and a flow would then load a second copy."""

    def kept_alive(source):
        top = [n for n in ast.parse(source).body if isinstance(n, ast.Import | ast.ImportFrom)]
        names = imports("\n".join(map(ast.unparse, top)))
        return [name for name in names if name.startswith(memory.prefixes())]

    assert faults(kept_alive, lambda name: not name.startswith(memory.prefixes())) == {}


def test_every_flow_that_is_named_exists():
    texts = [node.value for source in SOURCES.values() for node in nodes(source, ast.Constant)]
    names = {t for t in texts if re.fullmatch(r"(flows|boot|secrets)(\.\w+){2,}", str(t))}
    assert len(names) > 30
    for name in names - {"boot.startup.start"}:
        assert isgeneratorfunction(memory.load(name)), name


@pytest.mark.parametrize("row", items.ITEMS + items.HOUSE_RULES, ids=lambda row: row.title)
def test_a_row_of_a_menu_has_a_setting_or_a_flow(row):
    if isinstance(row, rows.Setting):
        value = vars(Settings())[row.name]
        assert value in row.values or value in range(len(row.values))
    if row.flow or not isinstance(row, rows.Setting):
        assert isgeneratorfunction(memory.load(row.flow))
