"""The bundle is mpy-cross run on the source as it was written."""

import subprocess

import mpy_cross
import pytest

from host_tools.board import compiler

KEYS = "ROLL = 6\n"
MOVES = "ROLL = 0\n"
USER = '''"""Plain Python that a clever compile step could misread."""
from firmware.keys import ROLL as ROLL_KEY
from firmware.moves import ROLL

KICKER = ROLL | 0b11000


def late():
    from firmware import keys

    return keys.ROLL, getattr(keys, "ROLL", 0)


def checked():
    assert KICKER == ROLL_KEY
'''
RUN = """
import sys
from firmware import user
print(user.KICKER, *user.late())
try:
    user.checked()
except AssertionError as error:
    sys.print_exception(error)
"""


def test_compiled_code_means_what_it_says_and_names_its_lines(micropython, tmp_path, monkeypatch):
    (tmp_path / "firmware").mkdir()
    for name, source in (("__init__", ""), ("keys", KEYS), ("moves", MOVES), ("user", USER)):
        (tmp_path / f"firmware/{name}.py").write_text(source)
    monkeypatch.setattr(compiler, "ROOT", tmp_path)
    compiler.compile_into(tmp_path / "out", ("firmware",))
    printed = compiler.run_micropython(tmp_path / "out", RUN)
    assert printed.startswith("24 6 6\n")
    assert '"firmware.user", line 15, in checked' in printed


@pytest.mark.parametrize("module", ["engine.match", "firmware.app", "firmware.flows.evening"])
def test_a_module_is_what_mpy_cross_makes_of_its_file(module, tmp_path):
    name = module.replace(".", "/")
    compiler.compile_into(tmp_path, (f"{name}.py",))
    plain = tmp_path / "plain.mpy"
    source = compiler.ROOT / f"{name}.py"
    mpy_cross.run("-s", module, "-o", str(plain), str(source), stderr=subprocess.PIPE).communicate()
    assert (tmp_path / f"{name}.mpy").read_bytes() == plain.read_bytes()


def test_a_checkout_with_crlf_line_ends_compiles_to_the_same_bytes(tmp_path, monkeypatch):
    def made(folder):
        compiler.compile_into(folder, ("firmware/assets", "firmware/app.py", "engine/bots"))
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*.*")}

    usual = made(tmp_path / "usual")
    for name in compiler.sources(compiler.DEVICE):
        data, copy = (compiler.ROOT / name).read_bytes(), tmp_path / "crlf" / name
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data if name.endswith(".bin") else data.replace(b"\n", b"\r\n"))
    monkeypatch.setattr(compiler, "ROOT", tmp_path / "crlf")
    assert made(tmp_path / "out") == usual
    assert {path.suffix for path in usual} == {".mpy", ".txt", ".bin"}


def test_git_checks_text_out_with_plain_line_ends_whatever_the_users_setting():
    git = ["git", "-c", "core.autocrlf=true", "cat-file", "--filters", ":Makefile"]
    assert b"\r" not in subprocess.check_output(git, cwd=compiler.ROOT)
