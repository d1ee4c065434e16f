"""What the tests of flashing share: running a command, and looking inside a board."""

import os
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import mpy_cross
from click.testing import CliRunner

from firmware import VERSION
from host_tools.board import archive, bundle
from host_tools.board.compiler import ROOT
from host_tools.board.link.connection import connect
from host_tools.board.link.files import Files
from host_tools.cli import cli

WITHOUT_PORTS = {"PYTHONPATH": str(Path(__file__).parent / "no_ports")}
READY = rf"Refusal Tower {VERSION} (\w+) ready"


def run(*arguments, typed=None):
    return CliRunner().invoke(cli, list(map(str, arguments)), typed, catch_exceptions=False)


def succeeds(*arguments, typed=None):
    result = run(*arguments, typed=typed)
    assert result.exit_code == 0, result.output
    return result.output


def fails(*arguments, typed=None):
    """The one message that the command ends with."""
    result = run(*arguments, typed=typed)
    assert result.exit_code == 1, result.output
    assert result.stderr.count("Error: ") >= 1
    assert "Traceback" not in result.output
    return result.stderr


@contextmanager
def started(*arguments, **options):
    command = [sys.executable, "-m", "host_tools", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    this_checkout = {"PYTHONPATH": os.pathsep.join([WITHOUT_PORTS["PYTHONPATH"], str(ROOT)])}
    options.setdefault("env", os.environ | this_checkout)
    with subprocess.Popen(command, **pipes, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def put(board, contents):
    with connect(board.port) as connection:
        files = Files(connection)
        for path, data in contents.items():
            files.write(path, data)


def contents(board, root=""):
    with connect(board.port) as connection:
        return {path: connection.read(path) for path in Files(connection).hashes([root])}


def hashes(board):
    with connect(board.port) as connection:
        return Files(connection).hashes([""])


def names(board):
    """What is at the top of its filesystem, empty folders included."""
    with connect(board.port) as connection:
        return sorted(connection.evaluate("__import__('os').listdir('/')"))


def environment():
    return {**os.environ, **WITHOUT_PORTS}


@cache
def mounter(edition):
    """The real one, which also knows its edition."""
    with TemporaryDirectory() as folder:
        source = Path(folder) / "archive.py"
        source.write_text(f"{(ROOT / 'firmware/drivers/archive.py').read_text()}{edition = }\n")
        assert mpy_cross.run("-s", source.name, str(source)).wait() == 0
        return source.with_suffix(".mpy").read_bytes()


def tiny_tower(edition, **more):
    """A few lines in place of the game. They print what each file on the board says of itself."""
    boot = f"""
import archive, json, machine, time
def main(stamp):
    budget = json.load(open('/tower.json'))['leds']['budget_ma']
    print('parts', {edition}, archive.edition, budget, stamp)
    machine.WDT(timeout=8000)
    print('Refusal Tower {VERSION}', stamp, 'ready')
    while True:
        time.sleep_ms(20)
"""
    files = {"/firmware/__init__.py": "", "/firmware/boot/main.py": boot} | more
    code = {path: text.encode() for path, text in files.items()}
    return {bundle.MOUNTER: mounter(edition), bundle.ARCHIVE: archive.pack(code)}
