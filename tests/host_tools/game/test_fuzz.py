"""Whatever a record or a config file holds, only the reader's own clean error comes out."""

import io
import json
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path

from click.testing import CliRunner

from host_tools.board import config
from host_tools.board.config.keys import READERS, settings_in
from host_tools.cli import cli
from host_tools.errors import Problem
from host_tools.game.records.read import Reader
from host_tools.game.records.state import state_of
from host_tools.game.records.tell import Teller
from host_tools.game.records.text import numbered_words
from host_tools.game.records.words import BadLine
from host_tools.mock.board import Board
from tests.firmware.storage.test_saves import MATCHES, RECORD
from tests.fuzzing import EDGES, cases, mutated

ODD_TEXT = ("\n", "\r", "\t", " ", "#", "\x1b[2J", "\ufeff", "\u2028", "²", "٣", "İ", "9" * 5000)
ODD = (*EDGES, *(text.encode() for text in ODD_TEXT), b"\xff\xfe", b"\xed\xa0\x80")

RECORDS = [path.read_bytes() for path in sorted(Path(__file__).parent.glob("records/*.txt"))]
RECORDS += [
    text.replace("; ", "\n").encode() for text in (RECORD, *(m[0] for m in MATCHES.values()))
]
LINES = sorted({line for record in RECORDS for line in record.splitlines()})
LINES += [b"pencils 2 2", b"pencils 3 0 2", b"forfeit 1", b"forfeit 2", b"1 bark", b"1 pick-up"]
WORDS = sorted({word for line in LINES for word in line.split()})

CONFIG = b"""build = "tower"
chip = "esp32"
[pins]
keep = [32, 33, 25, 26, 27]
drop = 34  # a comment
external_pullups = [34]
[leds]
order = "GRBW"
budget_ma = 1500
timing = [400, 850, 800, 450]
[panels]
rotation = [0, 90, 180, 270, 0]
mirror = true
[screen]
address = 0x3D
"""
VALUES = [
    *map(str, (0, 1, -1, 5, 17, 23, 34, 48, 90, 180, 450, 20000)),
    *["0x3c", "0x78", "1e3", "nan", "-inf", "true", "2026-01-01", "07:30:00"],
    *['""', '"pips"', '"bare"', '"esp32s3"', '"WRGB"', '"row"', '"last"', '"sh1106"', '"\\u001b"'],
    *['"esp32c3"', '"matrix"', '"wrover"', '"pico"', "[2, 1, 3, 5, 4]"],
    *["[]", "{}", "[[]]", "[34]", "{a = 1}", "[{a.b = []}]", "[100, 100, 101, 100]", "9" * 4000],
    *["[4, 5, 17, 35, 36]", "[true, false, true, 0, 0]", "[" * 400 + "]" * 400, "0x" + "f" * 5000],
]
TOML = [piece.encode() for piece in (*VALUES, *READERS, *"[]{}=.,\"'\\", '"""', "[[pins]]\n")]


def spoiled_record(chance):
    lines = chance.choice(RECORDS).splitlines()
    for _ in range(chance.randrange(3)):
        at = chance.randrange(len(lines))
        lines[at : at + chance.randrange(2)] = [chance.choice(LINES)]
    data = b"\n".join(lines)
    return mutated(data, chance, chance.choice((ODD, WORDS))) if chance.randrange(3) else data


def is_clean(message):
    """Fit for a terminal, and not Python's own words."""
    leaked = re.search(r"Error|invalid literal|sys\.set_int|object has|out of range", message)
    return (
        all(line.isprintable() and len(line) < 400 for line in message.split("\n")) and not leaked
    )


def test_a_bad_line_of_a_record_is_refused_in_words_and_changes_nothing():
    verdicts = Counter()
    for chance in cases("record", 1500):
        reader, teller, state = Reader(), Teller(), None
        stream = io.TextIOWrapper(io.BytesIO(spoiled_record(chance)), "utf-8", "replace")
        for _, words in numbered_words(stream):
            refusal = None
            try:
                step = reader.take(words)
            except BadLine as error:
                refusal = str(error)
            verdicts[refusal is None] += 1
            if refusal is None:
                state = json.dumps(state_of(reader.match))
                assert is_clean("\n".join(teller.tell(step, reader.match)))
            else:
                assert is_clean(refusal), refusal
                assert state is None or state == json.dumps(state_of(reader.match))
        assert is_clean("\n".join(teller.finish()))
    assert min(verdicts[True], verdicts[False]) > 1000


def test_replay_ends_with_its_own_verdict():
    statuses = set()
    for chance in cases("replay", 150):
        arguments = ["replay", "-", *chance.choice(([], ["--json"]))]
        data = spoiled_record(chance)
        statuses.add(CliRunner().invoke(cli, arguments, data, catch_exceptions=False).exit_code)
    assert statuses == {0, 1}


@cache
def plausible(key):
    """The values that suit this key alone, so that the checks across keys are reached."""
    short = (value for value in VALUES if len(value) < 100)
    return [value for value in short if not settings_in(tomllib.loads(f"{key} = {value}"))[1]]


def spoiled_config(chance):
    style = chance.randrange(3)
    if not style:
        return mutated(CONFIG, chance, chance.choice((ODD, TOML)))
    lines = []
    for key in chance.sample(sorted(READERS), chance.randint(1, 4)):
        lines.append(f"{key} = {chance.choice(VALUES if style == 1 else plausible(key))}\n")
    return "".join(lines).encode()


def test_a_config_is_refused_in_words_or_else_boots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path, refused, booted = Path("tower.toml"), 0, set()
    for chance in cases("config", 1200):
        path.write_bytes(spoiled_config(chance))
        try:
            outcome = json.dumps(config.load(path, chance.choice((None, None, "esp32", "esp32s3"))))
        except Problem as problem:
            outcome = problem
        if isinstance(outcome, Problem):
            assert is_clean(outcome.message), outcome.message
            refused += 1
        elif outcome not in booted:
            booted.add(outcome)
            board = Board(json.loads(outcome), str(tmp_path / "flash"))
            board.forgiving = False
            board.power_on()
            board.run(50)
    assert refused > 500
    assert len(booted) > 50
