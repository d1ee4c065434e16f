"""The files that a builder takes away: the templates, the cases and the project's source."""

import shutil
import subprocess
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from host_tools.board.compiler import ROOT
from host_tools.errors import Problem
from host_tools.generate.enclosure import scad

FOLDER = "files"
SOURCE = "refusal-tower.zip"
CASE_SOURCES = "cases-openscad.zip"


def stl_name(case: str) -> str:
    return f"case-{case}-stl.zip"


def write(folder: Path, with_stl: bool) -> list[str]:
    """Fill a new folder, and say what was left out."""
    folder.mkdir()
    for sheet in (*scad.FOLDER.glob("*.pdf"), *ROOT.glob("docs/*.pdf")):
        shutil.copyfile(sheet, folder / sheet.name)
    _pack(folder / SOURCE)
    _pack(folder / CASE_SOURCES, "enclosure", "LICENSE")
    if not with_stl:
        return []
    left_out = []
    for case in scad.CASES:
        try:
            _export(folder / stl_name(case), case)
        except Problem as problem:
            left_out.append(f"The {case} case's STL files were left out. {problem.message}")
    return left_out


def _pack(target: Path, *paths: str) -> None:
    """From the last commit, so that the owner's notes, settings and matches are never published."""
    git = ["git", "--git-dir=.git", "-c", "core.autocrlf=false"]
    command = [*git, "archive", "--format=zip", f"--prefix={target.stem}/", "HEAD", *paths]
    try:
        packed = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (OSError, subprocess.CalledProcessError) as error:
        raise Problem(
            "The site offers the source of the last commit, so it needs git, and a clone of the "
            "project rather than a download."
        ) from error
    target.write_bytes(packed)


def _export(target: Path, case: str) -> None:
    source = scad.Scad(case=case)
    # These are slow to import.
    from trimesh.exchange.stl import export_stl  # noqa: PLC0415

    from host_tools.generate.enclosure import model  # noqa: PLC0415

    parts = model.export(source, only=[name for name, *_ in source.facts()["printed"]]).printed
    with ZipFile(target, "w", ZIP_DEFLATED) as archive:
        for part in parts:
            archive.writestr(f"{target.stem}/{part.name}.stl", export_stl(part.mesh))
