"""Updates of a board that has MicroPython: cuts, faults, and other people's programs."""

import itertools
import re
from pathlib import Path

import pytest

from host_tools.board.link import connection
from host_tools.board.link.connection import Connection
from host_tools.board.link.files import Files
from tests.host_tools.board.helpers import READY, contents, fails, hashes, names, put, run, succeeds

pytestmark = pytest.mark.usefixtures("tiny")
SAVED = {"/data/match": b"\x01\x02\x03\x04", "/data/logs/1": bytes(range(256))}
FOREVER = b"import time\nwhile True:\n    time.sleep_ms(20)\n"
BOOTED = r"(parts .*|cannot start: .*|.*Error.*)\n"


def test_a_cut_at_any_write_never_runs_a_mixture_and_the_next_flash_mends_it(board, tiny):
    succeeds("flash")
    old = board.wait_for(READY)[1]
    put(board, SAVED | {"/engine/old/stale.py": b"pass"})
    board.unplug()
    before = board.flash.read_bytes()
    tiny(2, **{"/firmware/new/added.py": "pass"})
    Path("tower.toml").write_text("[leds]\nbudget_ma = 900\n")
    board.plug_in()
    new = re.search(r"(\w+) is running", succeeds("flash"))[1]
    assert contents(board, "/data") == SAVED
    after = hashes(board)
    assert "/engine/old/stale.py" not in after

    outcomes = []
    for writes in itertools.count():
        board.unplug()
        board.flash.write_bytes(before)
        board.cut_after = writes
        board.plug_in()
        result = run("flash")
        if result.exit_code == 0:
            break
        assert f"{board.port} stopped answering" in result.stderr
        board.cut_after = -1
        outcomes.append(board.plug_in().wait_for(BOOTED)[1].strip())
        succeeds("flash")
        assert hashes(board) == after
    assert [outcome for outcome, _ in itertools.groupby(outcomes)] == [
        f"parts 1 1 1500 {old}",
        "cannot start: an update was cut short. Run refusal-tower flash again.",
        f"parts 2 2 900 {new}",
    ]


@pytest.mark.parametrize("writes", [2, 12, 26])
def test_a_first_copy_that_was_cut_is_not_taken_for_another_program(board, writes):
    board.wait_for(">>> ")
    board.cut_after = writes
    assert "stopped answering" in fails("flash")
    board.cut_after = -1
    board.plug_in()
    assert "Erase it?" not in succeeds("flash")


def test_the_flasher_lengthens_a_watchdog_that_the_program_leaves_short(board, tiny):
    succeeds("flash")
    tiny(2)
    succeeds("flash")
    assert board.events[-3:] == ["watchdog 8000", "watchdog 86400000", "watchdog 8000"]


def test_a_board_that_loses_the_first_interrupts_is_tried_again(board):
    board.deaf_for = 2
    succeeds("flash")
    assert (board.deaf_for, board.erasures) == (0, 0)


def test_a_spoilt_copy_is_caught_and_the_old_version_runs_on(board, tiny, monkeypatch):
    succeeds("flash")
    tiny(2)
    write = Connection.write
    monkeypatch.setattr(
        Connection, "write", lambda self, path, data, _: write(self, path, data[1:])
    )
    since = len(board.said)
    assert f"on {board.port} differs from what was sent" in fails("flash")
    assert board.wait_for(r"parts \d \d", since)[0] == "parts 1 1"


def test_a_full_board_keeps_its_old_version(new_board, tiny):
    board = new_board().with_micropython()
    board.blocks = 24
    board.plug_in()
    succeeds("flash")
    tiny(2, **{"/engine/big.py": "#" * 100_000})
    assert f"{board.port} is full" in fails("flash")
    assert board.plug_in().wait_for(BOOTED)[1].startswith("parts 1 1 ")
    tiny(3)
    assert "is running" in succeeds("flash")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("print('Refusal Tower cannot start: no pin 99')", "It said: no pin 99"),
        ("raise MemoryError('full')", "It said: MemoryError: full"),
        ("print('Refusal Tower 0.0.1 00000000 ready')", "It said: Refusal Tower 0.0.1"),
    ],
)
def test_only_the_right_boot_line_is_success(board, tiny, body, said):
    tiny(1, **{"/firmware/boot/main.py": f"def main(stamp):\n    {body}\n"})
    assert said in fails("flash")


@pytest.mark.parametrize("typed", ["n\n", "\n", ""])
def test_another_program_stays_unless_the_answer_is_yes(board, typed):
    put(board, {"/main.py": b"print('theirs')\n" + FOREVER, "/lib/x.py": b""})
    before = contents(board)
    result = run("flash", typed=typed)
    assert "holds another program: /lib, /main.py" in result.stdout
    assert (result.exit_code, "is unchanged" in result.stderr) == (1, True)
    assert contents(board) == before


@pytest.mark.parametrize(("options", "typed"), [([], "y\n"), (["--erase"], None)])
def test_another_program_is_erased_on_request(board, options, typed):
    put(board, {"/main.py": FOREVER, "/lib/it's.py": b"", **SAVED})
    succeeds("flash", *options, typed=typed)
    found = contents(board)
    assert "/lib/it's.py" not in found
    assert SAVED.items() <= found.items()


def test_a_boot_file_that_never_returns_is_interrupted(board, monkeypatch):
    put(board, {"/boot.py": FOREVER})
    monkeypatch.setattr(connection, "WAKE_S", 3)
    assert "holds another program: /boot.py" in succeeds("flash", "--erase")
    assert board.wait_for(READY)


def test_folders_of_loose_code_are_removed_with_a_line_each(board):
    succeeds("flash")
    put(board, {"/engine/a.mpy": b"M", "/engine/bots/b.mpy": b"M", "/firmware/c.mpy": b"M"})
    removed = re.findall(r"Removed (\S+),", succeeds("flash"))
    assert removed == ["/engine", "/firmware"]
    assert names(board) == ["archive.mpy", "boot.py", "main.py", "tower.bin", "tower.json"]
    assert "Removed" not in succeeds("flash")


@pytest.mark.parametrize(
    ("path", "length"),
    [*(("/tower.bin", length) for length in (None, 0, 5, -1)), ("/archive.mpy", None)],
)
def test_a_missing_or_shortened_file_gives_one_plain_line(board, path, length):
    succeeds("flash")
    with connection.connect(board.port) as held:
        if length is None:
            Files(held).remove([path])
        else:
            held.write(path, held.read(path)[:length])
    said = board.plug_in().wait_for(r"(?s)(.*)MicroPython .*>>> ")[1]
    (line,) = said.strip().splitlines()
    assert line.startswith("Refusal Tower cannot start: its files are missing or damaged")
    assert "Copied 1 of 4" in succeeds("flash")
