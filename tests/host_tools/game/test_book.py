"""Reading the whole book, and naming what is wrong with it."""

import subprocess

import pytest

from firmware.game.entries import OPENING, PAYMENT, SEASON, Entry, move, posting
from firmware.storage import volumes
from firmware.storage.settings_loader import Stored
from host_tools.board.compiler import ROOT
from host_tools.game import book
from tests.host_tools.game.books import after, booked, win, with_line, with_totals

FILES = after(450)  # in book/1 to book/3


def faults(files):
    return book.faults(files.get, Stored(files.get))


def entries(files):
    return book.entries(files.get, Stored(files.get))


def flipped(line):
    return line[:12] + bytes([line[12] ^ 1]) + line[13:]


def without(name):
    return {each: data for each, data in FILES.items() if each != name}


def test_only_the_oldest_volumes_openings_are_among_the_entries():
    files = after(1650)
    found = entries(files)
    assert [(each.kind, each.postings[0][1][0]) for each in found[:2]] == [
        (OPENING, 3000),
        (OPENING, -3000),
    ]
    assert [each.number for each in found[2:]] == list(range(601, 1651))
    assert faults(files) == []


@pytest.mark.parametrize("folder", ["v1/settings", "v2/evening", "v3/evening"])
def test_an_earlier_versions_tab_is_a_book_that_is_yet_to_be_written(folder):
    paths = (ROOT / "tests/firmware/storage/saves" / folder).iterdir()
    files = {path.name: path.read_bytes() for path in paths if path.is_file()}
    assert "ANN" in [each.postings[0][0] for each in entries(files)]
    assert list(map(vars, entries(files))) == list(map(vars, entries(booked(files=files))))
    assert faults(files) == faults(booked(files=files)) == []


def test_sound_books_have_no_fault():
    renamed = move(Stored(FILES.get).roster, "BO", "CY")
    later = booked([renamed, Entry(SEASON, "New season"), win(451)], files=FILES)
    for files in ({}, booked(), FILES, without("tab"), later, later | {"tab": FILES["tab"]}):
        assert faults(files) == []


@pytest.mark.parametrize(
    ("files", "said"),
    [
        (without("book/1"), ["book/1 is missing."]),
        (without("book/3"), ["book/3 is missing."]),
        (FILES | {"book/2": FILES["book/1"]}, ["book/2 is missing."]),
        (FILES | {"book/2": b""}, ["book/2 is damaged at line 1."]),
        (with_line(FILES, "book/2", 1, flipped), ["book/2 is damaged at line 1."]),
        (with_line(FILES, "book/2", 2, flipped), ["book/2 is damaged at line 2."]),
        (
            with_line(FILES, "book/1", 8, flipped),
            ["book/1 is damaged at line 8.", "The book lacks entry 7."],
        ),
        (with_line(FILES, "book/1", 201, lambda _: b""), ["The book lacks entry 200."]),
        (
            FILES | {"book/3": FILES["book/3"][:-100]},
            ["book/3 is damaged at line 52.", "The book lacks entries 449 to 450."],
        ),
    ],
    ids=range(9),
)
def test_damage_is_named_and_is_not_taken_for_bad_sums(files, said):
    assert faults(files) == said
    assert book.bad_sums(files.get, Stored(files.get)) == []


def test_sums_that_are_wrong_are_named():
    accounts = Stored(FILES.get).roster.accounts
    swapped = with_totals(FILES, accounts={"ANN": accounts["BO"], "BO": accounts["ANN"]})
    assert faults(swapped) == ["The entries up to 450 do not add up to the totals of ANN, BO."]
    gift = booked([Entry(PAYMENT, "A gift", [posting("BO", 7)])], files=FILES)
    assert faults(gift) == ["The balances add up to 7, not to zero."]
    forged = win(7, "CY")
    forged.number = 7
    files = with_line(FILES, "book/1", 8, lambda _: volumes.pack(forged))
    assert faults(files) == ["The entries up to 200 do not add up to the totals of ANN, CY."]
    twice = with_line(FILES, "book/1", 8, lambda line: line * 2)
    assert faults(twice)[0] == "Entry 7 is out of order."


def test_it_runs_on_micropython(micropython, tmp_path):
    files = with_line(FILES, "book/1", 8, flipped)
    script = f"""
from firmware.storage.settings_loader import Stored
from host_tools.game import book
read = {files!r}.get
print(len(book.entries(read, Stored(read))), book.faults(read, Stored(read)))
"""
    (tmp_path / "read.py").write_text("import sys\nsys.path.append('')" + script)
    said = subprocess.check_output([micropython, tmp_path / "read.py"], cwd=ROOT, text=True)
    assert said == f"449 {faults(files)}\n"
