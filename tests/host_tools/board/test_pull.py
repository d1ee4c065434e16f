"""`pull`."""

import csv
import json
import random
import re
import struct
from pathlib import Path

import pytest

from engine import Match, Rules
from engine.steps import DEAL, MOVE, PIDDLE
from firmware.game.entries import NOTE, PAYMENT, VOID, Entry, posting
from firmware.game.lineup import Seat
from firmware.game.settings import Settings
from firmware.storage import fields, formats, journal, records
from firmware.storage.old_formats import OldTab
from firmware.storage.records import CUT
from firmware.storage.saved_match import ENDED, pack_lineup
from host_tools.board import saved_data
from host_tools.board.link.connection import connect
from host_tools.errors import Problem
from host_tools.game.records.stored import as_text
from tests.firmware.storage.test_resume import newer
from tests.firmware.storage.test_saves import RECORD, SAVES
from tests.host_tools.board.backup.samples import evening, on_a_board
from tests.host_tools.board.helpers import READY, contents, fails, put, run, succeeds
from tests.host_tools.game.books import after, booked, win, with_line, with_started, with_totals

SAMPLE = (SAVES / "v1/record/record07").read_bytes()


def sample(folder):
    return {f"/data/{path.name}": path.read_bytes() for path in (SAVES / "v1" / folder).iterdir()}


def record(number, steps=b"\x06\x01\x78", flags=0, players=2, lineup=()):
    """By default seat 1 wins the piddle, and forfeits."""
    pieces = (
        formats.pack_rules(players, Rules()),
        struct.pack(records.FIELDS, number, flags),
        pack_lineup(lineup or [Seat(f"P{at + 1}", at) for at in range(players)]),
        steps,
    )
    data = b"".join(formats.checksummed(formats.RECORD, pieces))
    return {f"/data/{records.file_name(number)}": data}


def old_tab(*balances, cleared=(0, 0), **season):
    """As the releases before the book kept it: ANN, BO and a third person have these balances."""
    roster = OldTab()
    roster.initials[:2], roster.balances[:3], roster.settled = ["ANN", "BO"], balances, 7
    roster.cleared[:2] = cleared
    for column, values in season.items():
        getattr(roster, column)[:3] = values
    return b"".join(fields.pack(b"T\x01", roster))


def owing(*balances, **more):
    """The same, once it is in a book."""
    settings = b"".join(fields.pack(formats.SETTINGS, Settings()))
    return on_a_board(booked(files={"tab": old_tab(*balances, **more), "settings": settings}))


def in_units_of(unit):
    return {"/tower.json": json.dumps({"build": "tower", "bar": {"currency": unit}}).encode()}


def last_state(path):
    return json.loads(succeeds("replay", "--json", path).splitlines()[-1])


def pulled(folder="matches"):
    return {path.name: path.read_text("utf-8") for path in Path(folder).iterdir()}


def barking(players, length):
    """The packed steps of a match in which the Hammer always barks, so that it never ends."""
    dice, match = random.Random(length), Match(players)
    steps = [(PIDDLE, [6] + [1] * (players - 1))]
    match.apply(steps[0])
    for _ in range(length // (2 * players) + 1):
        steps.append((DEAL, [dice.choices(range(1, 7), k=5) for _ in range(players)]))
        match.apply(steps[-1])
        steps.append((MOVE, match.turn, 96, []))
        match.apply(steps[-1])
    return b"".join(map(journal.pack, steps))[:length]


def test_records_are_fetched_for_replay_and_the_tower_runs_on(board, tiny):
    succeeds("flash")
    put(board, sample("record") | sample("settings") | sample("filed") | record(40))
    before, since = contents(board), len(board.said)
    assert succeeds("pull").splitlines() == [
        f"{Path('matches/match-0027.txt')}: seat 2 of 2 won",
        f"{Path('matches/match-0040.txt')}: seat 2 of 2 won",
        f"{Path('matches/tab.txt')}: the tab, and who pays whom",
        f"{Path('matches/book.csv')}: every entry of the book",
    ]
    heading, initials, *lines = pulled()["match-0027.txt"].splitlines()
    assert (heading, "; ".join(lines)) == ("# Match 27: seat 2 of 2 won.", RECORD)
    assert initials.endswith(": 1 ANN, 2 BO")
    assert last_state("matches/match-0027.txt") == {
        "next": "over",
        "pencils": [3, 0],
        "pot": 14,
        "winner": 2,
    }
    assert board.wait_for(f"(?s)soft reboot.*{READY}", since)
    assert contents(board) == before


def test_the_tab_is_fetched_with_its_payments_and_its_log(board):
    log = {"/data/log.old": b"Match 6: BO leaves\n", "/data/log.txt": b"ANN paid BO {20\n"}
    put(board, owing(15, -5, -10, cleared=(-20, 20)) | log | in_units_of("£"))
    succeeds("pull")
    assert sorted(pulled()) == ["book.csv", "tab.txt"]
    assert [block.splitlines() for block in pulled()["tab.txt"].split("\n\n")] == [
        ["The tab after match 7:", "  ANN +£15", "  BO  -£5", "  P3  -£10"],
        ["To settle up:", "  BO pays ANN £5", "  P3 pays ANN £10"],
        ["Last cleared:", "  ANN paid BO £20"],
        ["The log:", "  Match 6: BO leaves", "  ANN paid BO £20"],
    ]


def test_both_seasons_are_fetched_for_a_spreadsheet(board):
    season = {"matches": (3, 3, 1), "wins": (1, 2, 0), "pencils": (7, 4, 3), "money": (-1, 3, -2)}
    last = old_tab(0, 0, 0, matches=(9, 0, 0), wins=(9, 0, 0))
    put(board, owing(0, 0, 0, **season) | {"/data/season.last": last} | in_units_of("beer"))
    assert succeeds("pull").splitlines()[-4:] == [
        "  Place  Name  Matches  Wins  Pencils     Money",
        "      1  BO          3     2        4  +3 beers",
        "      2  ANN         3     1        7   -1 beer",
        "      3  P3          1     0        3  -2 beers",
    ]
    heading = '\ufeff"Name","Matches","Wins","Pencils","Money (beer)","Place"\n'
    assert {name: text for name, text in pulled().items() if name != "book.csv"} == {
        "season.csv": heading + '"BO",3,2,4,3,1\n"ANN",3,1,7,-1,2\n"P3",1,0,3,-2,3\n',
        "last-season.csv": heading + '"ANN",9,9,0,0,1\n',
    }
    formula = old_tab(0, 0, 0, initials=("=A1", "", ""), **season)
    put(board, {"/data/season.last": formula})
    said = succeeds("pull")
    assert ("season.csv: already here" in said, "season.last is damaged" in said) == (True, True)


def test_those_who_tie_share_their_place_in_either_season(board):
    files = booked([win(1), win(2, "CY", "DEE")])
    put(board, on_a_board(files | {"season.last": files["tab"]}))
    shown = [line.split()[:2] for line in succeeds("pull").splitlines()[-4:]]
    assert shown == [["1", "ANN"], ["1", "CY"], ["3", "BO"], ["3", "DEE"]]
    for name in ("season.csv", "last-season.csv"):
        assert [line[-1] for line in pulled()[name].splitlines()[1:]] == list("1133")


def test_the_book_is_fetched_with_a_row_for_each_posting_and_text_as_text(board):
    paid = Entry(PAYMENT, "BO paid ANN", [posting("BO", 5), posting("ANN", -5)], "{5")
    void = Entry(VOID, "Void", [posting("BO", -5), posting("ANN", 5)], "", 2)
    notes = [Entry(NOTE, "=1+1", (), detail) for detail in ("$5", "+5", "-5", "5")]
    put(board, on_a_board(booked([win(1), paid, void, *notes])))
    succeeds("pull")
    lines = pulled()["book.csv"].removeprefix("\ufeff").splitlines()
    heading, *rows = csv.reader(lines, quoting=csv.QUOTE_NONNUMERIC)
    assert ",".join(heading) == (
        "Entry,Kind,Match,Ante,Title,Detail,Name,Tab,Matches,Wins,Pencils,Money,Place,Refers to"
    )
    assert rows[:7] == [
        [1, "tab", 1, 5, "Match 1", "", "ANN", 5, 1, 1, 0, 5, 1, ""],
        [1, "tab", 1, 5, "Match 1", "", "BO", -5, 1, 0, 3, -5, 2, ""],
        [1, "tab", 1, 5, "Match 1", "", "'@4", 0, 0, 0, 0, 0, 3, ""],
        [2, "payment", 1, "", "BO paid ANN", "'£5", "BO", 5, 0, 0, 0, 0, "", ""],
        [2, "payment", 1, "", "BO paid ANN", "'£5", "ANN", -5, 0, 0, 0, 0, "", ""],
        [3, "void", 1, "", "Void", "", "BO", -5, 0, 0, 0, 0, "", 2],
        [3, "void", 1, "", "Void", "", "ANN", 5, 0, 0, 0, 0, "", 2],
    ]
    assert [row[4:] for row in rows[7:]] == [
        ["'=1+1", detail, *[""] * 8] for detail in ("'$5", "'+5", "'-5", "'5")
    ]
    assert "Last cleared" not in pulled()["tab.txt"]  # as it is void


def test_pull_and_doctor_name_the_same_damage(board, tiny):
    succeeds("flash")
    files = with_line(after(250), "book/1", 5, bytes.swapcase)
    files = with_totals(files, accounts={"ANN": (1, 0, 0, 0, 0, 0)})
    files |= {"record03": b"?", "season.last": b"?", "log.old": b"Match 1: \xff\0\n"}
    put(board, on_a_board(files | {"log.txt": b"Match 2: BO leaves\n"}))
    said = [
        "book/1 is damaged at line 5.",
        "The book lacks entry 4.",
        "The entries up to 250 do not add up to the totals of ANN, BO.",
        "The balances add up to 1, not to zero.",
        "/data/season.last is damaged.",
        "/data/record03 is damaged.",
        "/data/log.old is damaged.",
    ]
    assert run("pull").stderr.splitlines() == said
    report = re.search("(?s)Saved data(.*)\nLast crash", succeeds("doctor"))[1]
    assert [line.strip() for line in report.splitlines()] == said


@pytest.mark.parametrize(
    ("stored", "gone", "said"),
    [
        (with_started(after(2), 3), ["save/match"], "The match in progress is lost"),
        (with_started(after(2), 2), ["save/match"], None),
        (evening(3).files, ["save/match", "settings"], "If a match was in progress"),
        (after(2), ["save/match", "settings"], "If a match was in progress"),
        (evening(3).files, ["settings"], None),
        (evening(1).files, [], None),
    ],
    ids=range(6),
)
def test_a_match_that_went_missing_is_named_even_with_the_settings_gone(board, stored, gone, said):
    files = {name: data for name, data in stored.items() if name not in gone}
    for state in (files, booked(files=files)):  # before the next power-on, and after it
        put(board, on_a_board(state))
        told = run("pull").stderr
        assert (f"/data/save/match is missing. {said}" in told) if said else "match" not in told


def test_losses_and_a_full_flash_are_named_by_pull_and_doctor(new_board, tiny):
    board = new_board()
    board.blocks = 20
    board.with_micropython().plug_in()
    succeeds("flash")
    lost = {"/data/lost.txt": b"The saved match is lost.\x1b\n", "/data/steps.aside": b"?"}
    put(board, owing(5, -5, 0) | lost | {"/data/tab": b"?", "/song": bytes(5000)})
    for said in (succeeds("pull"), succeeds("doctor")):
        assert "/data/tab is damaged" in said
        assert "no money is lost" in said
        assert "The saved match is lost.\n" in said
        assert "/data/steps.aside is a file that the tower set aside" in said
        assert re.search("The flash is nearly full: .* Remove /song", said)
    assert "BO pays ANN $5" in pulled()["tab.txt"]
    with connect(board.port) as connection, pytest.raises(Problem, match="is full"):
        connection.run("f = open('/song', 'ab')\nwhile 1: f.write(bytes(4096)); f.flush()")
    assert "The flash is full" in succeeds("doctor")


def test_a_tab_that_has_changed_is_kept_beside_the_old_one(board):
    put(board, owing(5, -5, 0))
    succeeds("pull")
    first = pulled()["tab.txt"]
    assert "tab.txt: already here" in succeeds("pull")
    put(board, owing(-5, 5, 0))
    assert "tab-2.txt: the tab" in succeeds("pull")
    assert pulled()["tab.txt"] == first
    assert "ANN pays BO 5" in pulled()["tab-2.txt"]


def test_a_record_names_those_who_played_and_not_those_who_sit_there_now(board):
    lineup = [Seat("CY", 0), Seat("P12", 1), Seat("", 2, 3), Seat("DEE", 3, 1, True)]
    three_leave = b"\x68\x69\x71\x6a\x6b\x78"
    played = record(3, three_leave, 0, 4, lineup)
    put(board, played | owing(0, 0, 0))
    succeeds("pull")
    assert sorted(pulled()) == ["book.csv", "match-0003.txt"]
    heading, names, *lines = pulled()["match-0003.txt"].splitlines()
    assert heading == "# Match 3: seat 2 of 4 won."
    assert names == "# Players: 1 CY, 2 P12, 3 expert bot, 4 DEE (then the easy bot)"
    assert "; ".join(lines) == "players 4; leave 1; leave 2; stay 2; leave 3; leave 4; forfeit 1"
    assert last_state("matches/match-0003.txt")["winner"] == 2


def test_a_match_that_was_ended_is_fetched_as_far_as_it_went(board):
    put(board, record(4, barking(2, 6), ENDED))
    assert "ended from the menu, with no winner" in succeeds("pull")
    assert last_state("matches/match-0004.txt")["next"] == "move"


def test_a_match_in_progress_never_leaves_the_board(board, monkeypatch):
    asked, read = [], saved_data.Connection.read
    put(board, sample("refusal"))
    monkeypatch.setattr(
        saved_data.Connection, "read", lambda *args: asked.append(args[1]) or read(*args)
    )
    assert "no record of a finished match" in succeeds("pull", "--port", board.port)
    public = ["settings", "tab", "tab.copy", "season.last", "log.old", "log.txt", "lost.txt"]
    public += [*map(records.file_name, range(20)), *map(fields.book_file, range(7))]
    assert {path for path in asked if "/data" in path} == {f"/data/{name}" for name in public}
    assert not Path("matches").exists()


def test_no_file_is_overwritten_or_fetched_twice(board):
    put(board, record(1) | record(2))
    succeeds("pull", "bar/friday")
    noted, other = Path("bar/friday/match-0001.txt"), Path("bar/friday/match-0002.txt")
    noted.write_text(noted.read_text() + "# What a night\n")
    other.write_text("players 5\n")
    before = pulled("bar/friday")
    said = succeeds("pull", "bar/friday")
    assert "match-0001.txt: already here" in said
    assert "match-0002-2.txt: seat 2 of 2 won (match-0002.txt holds something else" in said
    after = pulled("bar/friday")
    assert after == before | {"match-0002-2.txt": after["match-0002-2.txt"]}
    assert succeeds("pull", "bar/friday").count("already here") == 2
    assert pulled("bar/friday") == after


def test_a_record_is_known_in_utf_16_and_a_file_that_is_not_text_is_left(board):
    put(board, record(1) | record(2))
    succeeds("pull")
    saved, binary = Path("matches/match-0001.txt"), Path("matches/match-0002.txt")
    saved.write_text(saved.read_text(), "utf-16")
    binary.write_bytes(bytes(9))
    said = succeeds("pull")
    assert "match-0001.txt: already here" in said
    assert "match-0002.txt holds something else" in said


def test_bad_records_are_named_and_the_rest_fetched(board):
    unfinished = record(4, barking(2, 6))
    bad = {"/data/record01": SAMPLE[:-1], "/data/record02": newer(SAMPLE), "/data/record03": b""}
    put(board, owing(0, 0, 0) | bad)
    put(board, unfinished | record(5, b"\x09\x09") | record(6) | {"/data/settings": b"?"})
    result = run("pull")
    assert (result.exit_code, sorted(pulled())) == (0, ["book.csv", "match-0006.txt"])
    settings, _, *skipped = result.stderr.splitlines()
    assert settings == "/data/settings is damaged."
    assert "record02 is from a newer version. Update" in skipped.pop(1)
    assert skipped == [f"/data/record0{slot} is damaged." for slot in (1, 3, 4, 5)]


def test_a_record_that_was_cut_short_is_fetched_up_to_the_cut(board):
    put(board, record(9, barking(8, 8000), CUT, players=8))
    assert "only the first 941 steps" in succeeds("pull")  # a piddle, then 470 deals and barks
    assert last_state("matches/match-0009.txt")["next"] == "deal"


@pytest.mark.parametrize("players", [2, 8])
def test_the_cut_may_fall_at_any_byte(players):
    for length in range(players, 60):
        (data,) = record(1, barking(players, length), CUT, players).values()
        rounds, rest = divmod(length - players, 2 * players + 1)
        text = as_text(data, []).text
        assert (text.count("bark"), text.count("deal")) == (rounds, rounds + (rest == 2 * players))


def test_a_cut_does_not_excuse_an_illegal_step():
    (data,) = record(1, b"\x06\x01" + b"\x7f" * 30, CUT).values()
    with pytest.raises(ValueError, match="no seat 8"):
        as_text(data, [])


def test_a_folder_that_cannot_be_used(board):
    put(board, record(1))
    Path("notes").write_text("mine")
    assert "is a file" in run("pull", "notes").stderr
    assert "notes" in fails("pull", "notes/matches")


def test_without_a_board():
    assert "No board found" in fails("pull")
