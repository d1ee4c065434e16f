"""The play page, built once and served from a sub-path."""

import shutil

import pytest
from playwright.sync_api import expect

from host_tools.board.compiler import ROOT
from host_tools.errors import Problem
from host_tools.generate.site import offline, packages, play
from tests.conftest import FEWER_FRAMES
from tests.host_tools.generate.site.static_host import hosted

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session")
def clone():
    if not (shutil.which("git") and (ROOT / ".git").exists()):
        pytest.skip("The site's source comes from git, and this is not a clone.")


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    try:
        packages.fetched()
    except Problem as problem:
        pytest.skip(problem.message)
    folder = tmp_path_factory.mktemp("built") / "site"
    play.write(folder)
    offline.write(folder)
    return folder


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built, tmp_path / "host" / "some one" / "tower")


@pytest.fixture
def address(site):
    with hosted(site.parents[1]) as root:
        yield root + "some%20one/tower/"


@pytest.fixture
def context(browser):
    errors = []
    with browser.new_context(viewport={"width": 360, "height": 640}, has_touch=True) as context:
        context.on("weberror", lambda error: errors.append(error.error.message))
        context.add_init_script(FEWER_FRAMES)
        yield context
    assert errors == []
