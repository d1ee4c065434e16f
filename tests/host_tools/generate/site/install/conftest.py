"""The install page, built with stand-in images and served from a sub-path on loopback."""

import shutil

import pytest

from host_tools.generate.site import install, packages
from tests.host_tools.board.conftest import listed, new_board, site, tiny, unlocked_on_closing
from tests.host_tools.generate.site.static_host import hosted

__all__ = ["listed", "new_board", "site", "tiny", "unlocked_on_closing"]


@pytest.fixture(scope="session")
def npm(clone):
    if not shutil.which("npm"):
        pytest.skip("npm is not installed. To get it: install Node.js")
    return packages.fetched()


@pytest.fixture
def built(npm, site, tmp_path, tmp_path_factory):
    """A copy that the test may spoil. The first test to want one writes the original."""
    original = tmp_path_factory.getbasetemp() / "install page"
    if not original.exists():
        assert install.write(tmp_path / "written") == []
        (tmp_path / "written").rename(original)
    return shutil.copytree(original, tmp_path / "host" / "some" / "path")


@pytest.fixture
def address(tmp_path):
    with hosted(tmp_path / "host") as root:
        yield root + "some/path/"


@pytest.fixture
def page(browser, address):
    """It must throw nothing, and ask for nothing outside its own folder."""
    context = browser.new_context()
    page, faults = context.new_page(), []
    page.set_default_timeout(60_000)
    page.on("pageerror", faults.append)
    page.on("request", lambda asked: asked.url.startswith(address) or faults.append(asked.url))
    yield page
    context.close()
    assert faults == []
