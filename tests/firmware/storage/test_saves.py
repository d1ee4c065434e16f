"""Files that released towers have written, which every later version must open.

Never change a sample or what it is said to hold. A new format gets a folder of its own.
"""

import json
import shutil
from pathlib import Path

import pytest

from engine import Match
from firmware.game import statements
from firmware.game.scorebook import Scorebook
from firmware.game.settings import Settings
from firmware.storage import fields, formats, playback
from firmware.storage.reader import Record
from firmware.storage.settings_loader import Stored
from host_tools.board import compiler
from host_tools.game.records.write import record_text
from host_tools.mock.demo import RandomMoves, take_step
from tests.firmware.rig import Rig

SAVES = Path(__file__).parent / "saves"

TRES_ROUND = "deal 66666 33333; 1 call tres; 2 accept; 1 put 1 2 3 4 5; 2 put 1 2 3 4 5"
RECORD = "players 2; rule ante 7; rule parity ante; rule early-tie on; piddle 6 1; " + "; ".join(
    [TRES_ROUND] * 3
)

# The match's lines; its number, looked and leaving; and the prompt that it resumes at.
MATCHES = {
    "v1/piddle": ("players 3; piddle 6 6 1", [1, 0, 0], "piddle"),
    "v1/refusal": (
        "players 3; piddle 6 1 1; deal 13624 23556 44126; 1 call 10-3 high; 2 refuse",
        [1, 0b100, 0],
        "refusal",
    ),
    "v1/kicker": (
        "players 2; piddle 6 1; deal 13624 23556; 1 call 10-3 high; 2 accept; 1 roll ...41",
        [1, 0, 0],
        "roll",
    ),
    "v1/boss": (
        "players 3; piddle 6 1 1; deal 66612 55234 44123; 1 call boss; 2 accept; 1 roll ...63",
        [1, 0, 0],
        "boss choice",
    ),
    "v1/tres": (
        (
            "players 2; rule ante 20; rule parity rebuy; rule lone-keep on; rule early-tie on; "
            "piddle 6 1; deal 33156 12466; 1 call tres; 2 accept; 1 put 1 2; 2 put 1"
        ),
        [1, 0, 0],
        "tres",
    ),
    "v1/filed": (
        "players 8; piddle 6 1 1 1 1 1 1 1; forfeit 8; "
        "deal 66666 33333 33333 33333 33333 33333 33333 -; 1 call tres; 2 accept; "
        + "".join(f"{seat} put 1 2 3 4 5; " for seat in range(1, 8))
        + "deal 12345 23456 34561 45612 56123 61234 11223 -; 1 bark; "
        "deal 65412 11223 22334 33445 44556 55661 66112 -; 2 call crew high",
        [1, 0, 0b10000100],
        "refusal",
    ),
}
SETTINGS = {
    "players": 5,
    "bots": [0, 1, 2, 3, 0, 0, 3, 1],
    "brightness": 4,
    "volume": 0,
    "quick": True,
    "coach": True,
    "explain": True,
    "ante": 999,
    "parity": "rebuy",
    "lone_keep": True,
    "early_tie": False,
}
ROSTER = {
    "accounts": {
        name: (balance, 0, 0, 0, 0, 0)
        for name, balance in {"ANN": 70000, "BO": -15, "Z": -69990, "KAT": 5, "MAX": 0}.items()
    },
    "faces": [1001, 990, 70000, 1012, 3, 0],
    "settled": 300,
}

# Runs on either interpreter, and leaves in `found` what the samples hold, as plain data.
OPEN_ALL = """
from engine import Match
from firmware.drivers.disk import Disk
from firmware.game.settings import Settings
from firmware.storage import match_loader, playback
from firmware.storage.reader import Record
from firmware.storage.saved_match import Save
from firmware.storage.settings_loader import Stored
read = Disk(SAVES).read
def played(players, rules, steps):
    return [players, rules.__dict__, list(playback.replay(Match(players, rules), steps))]
found = {}
for name in NAMES:
    save = Save(None)
    leavers = match_loader.load(save, read(name + '/match'), Settings())
    steps = (read(name + '/steps') or b'')[:save.archived] + save.recent
    found[name] = [save.number, leavers] + played(save.match.players, save.match.rules, steps)
for name in ('v1/record/record07', 'v2/evening/record01', 'v3/evening/record01'):
    record = Record(read(name))
    names = [seat.name for seat in record.lineup]
    found[name] = [names] + played(record.players, record.rules, record.steps)
for folder in ('v1/settings', 'v2/evening', 'v3/evening', 'v3/full', 'v4/evening'):
    stored = Stored(Disk(SAVES + '/' + folder).read)
    found[folder] = [stored.settings.__dict__, stored.roster.__dict__, stored.faults]
"""


def files_of(sample):
    paths = (path for path in (SAVES / sample).rglob("*") if path.is_file())
    return {path.relative_to(SAVES / sample).as_posix(): path.read_bytes() for path in paths}


def lines(players, rules, packed):
    text = record_text(players, rules, playback.replay(Match(players, rules), packed))
    return "; ".join(text.splitlines())


def booted_on(sample, tmp_path):
    return Rig(shutil.copytree(SAVES / sample, tmp_path / "flash"))


@pytest.mark.parametrize("sample", MATCHES)
def test_a_saved_match_resumes_where_it_was(sample, tmp_path):
    rig = booted_on(sample, tmp_path)
    assert rig.wait() == "resume"
    save = rig.board.app.save
    held = lines(rig.match.players, rig.match.rules, rig.board.steps())
    steps, (number, looked, leavers), moment = MATCHES[sample]
    # Version 1 kept its leavers beside the steps.
    steps += "".join(f"; leave {n + 1}" for n in rig.match.still_in() if leavers >> n & 1)
    looks = [looked >> seat & 1 for seat in range(8)]
    assert (held, save.number, save.looks) == (steps, number, looks)
    rig.do("roll")
    assert rig.moment == moment


@pytest.mark.parametrize("sample", MATCHES)
def test_a_match_of_the_first_release_goes_on_and_does_not_come_back(sample, tmp_path):
    rig = booted_on(sample, tmp_path)
    for _ in range(3):
        rig.cut_power()
        rig.do("roll")
        take_step(rig.board.app, RandomMoves(1))
        steps = rig.board.steps()
        rig.cut_power()
        assert (rig.wait(), rig.board.steps()) == ("resume", steps)
    Scorebook(rig.board.app.table).clear_table()
    rig.cut_power()
    assert rig.wait() == "seating"


def test_the_settings(tmp_path):
    rig = booted_on("v1/settings", tmp_path)
    for _ in range(2):  # as they were, and as they have been rewritten
        assert vars(rig.settings).items() >= SETTINGS.items()
        assert vars(rig.roster).items() >= ROSTER.items()
        rig.cut_power()


def test_the_record():
    record = Record((SAVES / "v1/record/record07").read_bytes())
    assert (record.number, record.cut) == (27, False)
    assert lines(record.players, record.rules, record.steps) == RECORD


@pytest.mark.parametrize("sample", ["v2/evening", "v3/evening"])
def test_an_evening(sample, tmp_path):
    rig = booted_on(sample, tmp_path)
    roster, table = rig.roster, rig.table
    assert rig.wait() == "resume"
    assert lines(4, rig.match.rules, rig.board.steps()) == (
        "players 4; piddle 6 1 1 1; deal 13624 23556 44261 11226; leave 3; 1 call boss"
    )
    assert [table.name(seat) for seat in range(4)] == ["CY", "BO", "ANN", "@4"]
    assert (rig.tab, roster.settled) == ({"ANN": -5, "CY": 5}, 1)
    assert (table.may_take_back, table.gone()) == (True, [2])
    paid, logged = [entry for entry in statements.whole(table) if entry.kind != "opening"][:2]
    assert [(name, numbers[0]) for name, numbers in paid.postings] == [("BO", 5), ("CY", -5)]
    assert logged.detail == "Match 2: ANN leaves"
    record = Record((SAVES / sample / "record01").read_bytes())
    assert (record.number, record.ended, [seat.name for seat in record.lineup]) == (
        1,
        False,
        ["ANN", "BO", "CY"],
    )


def test_an_evening_with_a_book(tmp_path):
    rig = booted_on("v4/evening", tmp_path)
    assert rig.wait() == "resume"
    assert lines(3, rig.match.rules, rig.board.steps()) == (
        "players 3; rule short on; piddle 6 1 1; deal 13624 23556 44261; 1 call boss"
    )
    assert (rig.table.stakes, rig.table.save.looks[:3]) == ("cash", [2, 1, 0])
    assert (rig.tab, rig.titles) == ({"P3": 5, "BO": -5}, ["ANN paid P3", "Match 1"])
    assert rig.season == {"ANN": (1, 0, 2, -5), "BO": (1, 0, 2, -5), "P3": (1, 1, 0, 10)}
    record = Record((SAVES / "v4/evening/record01").read_bytes())
    assert [seat.name for seat in record.lineup] == rig.seated == ["ANN", "BO", "P3"]


def test_a_full_tower(tmp_path):
    rig, files = booted_on("v3/full", tmp_path), files_of("v3/full")
    old = json.loads(files["tab"][2:-4])
    columns = [old[key] for key in ("balances", "matches", "wins", "pencils", "money", "latest")]
    assert rig.wait() == "resume"
    assert rig.roster.accounts == dict(
        zip(old["initials"], zip(*columns, strict=True), strict=True)
    )
    assert [rig.table.name(seat) for seat in range(8)] == rig.seated == old["initials"][40:]
    logged = (files["log.old"] + files["log.txt"]).decode().replace("\n ", " ").splitlines()
    assert [entry.detail for entry in statements.whole(rig.table) if not entry.number] == logged[
        ::-1
    ]


MIGRATION = """
import json, os
from firmware.drivers.disk import Disk
from firmware.storage import match_loader, settings_loader
from firmware.storage.saved_match import Save
from host_tools.mock.flash import Chip, Drive, Flash
drive = Drive('flash')

def start(fuse):
    drive.power_cycle()
    drive.flash.fuse, Chip.current = fuse, Chip('esp32')
    stored = settings_loader.load(Disk('/data'), 5)
    drive.power_cycle()
    return stored

def held():
    stored, save = start(-1), Save(Disk('/data'))
    if data := match_loader.find(save.disk):
        match_loader.load(save, data, stored.settings)
    match = [save.number, [seat.name for seat in save.lineup], save.steps(0, save.length).hex()]
    return [stored.settings.__dict__, stored.roster.__dict__, stored.losses(), match]

for name, data in list(old.items()) + [('reserve', b'')]:
    with Disk('/data').create(name, 'w+b') as file:
        file.write(data)
drive._file.seek(0)
released = drive._file.read()
sizes, put = [], Flash._put
Flash._put = lambda flash, at, data: sizes.append(len(data)) or put(flash, at, data)
start(-1)
Flash._put = put
for fuse in [sum(sizes[:n]) + size // 2 for n, size in enumerate(sizes)] + [-1]:
    drive._file.seek(0)
    drive._file.write(released)
    start(fuse)
    versions = [(Disk('/data').read(name) or b'??')[1] for name in ('settings', 'tab')]
    print(json.dumps([versions, held()]))
"""


@pytest.mark.slow
@pytest.mark.parametrize("sample", ["v1/settings", "v2/evening", "v3/evening", "v3/full"])
def test_a_cut_at_any_write_of_the_migration_loses_nothing(micropython, tmp_path, sample):
    old = {name: data for name, data in files_of(sample).items() if not name.startswith("log")}
    compiler.compile_into(tmp_path, compiler.DEVICE + compiler.MOCKS)
    (tmp_path / "flash").touch()
    printed = compiler.run_micropython(tmp_path, f"old = {old!r}\n{MIGRATION}", 8_000_000)
    *cut, (_, uncut) = [json.loads(line) for line in printed.splitlines()]
    assert len({tuple(versions) for versions, _ in cut}) >= 2
    assert all(kept == uncut for _, kept in cut)
    accounts = Stored(old.get).roster.accounts
    assert (uncut[1]["accounts"], uncut[2]) == (json.loads(json.dumps(accounts)), [])


def test_a_setting_that_a_file_lacks_has_its_default_and_one_from_a_later_release_is_kept():
    data = b"".join(formats.checksummed(formats.SETTINGS, [b'{"coach": true, "disco": [1]}']))
    settings = Stored({"settings": data}.get).settings
    assert vars(settings) == vars(Settings()) | {"coach": True, "disco": [1]}
    assert b'"disco": [1]' in b"".join(fields.pack(formats.SETTINGS, settings))


def test_no_sample_is_left_out():
    samples = {path.relative_to(SAVES).as_posix() for path in SAVES.glob("*/*")}
    evenings = {"v2/evening", "v3/evening", "v4/evening"}
    assert samples == {*MATCHES, *evenings, "v1/record", "v1/settings", "v3/full"}


def test_compiled_code_on_micropython_reads_the_same(micropython, tmp_path):
    code = f"SAVES, NAMES = {str(SAVES)!r}, {list(MATCHES)!r}\n{OPEN_ALL}"
    here = {}
    exec(code, here)
    compiler.compile_into(tmp_path)
    there = json.loads(
        compiler.run_micropython(tmp_path, code + "import json; print(json.dumps(found))")
    )
    assert there == json.loads(json.dumps(here["found"]))
    assert there["v1/settings"][0].items() >= SETTINGS.items()
