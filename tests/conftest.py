"""Fixtures for outside programs, the rule that CI skips nothing, and how the work is shared out."""

import gc
import os
from functools import cache
from itertools import zip_longest

import pytest
from playwright.sync_api import sync_playwright

from host_tools import programs
from host_tools.board import bundle, compiler
from host_tools.errors import Problem
from tests.engine.shortcuts import quick_engine

__all__ = ["quick_engine"]

# Parts of paths. Long files start first, so that short ones fill the gaps at the end.
MOSTLY_WAITING = ("test_playing", "test_installing", "/flasher/", "/simulator/", "/board/")
SLOWEST_FIRST = ("/measure/", "test_enclosure", "engine/test_bots", "/host_tools/", "/engine/")
# Each new window would load its address bar's pop-ups, at a second of work. With no graphics card,
# plain drawing is cheaper than an imitation of one. With no idle core, so are fewer processes.
CHROMIUM_OPTIONS = (
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding",
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--js-flags=--single-threaded",
)
# A page draws and plays without pause for as long as its test waits. It gets a slow phone's pace.
FRAME_MS = 60
FEWER_FRAMES = f"requestAnimationFrame = f => setTimeout(() => f(performance.now()), {FRAME_MS})"


def find_or_skip(name):
    try:
        return programs.find(name)
    except Problem as problem:
        pytest.skip(problem.message)


@pytest.fixture(scope="session")
def micropython():
    return find_or_skip("micropython")


@pytest.fixture(scope="session")
def micropython32():
    return find_or_skip("micropython32")


@pytest.fixture(scope="session")
def chromium():
    return find_or_skip("chromium")


@pytest.fixture(scope="module")
def browser(chromium):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_OPTIONS)


@pytest.fixture(scope="session", autouse=True)
def compiled_once():
    """Each worker compiles a file only once."""
    compiled, compile_file, made = cache(bundle.compiled), compiler._compile, {}

    def compile_unless_made(name, target):
        output = target / name.replace(".py", ".mpy")
        source = name, (compiler.ROOT / name).read_bytes()
        if source in made:
            output.parent.mkdir(parents=True, exist_ok=True)
            output.write_bytes(made[source])
        else:
            compile_file(name, target)
            made[source] = output.read_bytes()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(compiler, "_compile", compile_unless_made)
        patch.setattr(bundle, "compiled", lambda: dict(compiled()))
        yield


def fail_if_skipped_in_ci(report):
    in_ci = os.environ.get("CI", "").lower() not in ("", "0", "false")
    if in_ci and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"A skip is a failure in CI. {report.longrepr[2]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    """Files that wait for a board or a page take turns with files that keep a core busy."""
    files = {}
    for item in items:
        files.setdefault(item.nodeid.partition("::")[0], []).append(item)
    parts = MOSTLY_WAITING + SLOWEST_FIRST
    names = sorted(files, key=lambda name: [part not in name for part in parts])
    waiting = [name for name in names if any(part in name for part in MOSTLY_WAITING)]
    pairs = zip_longest(waiting, names[len(waiting) :])
    items[:] = [item for pair in pairs for name in pair if name for item in files[name]]
    gc.freeze()  # or every full collection would walk all that has been imported
    gc.set_threshold(20_000)  # and most tests make much garbage, with few cycles in it


def pytest_xdist_auto_num_workers(config):
    """Two more than the cores, for the tests that wait. `-n logical` gives one for each core."""
    return (os.cpu_count() or 1) + 2 * (config.option.numprocesses == "auto")
