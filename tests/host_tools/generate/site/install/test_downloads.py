"""What a builder takes away from the install page. OpenSCAD is a stand-in."""

import io
import json
import subprocess
from zipfile import ZipFile

import numpy as np
import pytest
import trimesh

from host_tools.board.compiler import ROOT
from host_tools.errors import Problem
from host_tools.generate.site import install
from host_tools.generate.site.install import downloads

pytestmark = pytest.mark.usefixtures("clone")

# It is called as enclosure/scad.py calls it, and echoes what facts() in showing.scad does.
OPENSCAD = """#!/bin/sh
case "$1 $3" in
  *tower.scad*) echo "ERROR: out of memory" >&2; exit 1;;
  *.echo) cp "$0.echo" "$3";;
  *) cp "$0.stl" "$3";;
esac
"""


def git(*words, folder=ROOT):
    return subprocess.run(["git", *words], cwd=folder, capture_output=True, check=True).stdout


def test_the_source_is_the_whole_project_and_the_cases_have_all_their_files(tmp_path):
    tracked = git("ls-tree", "-r", "--name-only", "HEAD").decode().splitlines()
    downloads.write(tmp_path / "files", with_stl=False)
    with ZipFile(tmp_path / "files" / downloads.SOURCE) as source:
        assert {f"refusal-tower/{name}" for name in tracked} <= set(source.namelist())
        assert source.getinfo("refusal-tower/.ci/micropython32").external_attr >> 16 & 0o100
    with ZipFile(tmp_path / "files" / downloads.CASE_SOURCES) as cases:
        packed = {name.partition("/")[2] for name in cases.namelist()}
    assert {name for name in tracked if name.endswith(".scad")} <= packed


def test_only_what_is_committed_is_published(tmp_path, monkeypatch):
    project = tmp_path / "project"
    (project / "enclosure").mkdir(parents=True)
    monkeypatch.setattr(downloads, "ROOT", project)
    for name in ("LICENSE", "enclosure/lid.scad"):
        (project / name).write_text("committed")
    git("init", folder=project)
    git("add", ".", folder=project)
    git("-c", "user.name=A", "-c", "user.email=a@example.org", "commit", "-m", "A", folder=project)
    for name in ("tower.toml", "enclosure/notes.txt", "enclosure/lid.scad"):
        (project / name).write_text("private")
    downloads.write(tmp_path / "files", with_stl=False)
    for name in (downloads.SOURCE, downloads.CASE_SOURCES):
        with ZipFile(tmp_path / "files" / name) as packed:
            files = [packed.read(entry) for entry in packed.infolist() if not entry.is_dir()]
        assert files == [b"committed"] * 2

    (project / ".git").rename(tmp_path / ".git")  # unzipped inside some other repository
    with pytest.raises(Problem, match="needs git, and a clone"):
        downloads.write(tmp_path / "again", with_stl=False)


def test_the_stl_files_that_openscad_can_make_are_offered(tmp_path, monkeypatch):
    program, same = tmp_path / "openscad", np.eye(4).tolist()
    monkeypatch.setenv("OPENSCAD", str(program))
    assert "not a program" in downloads.write(tmp_path / "none", with_stl=True)[0]

    program.write_text(OPENSCAD)
    program.chmod(0o755)
    facts = [["printed", [["lid", True, [same], same]]], ["bought", [["oled", True, [same], same]]]]
    program.with_suffix(".echo").write_text(f"ECHO: {json.dumps(facts)}\n")
    trimesh.creation.box((2, 4, 6)).export(program.with_suffix(".stl"))
    _, failed = install.write(tmp_path / "site", with_images=False, with_stl=True)
    assert "tower case's STL files were left out" in failed
    assert "out of memory" in failed
    page = (tmp_path / "site/install.html").read_text(encoding="utf-8")
    assert ("case-matrix-stl.zip" in page, "case-tower-stl.zip" in page) == (True, False)
    with ZipFile(tmp_path / "site/install/files/case-matrix-stl.zip") as parts:
        assert parts.namelist() == ["case-matrix-stl/lid.stl"]
        lid = trimesh.load_mesh(io.BytesIO(parts.read(parts.namelist()[0])), file_type="stl")
    assert lid.bounds.tolist() == [[-1, -2, 0], [1, 2, 6]]
