"""`refusal-tower replay`, and the records that it reads."""

import io
import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from engine import Rules
from host_tools.cli import cli
from host_tools.errors import Problem
from host_tools.game.records.files import steps_of
from host_tools.game.records.state import state_of
from host_tools.game.records.text import TOO_LONG, numbered_words
from host_tools.game.records.write import record_text
from tests.engine.random_match import new_match, steps
from tests.engine.referee import Referee

RECORDS = Path(__file__).parent / "records"
EXAMPLES = sorted(RECORDS.glob("*.txt"))
COMMAND = [sys.executable, "-m", "host_tools", "replay"]
DEALT = "players 2\nhammer 1\ndeal 13624 13666\n"


def replay(record, *options):
    return CliRunner().invoke(cli, ["replay", "-", *options], input=record, catch_exceptions=False)


def answers(record):
    return [json.loads(line) for line in replay(record, "--json").stdout.splitlines()]


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_the_examples_give_the_output_beside_them(path):
    result = CliRunner().invoke(cli, ["replay", str(path), "--json"])
    assert (result.exit_code, result.stdout) == (0, path.with_suffix(".jsonl").read_text())


def test_the_example_in_the_docs_is_told_as_shown():
    page = (Path(__file__).parents[3] / "docs/playing/records.md").read_text(encoding="utf-8")
    record, told = (block.partition("\n")[2] for block in page.split("```")[1:4:2])
    assert told.rstrip() in replay(record).stdout.splitlines()


SAVED_AS = {
    "capitals": lambda text: text.upper().encode(),
    "spaces": lambda text: text.replace(" ", " \t ").replace("\n", "  \n\n ").encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "typographic": lambda text: text.replace("...", "\u2026").replace("-", "\u2013").encode(),
    "windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "no last newline": lambda text: text.rstrip().encode(),
    "latin-1 comment": lambda text: f"# caf\xe9\n{text}".encode("latin-1"),
    "separators in a comment": lambda text: f"# a\x0cb\u2028c\n{text}".encode(),
}
UTF_16 = {
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be": lambda text: f"\ufeff{text}".encode("utf-16-be"),
}


@pytest.mark.parametrize("form", SAVED_AS)
def test_any_editor_will_do(form):
    for path in EXAMPLES:
        assert answers(SAVED_AS[form](path.read_text())) == answers(path.read_text())


@pytest.mark.parametrize("form", SAVED_AS | UTF_16)
def test_a_named_file_may_be_utf_16_too(form, tmp_path):
    saved = tmp_path / "saved.txt"
    for path in EXAMPLES:
        saved.write_bytes((SAVED_AS | UTF_16)[form](path.read_text()))
        result = CliRunner().invoke(cli, ["replay", str(saved), "--json"])
        assert list(map(json.loads, result.stdout.splitlines())) == answers(path.read_text())


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_standard_input_in_utf_16_is_told_to_be_utf_8(encoding):
    assert "save the record as UTF-8" in replay(DEALT.encode(encoding)).stderr


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("7's Low", "sevens low"),
        ("7\u2019s low", "sevens low"),
        ("7s high", "sevens high"),
        ("SCC high", "crew high"),
        ("Ship  Captain\tCrew low", "crew low"),
        ("Tres Away", "tres"),
    ],
)
def test_the_usual_names_of_the_games(typed, clean):
    result = replay(f"{DEALT}1 call {typed}\n")
    assert (result.exit_code, result.stdout) == (0, replay(f"{DEALT}1 call {clean}\n").stdout)


@pytest.mark.parametrize(
    ("before", "line", "why"),
    [
        ("", "hammer 1", "starts with the number of players"),
        ("", "deal 11111 11111", "starts with the number of players"),
        (DEALT, "players 9", "2 to 8 players"),
        (DEALT, "players three", '"three" is not a number'),
        (DEALT, "players " + "9" * 5000, "is not a number"),
        (DEALT, "players", "looks like this: players 3"),
        ("players 2\n", "rule ante 1000", "0 to 999"),
        ("players 2\n", "rule ante -1", "0 to 999"),
        ("players 2\n", "rule parity on", "off, ante or rebuy"),
        ("players 2\n", "rule early-tie yes", "on or off"),
        ("players 2\n", "rule wild on", "not a house rule"),
        ("players 2\n", "pencils 0 3", "two players must be in"),
        ("players 2\n", "pencils 0 4", "0 to 3 pencils"),
        ("players 2\n", "pencils 0", "each of the 2 seats"),
        ("players 2\n", "rule short yes", "on or off"),
        (
            "players 2\nrule short on\n",
            "pencils 0 1",
            "in a short match, each of the 2 seats has 1",
        ),
        (
            "players 2\npencils 0 1\n",
            "rule short on",
            "in a short match, each of the 2 seats has 1",
        ),
        ("players 2\n", "hammer 0", "no seat 0"),
        ("players 3\npencils 3 0 0\n", "hammer 1", "a seat that is in"),
        ("players 2\npiddle 3 3\n", "rule ante 1", "too late"),
        ("players 2\npiddle 3 3\n", "hammer 1", "too late"),
        ("players 2\nhammer 1\n", "pencils 1 1", "too late"),
        ("players 2\n", "piddle 3 7", '"7" is not a die'),
        ("players 2\n", "piddle 3 -", "seat 2 is in this piddle"),
        ("players 3\npiddle 3 3 1\n", "piddle 1 2 3", "seat 3 is not in this piddle"),
        ("players 2\n", "deal 11111 11111", "piddle comes first"),
        ("players 2\n", "forfeit 1", "between rounds"),
        (DEALT, "leave", "looks like this: leave 3"),
        (DEALT, "leave 3", "no seat 3"),
        (DEALT, "stay 1", "seat 1 is not leaving"),
        (DEALT + "leave 1\n", "leave 1", "seat 1 is already leaving"),
        (DEALT + "leave 1\n", "leave 2", "the last one staying"),
        (DEALT + "leave 1\n", "1 bark", "must forfeit or stay"),
        ("players 3\nleave 1\n", "hammer 2", "too late"),
        ("players 2\nhammer 1\n", "deal 11111", "each of the 2 seats"),
        ("players 2\nhammer 1\n", "deal 11111 1111", '"1111" is not a hand'),
        ("players 2\nhammer 1\nforfeit 1\n", "2 bark", "the match is over"),
        (DEALT, "2 bark", "seat 1's turn"),
        (DEALT, "1", "a move must follow"),
        (DEALT, "1 bark loudly", "nothing may follow bark"),
        (DEALT, "1 sing", '"sing" is not a move'),
        (DEALT, "1 call", "names a game"),
        (DEALT, "1 call poker", '"poker" is not a game'),
        (DEALT, "1 call pairs", "high or low"),
        (DEALT, "1 call boss high", "no high or low"),
        (DEALT, "1 roll ...??", "five places"),
        (DEALT, "1 put 6", "position of a die"),
        (DEALT, "1 put 2 2", "twice"),
        (DEALT + "1 call tres\n2 accept\n", "1 put", "at least one die"),
        (DEALT + "1 call 10-3 high\n2 accept\n", "1 roll ....6", "whole (legal: roll ...??)"),
        (DEALT, "\x1b[2Jhello", r'"\x1b[2jhello" is not a step'),
    ],
    ids=lambda value: value[-24:],
)
def test_a_bad_line_is_named_and_explained(before, line, why):
    number = before.count("\n") + 3
    record = f"{before}\n# a comment\n{line}\nplayers 2\n"
    told = replay(record)
    assert told.exit_code == 1
    assert told.stderr.startswith(f"Error: standard input, line {number}: ")
    assert why in told.stderr
    assert len(told.stderr) < 250
    *_, error, last = answers(record)
    assert error == {"error": told.stderr.split(": ", 2)[2].strip(), "line": number}
    assert last["next"] == "piddle"
    assert replay(record, "--json").exit_code == 1


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_bad_lines_change_nothing(path):
    noise = "\nplayers 1\nrule ante x\npencils 3 3 3\nhammer 4\npiddle 1 1 7\n1 roll .....\n"
    noisy = answers(path.read_text().replace("\n", noise))
    assert [answer for answer in noisy if "error" not in answer] == answers(path.read_text())


@pytest.mark.parametrize(
    ("lines", "pencils"),
    [
        ("rule short on", [1, 1]),
        ("rule short on;rule ante 2;hammer 2", [1, 1]),
        ("rule short on;pencils 2 1", [2, 1]),
        ("pencils 2 1;rule short on", [2, 1]),
        ("rule short on;rule short off", [0, 0]),
        ("rule short on;pencils 1 1;rule short off", [1, 1]),
        ("rule short on;pencils 0 2;rule ante 2", [1, 1]),  # the bad line changes nothing
        ("pencils 2 0;players 2;rule short on", [1, 1]),
    ],
)
def test_a_short_match_starts_on_one_pencil_unless_a_line_gives_others(lines, pencils):
    assert answers(f"players 2;{lines}".replace(";", "\n"))[-1]["pencils"] == pencils


def test_a_short_match_is_told_with_its_first_pencils_and_its_rebuy():
    rules = Rules(parity="rebuy", real_dice=True, short=True)
    pencils = [("pencil", seat) for seat in (0, 1, 0, 0)]
    told = replay(record_text(2, rules, [("hammer", 0), *pencils])).stdout
    level = "Pencils: seat 1 has 1, seat 2 has 1."
    assert f"House rule: short is on.\n{level}\n" in told
    assert f"their pencils are wiped back to one.\n  {level}\n" in told
    assert told.endswith("Seat 2 is the last one in, and wins the match and the pot of 20.\n")


def test_a_new_match_forgets_the_last():
    record = "players 2\nrule ante 9\nhammer 1\nplayers 3\nrule lone-keep on\n"
    assert answers(record)[-1] == answers("players 3")[0]
    assert "abandoned" in replay(record).stdout


@pytest.mark.parametrize("record", [b"\x89PNG\r\n\x1a\n\0\0", b"players \xff\n", b"\0", b"\xff"])
def test_a_file_that_is_not_text(record):
    result = replay(record)
    assert result.exit_code == 1
    assert "line 1: this line is not readable text" in result.stderr


@pytest.mark.parametrize("record", ["", "\n", "\ufeff", "# nothing yet\n"])
def test_an_empty_record_is_no_error(record):
    result = replay(record)
    assert (result.exit_code, result.stdout) == (0, "There is no match in this record.\n")
    assert answers(record) == []


@pytest.mark.parametrize(("name", "why"), [("absent.txt", "No such file"), ("", "Is a directory")])
def test_a_file_that_cannot_be_read(tmp_path, name, why):
    result = CliRunner().invoke(cli, ["replay", str(tmp_path / name)])
    assert result.exit_code == 1
    assert f"cannot read {tmp_path / name}: {why}" in result.stderr


def test_a_program_can_hold_a_conversation():
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "-", "--json"], bufsize=0, **pipes) as process:
        for line, key in [(b"players 2\n", "next"), (b"oops\r\n", "error"), (b"hammer 1\n", "pot")]:
            process.stdin.write(line)
            assert key in json.loads(process.stdout.readline())
        process.stdout.close()  # and hang up without listening
        process.stdin.write(b"forfeit 1\n")
        process.stdin.close()
        assert process.stderr.read() == b""


def test_a_console_that_is_not_utf_8(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp437")
    result = subprocess.run(
        [*COMMAND, "-"], input="\u9ab0".encode(), capture_output=True, check=False
    )
    assert result.stderr.startswith(rb'Error: standard input, line 1: "\u9ab0" is not a step')


@pytest.mark.parametrize("seed", range(12))
def test_a_written_record_reads_back(seed):
    match, taken, states = new_match(seed), [], []
    for step in steps(match, seed, one_in=30):
        match.apply(step)
        taken.append(step)
        states.append(state_of(match))
    assert answers(record_text(match.players, match.rules, taken))[-len(states) :] == states


def test_a_record_names_only_the_house_rules_that_were_changed():
    text = record_text(
        3, Rules(ante=1, early_tie=True), [("piddle", [6, 2, 6]), ("piddle", [1, 2])]
    )
    assert text == "players 3\nrule ante 1\nrule early-tie on\npiddle 6 2 6\npiddle 1 - 2\n"


def test_whole_matches_are_told_with_a_reason_for_every_deal():
    endings = ("takes a pencil.", "and replay.", "no loser.", "nothing is played.")
    for seed in range(30):
        referee = Referee(seed)
        lines = referee.header + [line for _, line in referee.log]
        told = replay("\n".join(lines)).stdout.splitlines()
        deals = sum(line.startswith("deal") for line in lines)
        assert sum(line.endswith(endings) for line in told) == deals
        reasons = [line.lower() for line in told if line.startswith("  Why: ")]
        assert reasons == [f"  why: {end.line.lower()}." for _, end in referee.endings.values()]
        assert told[-1].startswith(f"Seat {referee.end['winner']} is the last one in")


def test_matches_with_leavers_are_told_to_the_end():
    for seed in range(30):
        referee = Referee(seed, restless=0.1)
        told = replay("\n".join(referee.header + [line for _, line in referee.log])).stdout
        assert told.splitlines()[-1].startswith(f"Seat {referee.end['winner']} is the last one in")


def test_leaving_is_told():
    record = "players 3\nhammer 1\nleave 1\nstay 1\nleave 2\nleave 3\n"
    assert replay(record).stdout.splitlines()[2:] == [
        "  Seat 1 is leaving: they pay nothing more, and cannot win.",
        "  Seat 1 stays after all.",
        "  Seat 2 is leaving: they pay nothing more, and cannot win.",
        "  Seat 3 is leaving: they pay nothing more, and cannot win.",
        "",
        "The record stops here, before a leaver forfeits.",
    ]
    assert (answers(record)[-1]["next"], answers(record)[-1]["leaving"]) == ("forfeit", [2, 3])
    assert "Seats 2 and 3 forfeit, and their antes stay" in replay(record + "forfeit 3").stdout


def test_a_leaver_who_goes_out_at_parity_is_named():
    record = "players 3;rule parity ante;pencils 1 2 0;hammer 1;deal 11111 46111 46111;leave 3;"
    record += "1 call 10-2 low;2 accept;1 roll 11111;1 roll 11111"
    told = replay(record.replace(";", "\n")).stdout
    assert "Seat 3 forfeits, and their ante stays in the pot.\n  Parity!" in told


def test_the_telling_explains_what_the_dice_alone_do_not():
    assert (
        "built on what was kept" in replay((RECORDS / "second-call-sevens.txt").read_text()).stdout
    )
    boss = (
        "players 2\nhammer 1\ndeal 66521 66321\n1 call boss\n2 accept\n1 stand\n1 come-up\n2 stand"
    )
    assert "takes a pencil.\n  Why: Side die 3, and seat 1 has 5.\n" in replay(boss).stdout


def test_a_line_with_no_end_is_refused_before_much_of_it_is_read():
    stream = io.StringIO("x" * 10_000_000)
    with pytest.raises(Problem, match="line 1: this line has over 10,000 characters"):
        next(steps_of(numbered_words(stream), "-"))
    assert stream.tell() < 300_000


@pytest.mark.parametrize("size", [10_001, 400_000])
def test_reading_goes_on_after_a_long_line_and_a_comment_may_be_any_length(size):
    long = "x" * size
    stream = io.StringIO(f"{long}\nplayers 2 #{long}\nhammer 1\n{long}")
    assert list(numbered_words(stream)) == [
        (1, TOO_LONG),
        (2, ["players", "2"]),
        (3, ["hammer", "1"]),
        (4, TOO_LONG),
    ]
