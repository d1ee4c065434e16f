"""`make site`, and the workflow that publishes it."""

import re
import subprocess

from click.testing import CliRunner

from host_tools.board.compiler import ROOT
from host_tools.generate.site import __main__, offline, play
from tests.conftest import find_or_skip


def make(out):
    arguments = ["--no-images", "--no-stl", "--out", str(out)]
    return CliRunner().invoke(__main__.main, arguments, catch_exceptions=False)


def test_it_replaces_an_earlier_site_and_keeps_large_downloads_out_of_the_cache(clone, site):
    (site / "stale.js").touch()
    (site / ".git").touch()
    result = make(site)
    assert result.exit_code == 0
    assert "left out" in result.output
    assert [(site / name).exists() for name in ("stale.js", ".git")] == [False, True]
    (site / "install/images").mkdir()
    (site / "install/images/piece.bin").touch()
    (site / offline.NAME).unlink()
    offline.write(site)
    kept = set(re.findall(r'(?m)^  "(.*)": ', (site / offline.NAME).read_text()))
    assert {"install.html", "install/cases.html", "install/files/templates-pips.pdf"} <= kept
    assert [name for name in kept if name.endswith((".zip", "piece.bin"))] == []


def test_it_leaves_a_folder_of_other_files_alone(tmp_path):
    (tmp_path / "thesis.txt").touch()
    result = make(tmp_path)
    assert (result.exit_code, [path.name for path in tmp_path.iterdir()]) == (1, ["thesis.txt"])
    assert "not the site's" in result.output


def test_playing_takes_under_one_and_a_half_megabytes(built):
    assert sum(path.stat().st_size for path in built.iterdir()) < 1_500_000


def test_of_the_simulators_files_only_the_link_and_the_greeting_differ(built):
    files = play.SIMULATOR.iterdir()
    other = {path.name for path in files if path.read_bytes() != (built / path.name).read_bytes()}
    assert other == {"link.js", "index.html"}


def test_links_lead_to_pages_and_headings(built):
    pages = {page.name: page.read_text(encoding="utf-8") for page in built.glob("*.html")}
    assert set(pages) == {"index.html", "rules.html", "controls.html", "tab.html", "offline.html"}
    for name, text in pages.items():
        for file, anchor in re.findall(r'(?:href|src)="(?!https:)([^"#]*)#?([^"]*)"', text):
            assert file == "install.html" or (built / file).exists(), name
            assert not anchor or f'id="{anchor}"' in pages[file or name], name


def test_actionlint_passes_the_workflows():
    workflows = list((ROOT / ".github" / "workflows").glob("*.yml"))
    assert workflows
    command = [find_or_skip("actionlint"), *workflows]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stdout) == (0, "")
