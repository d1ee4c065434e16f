"""When `make setup` makes its environment anew. A stand-in for Python notes what it is asked."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PYTHON = """#!/bin/sh
echo "$@" >>asked
if [ "$2" = venv ]; then rm -rf .venv; mkdir -p .venv/bin; ln -s "$0" .venv/bin/python; fi
"""


@pytest.fixture
def clone(tmp_path):
    """One that is set up."""
    (tmp_path / "python").write_text(PYTHON)
    (tmp_path / "python").chmod(0o755)
    folder = tmp_path / "a clone"
    shutil.copytree(ROOT / "requirements", folder / "requirements")
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, folder)
    assert "venv --clear" in set_up(folder)
    return folder


def set_up(folder):
    (folder / "asked").write_text("")
    make = ["make", "-s", "setup", f"PYTHON={folder.parent / 'python'}"]
    subprocess.run(make, cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
    return (folder / "asked").read_text()


@pytest.mark.parametrize("change", ["moved", "copied", "its Python is gone"])
def test_an_environment_that_cannot_work_is_made_anew_once(clone, change):
    if change == "moved":
        clone = clone.rename(clone.with_name("it's elsewhere"))
    elif change == "copied":
        clone = shutil.copytree(clone, clone.with_name("a copy"), symlinks=True)
    else:
        (clone / ".venv/bin/python").unlink()
    asked = set_up(clone)
    assert ("venv --clear" in asked, "--editable" in asked) == (True, True)
    assert set_up(clone) == ""


def test_a_link_to_the_clone_is_no_move(clone):
    clone.with_name("link").symlink_to(clone)
    assert set_up(clone.with_name("link")) == ""
