"""Installed from a wheel or a git URL, the commands work with no checkout in reach."""

import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from packaging.requirements import Requirement

from host_tools.board.compiler import ROOT
from host_tools.cli import cli
from tests.host_tools.board.fake.board import FakeBoard, image
from tests.host_tools.board.helpers import READY, environment

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--no-cache-dir")
OFFLINE = ("--no-index", "--no-deps", "--no-build-isolation")


def output(*command, cwd):
    result = subprocess.run(
        command, cwd=cwd, env=environment(), capture_output=True, text=True, check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def copy_checkout(target):
    listing = output("git", "ls-files", "-zco", "--exclude-standard", cwd=ROOT)
    for name in listing.split("\0"):
        if (ROOT / name).is_file():
            (target / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, target / name)


def link_dependencies(distribution, site):
    """Only what is declared, from this environment, so an undeclared import fails."""
    for requirement in map(Requirement, distribution.requires or ()):
        if requirement.marker and not requirement.marker.evaluate({"extra": ""}):
            continue
        needed = metadata.distribution(requirement.name)
        assert needed.version in requirement.specifier
        for top in {file.parts[0] for file in needed.files} - {"..", "__pycache__"}:
            if not (site / top).exists():
                (site / top).symlink_to(needed.locate_file(top))
        link_dependencies(needed, site)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    source = folder / "source"
    copy_checkout(source)
    output(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=source)
    shutil.rmtree(source)
    (wheel,) = folder.glob("*.whl")
    return wheel


@pytest.fixture(scope="module")
def command(wheel):
    folder = wheel.parent
    home = folder / "an environment"
    venv.create(home, symlinks=True)
    output(*PIP, "--python", home / "bin/python", "install", *OFFLINE, wheel, cwd=folder)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": str(home)}))
    link_dependencies(metadata.Distribution.at(next(site.glob("refusal*.dist-info"))), site)
    return home / "bin/refusal-tower"


def files_in(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def test_a_git_url_gives_the_same_wheel(wheel, tmp_path):
    source = tmp_path / "source"
    copy_checkout(source)
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid")
    for step in ("init", "add .", "commit --no-verify --no-gpg-sign -m Copy"):
        output(*git, *step.split(), cwd=source)
    output(*PIP, "wheel", *OFFLINE, f"git+{source.as_uri()}", cwd=tmp_path)
    assert files_in(tmp_path / wheel.name) == files_in(wheel)


def test_demo(command, tmp_path):
    record = output(command, "demo", "--players", "2", cwd=tmp_path)
    assert record == CliRunner().invoke(cli, ["demo", "--players", "2"]).stdout != ""


def test_play(command, tmp_path):
    arguments = [command, "play", "--throwaway", "--port", "0", "--no-browser"]
    with subprocess.Popen(arguments, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0].rstrip("/")
            get = build_opener(ProxyHandler({})).open
            with get(address, timeout=60) as page:
                script = re.search(r'src="/?([^"]+\.js)"', page.read().decode())[1]
            with get(f"{address}/{script}", timeout=60) as answer:
                assert b"import" in answer.read()
        finally:
            process.terminate()


def test_the_generators_are_left_out(command):
    (package,) = command.parents[1].glob("lib/*/site-packages/host_tools")
    assert (package / "game").is_dir()
    assert not (package / "generate").exists()


def test_bundle(command, tmp_path):
    (tmp_path / "tower.toml").touch()
    output(command, "bundle", "out", cwd=tmp_path)
    assert (tmp_path / "out/tower.bin").stat().st_size > 100_000


def test_flash(command, tmp_path, micropython):
    (tmp_path / "micropython.bin").write_bytes(image())
    board = FakeBoard(tmp_path / "board", micropython).plug_in()
    try:
        options = ("--port", board.port, "--firmware", "micropython.bin", "--build", "tower")
        said = output(command, "flash", *options, cwd=tmp_path)
        assert f"{board.wait_for(READY)[1]} is running" in said
    finally:
        board.unplug()
