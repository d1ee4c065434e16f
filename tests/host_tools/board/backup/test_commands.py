"""`backup`, `restore` and `reset`, over the cable."""

import json
import re
from pathlib import Path

import pytest

from host_tools.board import bundle
from host_tools.board.backup import local, transfer
from host_tools.board.backup.contents import blank
from host_tools.board.compiler import run_micropython
from host_tools.board.link import changeover
from host_tools.board.link.connection import Connection, connect
from tests.host_tools.board.backup.samples import MISCOUNTED, TORN, UNSOUND, evening, on_a_board
from tests.host_tools.board.helpers import READY, contents, fails, hashes, put, succeeds

pytestmark = pytest.mark.usefixtures("tiny")
OWN = {"/data/wiring": b"its own", "/data/tested": b""}


def settings_of(files):
    return json.loads(files["/tower.json"])


def data_of(files):
    return {path: data for path, data in files.items() if path.startswith("/data/")}


def test_a_tower_moves_to_another_chip_which_keeps_its_pins_and_wiring(board, new_board):
    Path("old.toml").write_text('[bar]\nname = "The Ship"\ncurrency = "£"\ncode = "2413"', "utf-8")
    succeeds("flash", "--config", "old.toml")
    put(board, on_a_board(evening(3).files) | {"/data/wiring": b"old", "/data/reserve": bytes(99)})
    assert "Tab: ANN" in succeeds("backup", "bar.backup")
    assert local.read(Path("bar.backup")).files == evening(3).files
    assert "exists" in fails("backup", "bar.backup")

    other = new_board("ESP32-C3").with_micropython().plug_in()
    port = ("--port", other.port)
    assert "not a tower" in fails("restore", "bar.backup", *port)
    Path("new.toml").write_text('build = "pips"')
    succeeds("flash", "--config", "new.toml", *port)
    put(other, on_a_board(evening(1).files) | OWN)
    before = contents(other)
    assert "Nothing has changed" in fails("restore", "bar.backup", *port)  # with no answer
    assert contents(other) == before
    said = succeeds("restore", "bar.backup", *port, typed="y\n")
    assert re.search(
        r'(?s)holds:.*no name.*holds:.*"The Ship".*"\$" to "£".*Replace.*running', said
    )
    after = contents(other)
    assert data_of(after) == on_a_board(evening(3).files) | OWN
    bar = blank().bar | {"name": "The Ship", "currency": "£", "code": "2413"}
    assert settings_of(after) == settings_of(before) | {"bar": bar}
    (replaced,) = Path("kept").iterdir()
    assert local.read(replaced).files == evening(1).files
    assert "Copied 0 of" in succeeds("flash", *port)
    assert "Copied 0 of" in succeeds("flash", "--config", "new.toml", *port)
    assert "up to date" not in said


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (TORN, "book/1 is damaged at line 3"),
        (MISCOUNTED, "do not add up to the totals of ANN, BO"),
        (TORN | {"tab": b"?"}, "The tab was damaged"),
    ],
    ids=["torn", "miscounted", "and the tab"],
)
def test_what_is_saved_from_a_tower_with_a_damaged_book_can_be_restored(board, files, said):
    succeeds("flash")
    put(board, on_a_board(files))
    assert said in succeeds("backup", "bar.backup")
    local.write(Path("blank"), blank())
    succeeds("restore", "blank", "--yes")
    for saved in ("bar.backup", *Path("kept").iterdir()):
        assert said in succeeds("restore", saved, "--yes").partition(f"{saved} holds")[2]
        assert contents(board, "/data") == on_a_board(files)


def test_the_owner_is_told_at_once_of_a_backup_that_could_not_be_restored(board):
    succeeds("flash")
    put(board, on_a_board(UNSOUND["not zero"][0]))
    assert "A backup of this cannot be restored" in succeeds("backup", "bar.backup")
    assert "add up to 7" in fails("restore", "bar.backup", "--yes")


def test_reset_wipes_nothing_until_its_backup_is_written(board):
    Path("bar.toml").write_text('build = "pips"\nbar.code = "2413"')
    succeeds("flash", "--config", "bar.toml")
    put(board, on_a_board(evening(2).files) | OWN | {"/data/tab.aside": b"?"})
    before = hashes(board)
    assert "Nothing has changed" in fails("reset", typed="n\n")
    assert "bar.toml" in fails("reset", "--yes", "bar.toml/cannot be")
    assert hashes(board) == before
    succeeds("reset", "--yes")
    after = contents(board)
    assert data_of(after) == OWN
    assert (settings_of(after)["build"], settings_of(after)["bar"]) == ("pips", blank().bar)
    (saved,) = map(local.read, Path().glob("tower-*.backup"))
    assert (saved.files, saved.bar["code"]) == (evening(2).files | {"tab.aside": b"?"}, "2413")


def test_what_a_tower_cannot_take_changes_nothing(new_board):
    board = new_board()
    board.blocks = 32
    board.with_micropython().plug_in()
    succeeds("flash")
    before, large = hashes(board), blank()
    large.files["log.txt"] = bytes(32 * 4096)
    local.write(Path("large"), large)
    local.write(Path("odd"), evening(3, code="99"))
    assert re.search("is full.*Nothing has changed", fails("restore", "large", "--yes"))
    assert "bar.code" in fails("restore", "odd", "--yes")
    assert hashes(board) == before
    put(board, {"/main.py": b"# Refusal Tower 99.0.0 abc\n"})
    assert "Update refusal-tower" in fails("backup")


@pytest.mark.parametrize("by", ["power-on", "a command"])
def test_a_restore_that_was_cut_is_finished(board, monkeypatch, by):
    succeeds("flash")
    with connect(board.port) as connection:
        wanted = transfer.bundle_for(connection, evening(3), "")
        with monkeypatch.context() as patch:
            patch.setattr(changeover, "finish", lambda _: None)
            transfer.put(connection, evening(3), wanted)
        if by == "a command":
            assert transfer.take(connection).files == evening(3).files
    assert board.plug_in().wait_for(READY)[1] == wanted.stamp
    assert contents(board, "/data") == on_a_board(evening(3).files)


def test_a_cut_at_any_write_leaves_the_old_state_or_the_new(board, monkeypatch):
    succeeds("flash")
    put(board, on_a_board(evening(1).files) | OWN)
    old, new, sent, run = contents(board), evening(3, currency="kr"), [], Connection.run
    with connect(board.port) as connection:
        wanted = transfer.bundle_for(connection, new, "")
        with monkeypatch.context() as patch:
            patch.setattr(Connection, "run", lambda *args: sent.append(args[1]) or run(*args))
            transfer.put(connection, new, wanted)
    whole = {"/boot.py": old["/boot.py"]} | wanted.files | on_a_board(new.files) | OWN
    case = old, whole, sent, bundle.STAGING, bundle.CHANGING_OVER.encode()
    Path("case.py").write_text(f"CASE = {case!r}")
    script = Path(__file__).with_name("every_cut.py").read_text()
    outcomes = run_micropython(Path.cwd(), script, heap=16 << 20)
    assert re.fullmatch("o{50,}N{20,}n+", outcomes), outcomes
