"""A tower that an earlier release flashed and played on is updated in place."""

import ast
import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from host_tools.board import bundle, compiler
from host_tools.board.config.parts import parts_of
from host_tools.board.link.connection import connect
from tests.engine.referee import Referee
from tests.host_tools.board.helpers import (
    WITHOUT_PORTS,
    contents,
    environment,
    fails,
    names,
    succeeds,
)

FIRST, SECOND, THIRD = "f7b11be", "2f6d16d", "a22fb17"
COMPILER = {
    FIRST: "from host_tools import compiling as compiler",
    SECOND: "from host_tools.board import compiling as compiler",
    THIRD: "from host_tools.board import compiler",
}
COMPILE_MOCKS = """
from pathlib import Path
compiler.compile_into(Path('mocks'), compiler.MOCKS)
"""

# The rest run on the board: its own firmware, under the mocked buttons of the same version.
POWER_ON = """
import json, sys, vfs
for name in [name for name in sys.modules if name.startswith('host_tools')]:
    del sys.modules[name]
vfs.mount(vfs.VfsPosix({mocks!r}), '/mocks')
sys.path.append('/mocks')
from host_tools.mock.board import Board
from host_tools.mock.demo import {chooser} as RandomMoves, play_out
from host_tools.mock.player import Player
from host_tools.mock.seeded import Seeded
with open('/tower.json') as file:
    board = Board(json.load(file), '/data', Seeded('dice').roll)
board.forgiving, board.chip.least_nap_ms = False, 16
board.power_on()
player, chooser, table = Player(board), RandomMoves(1), board.app.table
"""
AN_EVENING = """
player.wait()
people = getattr(table, 'roster', table.settings)
people.initials[:2] = ['ANN', 'BO']
people.initials[7] = 'ZED'
table.settings.brightness, table.settings.volume, table.settings.quick = 1, 0, True
player.seat(3)
play_out(player, chooser)
player.press('roll')
results = 0
save = getattr(board.app, 'save', table)
while results < 3 or not getattr(save, 'archived', 1) or player.wait() in ('piddle', 'result'):
    if player.wait() in ('piddle', 'result'):
        results += player.moment == 'result'
        player.press('roll')
    else:
        player.move(chooser.move(save.match))
"""
# What the first release could not store. The learned wiring is what a self-test would write.
A_LOG = {
    SECOND: """
from firmware import learned, logbook
logbook.add(table, 'BO leaves')
""",
    THIRD: """
from firmware.storage import logbook
from firmware.wiring import learned
logbook.add(board.app.save.disk, 'Match 2: BO leaves', ())
""",
}
WIRING = """
cured = learned.copy_of(board.config)
cured['leds']['order'] = 'RGB'
with open('/data/wiring', 'wb') as file:
    file.write(learned.pack(board.config, cured))
"""
STATE = """
def pick(thing, names):
    return {name: getattr(thing, name) for name in names.split()}
match = getattr(board.app, 'save', table).match
roster = getattr(table, 'roster', table.settings)
if hasattr(roster, 'accounts'):
    tab = {name: roster.balance(name) for name in roster.accounts}
else:
    amounts = getattr(roster, 'balances', None) or roster.tab
    named = enumerate(roster.initials)
    tab = {name or 'P%d' % (at + 1): amounts[at] for at, name in named if name or amounts[at]}
views = [match.view(seat) for seat in range(3)]
print(repr({
    'views': [pick(view, 'table pencils pot hammer turn legal') for view in views],
    'settings': pick(table.settings, 'players brightness volume quick'),
    'tab': tab,
    'faces': roster.faces,
}))
"""


@pytest.fixture
def release():
    return FIRST


@pytest.fixture
def released(release, tmp_path, tmp_path_factory):
    """Runs Python with the release's own packages, and no checkout, on its path."""
    if not shutil.which("git"):
        pytest.skip("git is missing, and the released code comes from its history.")
    packages = ("engine", "firmware", "host_tools")
    export = ["git", "-C", compiler.ROOT, "archive", "-o", tmp_path / "release.zip", release]
    if subprocess.run([*export, *packages], capture_output=True, check=False).returncode:
        pytest.skip(f"This copy lacks commit {release}. In a shallow clone: git fetch --unshallow")
    folder = tmp_path_factory.getbasetemp() / release  # kept, for the sake of its bytecode
    if not folder.exists():
        shutil.unpack_archive(tmp_path / "release.zip", folder)
    path = {"PYTHONPATH": f"{folder}:{WITHOUT_PORTS['PYTHONPATH']}"}
    return lambda *words, **options: subprocess.run(
        [sys.executable, *words], env=environment() | path, check=True, timeout=300, **options
    )


def state(connection):
    return ast.literal_eval(connection.run(STATE).strip())


def test_records_with_no_leaver_replay_as_they_did(released):
    referees = map(Referee, range(24))
    lines = [line for r in referees for line in r.header + [line for _, line in r.log]]
    Path("old.txt").write_text("\n".join(lines))
    for options in ([], ["--json"]):
        command = ["replay", "old.txt", *options]
        then = released("-m", "host_tools", *command, capture_output=True, text=True).stdout
        # The reason for each ending has taken the place of one sentence, about side dice.
        now = [line for line in succeeds(*command).splitlines() if not line.startswith("  Why: ")]
        assert now == [line for line in then.splitlines() if "their side dice count" not in line]


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD])
def test_an_update_and_a_backup_keep_all_that_was_stored(board, release, released, tmp_path):
    first = release == FIRST
    Path("wiring.toml").write_text('build = "pips"\n[leds]\nbudget_ma = 400\n')
    released("-m", "host_tools", "flash", "--port", board.port, "--config", "wiring.toml")
    released("-c", COMPILER[release] + COMPILE_MOCKS)
    with connect(board.port) as connection:
        if not first:
            connection.run(bundle.MOUNT)
        chooser = "Whim" if first else "RandomMoves"
        connection.run(POWER_ON.format(mocks=str(tmp_path / "mocks"), chooser=chooser), 60)
        connection.run(AN_EVENING + ("" if first else A_LOG[release] + WIRING), 240)
        before = state(connection)
        assert connection.read("/data/steps" if first else "/data/live/steps")  # earlier rounds
        wiring = json.loads(connection.read("/tower.json"))
    assert any(before["tab"].values())
    assert any(any(hand) for view in before["views"] for hand in view["table"])
    assert ({"engine", "firmware"} <= set(names(board.plug_in()))) == first
    released("-m", "host_tools", "pull", "--port", board.port, "before")
    assert "one in progress with 3 players" in succeeds("backup", "old.backup")
    if release == THIRD:
        released("-m", "host_tools", "backup", "--port", board.port, "its own.backup")
    assert "Run 'refusal-tower flash' first" in fails("restore", "old.backup", "--yes")

    said = succeeds("flash")
    assert said.count("Removed") == 2 * first
    assert not {"engine", "firmware"} & set(names(board))
    kept = json.loads(contents(board, "/tower.json")["/tower.json"])
    assert (kept["build"], kept["leds"]["budget_ma"]) == ("pips", 400)
    assert wiring["pins"].items() <= kept["pins"].items()
    assert "match-0001.txt: seat" in succeeds("pull")
    assert Path("matches/match-0001.txt").read_text() == Path("before/match-0001.txt").read_text()
    tab = Path("matches/tab.txt").read_text()
    balances = tab.replace("$", "").split("\n\n")[0].splitlines()[1:]
    owed = [(name, before["tab"][name]) for name in ("ANN", "BO", "P3")]
    assert [line.split() for line in balances] == [[name, f"{n:+}"] for name, n in owed]
    compiler.compile_into(tmp_path / "new mocks", compiler.MOCKS)
    assert resumed(board, tmp_path / "new mocks") == before

    for backup in Path().glob("*.backup"):  # the release's own files, over the converted ones
        succeeds("restore", backup, "--yes")
        assert resumed(board, tmp_path / "new mocks") == before
        report = succeeds("doctor")
        assert "nothing lost or set aside" in report
    if not first:
        assert "Match 2: BO leaves" in tab
        assert re.search(r'leds.order = "RGB" +# wins', report)


TWO_MATCHES = """
from firmware.game import seating
from host_tools.mock.demo import at_once, take_step
player.wait()
table.settings.players, table.settings.ante = 3, 20
for seat, name in enumerate(['KAT', 'LU', 'ANN']):
    seating.put(table.settings, name, seat)
for _ in range(2):
    at_once(board.app, 'setup.matches.start')
    while table.unfinished:
        take_step(board.app, chooser)
    at_once(board.app, 'setup.matches.settle')
"""
PAST_ITS_NOTICES = """
for _ in range(60):
    board.run(600)
    if player.moment == 'trouble':
        player.press('call')
"""
TO_THE_END = """
from host_tools.mock.demo import at_once, take_step
while table.unfinished:
    take_step(board.app, chooser)
at_once(board.app, 'setup.matches.settle')
"""
TAB = "{name: table.roster.balance(name) for name in table.roster.accounts}"


@pytest.mark.parametrize("release", [SECOND])
def test_going_back_and_updating_again_keeps_both_tabs(board, released, tmp_path):
    compiler.compile_into(tmp_path / "new mocks", compiler.MOCKS)
    released("-c", COMPILER[SECOND] + COMPILE_MOCKS)

    @contextmanager
    def running(mocks):
        with connect(board.port) as connection:
            connection.run(bundle.MOUNT)
            connection.run(POWER_ON.format(mocks=str(tmp_path / mocks), chooser="RandomMoves"), 60)
            yield connection

    succeeds("flash")
    with running("new mocks") as connection:
        connection.run(TWO_MATCHES, 120)
        todays = connection.evaluate(TAB)
    released("-m", "host_tools", "flash", "--port", board.port)
    with running("mocks") as connection:
        connection.run(PAST_ITS_NOTICES + "table.settings.players = 3" + AN_EVENING, 120)
        theirs = state(connection)
    assert (any(todays.values()), any(theirs["tab"].values())) == (True, True)
    both = {
        name: todays.get(name, 0) + theirs["tab"].get(name, 0) for name in todays | theirs["tab"]
    }

    succeeds("flash")
    assert "An older version kept a tab of its own" in succeeds("doctor")
    with running("new mocks") as connection:
        connection.run(PAST_ITS_NOTICES, 120)
        assert connection.evaluate("player.moment") == "resume"
        connection.run("player.press('roll'); player.wait()")
        assert (state(connection)["tab"], state(connection)["views"]) == (both, theirs["views"])
        connection.run(TO_THE_END, 120)
        now = connection.evaluate(TAB)
    assert {name for name in now if now[name] != both.get(name)} == {"ANN", "BO", "P3"}
    assert not re.search("add up|book lacks|book/", succeeds("pull"))
    answered = '"Saved data","An older version kept a tab of its own'  # so the tower showed it
    assert answered in Path("matches/book.csv").read_text("utf-8")


def resumed(board, mocks):
    with connect(board.port) as connection:
        connection.run(bundle.MOUNT)
        connection.run(POWER_ON.format(mocks=str(mocks), chooser="RandomMoves"), 60)
        connection.run("player.wait()")  # after three quick starts, it also prints "Power?"
        assert connection.evaluate("player.moment") == "resume"
        connection.run("player.press('roll'); player.wait()")
        return state(connection)


def test_a_bare_tower_gains_no_parts(board, released, tiny):
    Path("bare.toml").write_text('build = "bare"\n[pins]\nroll = 4\npiezo = 4\nsda = 14')
    released("-m", "host_tools", "flash", "--port", board.port, "--config", "bare.toml")
    for edition in (1, 2):  # the second reads what the first stored
        tiny(edition)
        succeeds("flash")
        kept = json.loads(contents(board, "/tower.json")["/tower.json"])
        assert parts_of(kept) == ["five 8x8 panels", "no ring", "no screen", "no piezo"]
        assert kept["pins"]["roll"] == 4
