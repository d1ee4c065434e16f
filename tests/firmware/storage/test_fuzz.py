"""Whatever the stored files hold, the readers raise only ValueError and the tower plays on."""

import json
import struct
from binascii import crc32
from collections import Counter
from pathlib import Path

import pytest

from engine import Match
from engine.steps import OVER
from firmware.config.defaults import BUILDS
from firmware.game.settings import Settings
from firmware.storage import match_loader, playback
from firmware.storage.old_formats import OldTab
from firmware.storage.reader import Record
from firmware.storage.saved_match import Save
from firmware.storage.settings_loader import Stored
from host_tools.board import compiler
from host_tools.mock.demo import RandomMoves, at_once
from tests.firmware.rig import Rig
from tests.firmware.storage.test_saves import MATCHES, SAVES, files_of
from tests.fuzzing import EDGES, cases, mutated

SETTINGS = (SAVES / "v1/settings/settings").read_bytes()
RECORD = (SAVES / "v1/record/record07").read_bytes()
SAVED = [{path.name: path.read_bytes() for path in (SAVES / name).iterdir()} for name in MATCHES]
EVENINGS = [files_of(sample) for sample in ("v2/evening", "v3/evening")]


def sealed(body):
    return body + struct.pack("<I", crc32(body))


def resealed(data, chance):
    if data[2:3] == b"{" and chance.random() < 0.7:  # changed bytes are seldom still JSON
        values = json.loads(data[2:-4])
        name = chance.choice([*values, "name", "rules", "new"])
        value = chance.choice((0, 1, 3, 9, 47, -1, 2**31, 1.5, True, None, "", "AB", "é", [], {}))
        if isinstance(values.get(name), list) and chance.random() < 0.8:
            values[name][chance.randrange(6)] = value
        else:
            values[name] = value
        return sealed(data[:2] + json.dumps(values).encode())
    return sealed(mutated(data[:-4], chance))


def read_steps(players, rules, steps):
    return list(playback.replay(Match(players, rules), steps))


class FiledSteps:
    def __init__(self, steps):
        self.read_part = lambda _, at, size: steps[at : at + size]


def read_match(data, files):
    save = Save(FiledSteps(files.get("steps", b"")))
    leavers = match_loader.load(save, data, Settings(), OldTab().names())
    list(playback.rebuild(save))
    match_loader.add_leavers(save, leavers)


def read_record(data, _):
    record = Record(data)
    read_steps(record.players, record.rules, record.steps)


def read_named(name):
    def read(data, _):
        if name in Stored({name: data}.get).faults:
            raise ValueError

    return read


READERS = {
    "match": read_match,
    "record07": read_record,
    "settings": read_named("settings"),
    "tab": read_named("tab"),
}


def sound_files(chance):
    """Of any version. A match is where the first release kept it, which any version may be."""
    files = {"settings": SETTINGS, "record07": RECORD, **chance.choice(SAVED)}
    if evening := chance.choice([None, *EVENINGS]):
        slot = evening["save/match"]
        files = {"settings": evening["settings"], "record07": evening["record01"]}
        files |= {"match": slot[1 : 1 + slot[0]], "steps": evening["live/steps"]}
    return files | {"tab": EVENINGS[-1]["tab"]}


def accepts(name, data, files):
    try:
        READERS[name](data, files)
    except ValueError:
        return False
    return True


@pytest.mark.parametrize("name", READERS)
def test_the_checksum_refuses_every_change(name):
    for chance in cases(name, 1000):
        files = sound_files(chance)
        data = mutated(files[name], chance)
        assert accepts(name, data, files) == (data == files[name])


@pytest.mark.parametrize("name", READERS)
def test_behind_a_good_checksum_only_value_error_comes_out(name):
    verdicts = Counter()
    for chance in cases(name, 2000):
        files = sound_files(chance)
        verdicts[accepts(name, resealed(files[name], chance), files)] += 1
    assert min(verdicts[True], verdicts[False]) > 20


def test_filed_steps_that_changed_are_refused():
    files = SAVED[-1]
    for chance in cases("steps", 500):
        steps = mutated(files["steps"], chance)
        assert accepts("match", files["match"], {"steps": steps}) == steps.startswith(
            files["steps"]
        )


ON_MICROPYTHON = """
from engine import Match
from firmware.storage.playback import replay
from firmware.storage.reader import Record
from firmware.storage.settings_loader import Stored
for line in open('cases'):
    data = bytes.fromhex(line[1:].strip())
    try:
        if line[0] == 's':
            if Stored({'settings': data}.get).faults:
                raise ValueError
        else:
            record = Record(data)
            list(replay(Match(record.players, record.rules), record.steps))
        print(True)
    except ValueError:
        print(False)
"""


def test_micropython_gives_the_same_verdicts(micropython, tmp_path):
    spoiled = []
    for chance in cases("both", 2000):
        name = chance.choice(("settings", "record07"))
        data = sound_files(chance)[name]
        if data[2:3] != b"{":  # MicroPython's JSON forgives more than CPython's
            spoiled.append((name, resealed(data, chance)))
    compiler.compile_into(tmp_path)
    Path(tmp_path, "cases").write_text("".join(f"{n[0]}{data.hex()}\n" for n, data in spoiled))
    verdicts = compiler.run_micropython(tmp_path, ON_MICROPYTHON).split()
    assert verdicts == [str(accepts(name, data, {})) for name, data in spoiled]


def reach_a_prompt(rig):
    """As `Rig.wait`, but a tower that loops fails the test."""
    for _ in range(40):
        if rig.moment in ("resume", "seating", "same people"):
            return rig.wait()
        rig.board.run(300)
        rig.press("call" if rig.moment == "trouble" else "keep4")
    pytest.fail(f"the tower is still at {rig.moment}")


def browse_the_menu(rig):
    for label in ("Standings", "Last round", "How to play", "Tab", "Dice count", "The book"):
        rig.menu(label)
        for _ in range(5):
            if rig.moment != "list: Menu":
                rig.press("pass")
                rig.board.run(520)
    rig.press("pass")


def live_through(files, build, home):
    """Boot, play, use the menu, finish the match and begin the next. A crash comes out."""
    home.mkdir()
    for name, data in files.items():
        Path(home, name).parent.mkdir(exist_ok=True)
        Path(home, name).write_bytes(data)
    rig, chooser = Rig(home, build), RandomMoves(1)
    rig.board.chip.least_nap_ms = 20
    rig.set(bots=[0] * 8)  # this player presses the buttons for every seat
    rig.board.app.health.steady()
    rig.cut_power()  # a match of version 1 takes its bots from the settings
    reach_a_prompt(rig)
    if rig.moment == "same people":
        rig.do("call")
    rig.do("roll")
    table = rig.board.app.table
    for _ in range(2):
        if rig.wait() in ("piddle", "result"):
            rig.press("roll")
        elif rig.match.legal():
            rig.move(chooser.move(rig.match))
    rig.wait()
    browse_the_menu(rig)
    while rig.match.next != OVER:  # the quickest way to the tab and the record
        if rig.match.legal():
            table.move(chooser.move(rig.match))
        elif rig.match.next == "piddle":
            table.piddle()
        elif rig.match.replay:
            table.deal()
        else:
            table.forfeit((rig.match.leaving or rig.match.seats)[0])
    at_once(rig.board.app, "setup.matches.settle")
    at_once(rig.board.app, "setup.matches.start")
    rig.cut_power()
    assert reach_a_prompt(rig) in ("resume", "seating")
    assert not Path(home, "crash.txt").exists()


def test_a_tower_boots_and_plays_on_any_files(tmp_path):
    for number, chance in enumerate(cases("boot", 24)):
        files = sound_files(chance) | {"live/health": b"\0\0"}
        if number % 3 == 0:
            for name in chance.sample(sorted(files), 2):
                files[name] = chance.choice((mutated, resealed))(files[name], chance)
        else:  # the files that matter most are the changed ones that still load
            name = "match" if number % 3 == 1 else chance.choice(("settings", "tab"))
            sound = files[name]
            while files[name] == sound or not accepts(name, files[name], files):
                files[name] = resealed(sound, chance)
        live_through(files, chance.choice(BUILDS), tmp_path / str(number))


def with_field(data, at, value):
    return sealed(data[:at] + value + data[at + len(value) : -4])


@pytest.mark.parametrize(
    "files",
    [
        {"settings": with_field(SETTINGS, 99, EDGES[-1])},
        {"settings": with_field(SETTINGS, 75, EDGES[-1] * 6)},
        {"settings": with_field(SETTINGS, 43, b"\xff\xff\xff\x7f" * 8)},
        {"settings": with_field(SETTINGS, 43, b"\0\0\0\x80" * 8)},
        {"match": with_field(SAVED[0]["match"], 6, EDGES[-1])},
        {"record07": with_field(RECORD, 6, EDGES[-1])},
    ],
    ids=["settled", "faces", "tab up", "tab down", "match", "record"],
)
def test_a_count_that_would_outgrow_its_field_does_no_harm(files, tmp_path):
    live_through(files, "tower", tmp_path / "flash")
