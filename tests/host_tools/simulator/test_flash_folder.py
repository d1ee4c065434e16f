"""Where `play` keeps its tower."""

import asyncio
import re
import subprocess
import sys
from contextlib import contextmanager

import aiohttp
import pytest
from click.testing import CliRunner

from host_tools.cli import cli
from host_tools.commands import play as play_command
from host_tools.mock.demo import RandomMoves, at_once, take_step
from host_tools.mock.player import Player

PLAY = [sys.executable, "-m", "host_tools", "play", "--port", "0", "--no-browser", "--flash"]


@contextmanager
def running(folder, *more):
    """It is killed, so it gets no chance to tidy up."""
    with subprocess.Popen([*PLAY, folder, *more], stdout=subprocess.PIPE) as play:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+", play.stdout.readline().decode())[0]
        finally:
            play.kill()


def see(address, words, after_roll=None):
    async def until(link, wanted):
        while wanted not in " ".join((await link.receive_json()).get("screenText", [])):
            pass

    async def watch():
        async with aiohttp.ClientSession(address) as client:
            link = await client.ws_connect("/link", origin=address)
            await until(link, words)
            if after_roll:
                await asyncio.sleep(0.6)  # a new prompt ignores presses at first
                await link.send_json({"held": ["roll"]})
                await until(link, after_roll)

    asyncio.run(asyncio.wait_for(watch(), 30))


def refusal(folder):
    result = subprocess.run(
        [*PLAY, folder], capture_output=True, text=True, timeout=30, check=False
    )
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    return result.stderr


def test_the_match_outlasts_quick_runs_and_bots_do_not_reset_the_table(tmp_path, capfd):
    folder = tmp_path / "new" / "flash"
    with running(folder, "--bots", "solid") as address:
        see(address, "3 solid bots", after_roll="The piddle")
        assert "Another simulator" in refusal(str(folder))
    settings = (folder / "settings").read_bytes()
    for _ in range(3):
        with running(folder, "--bots", "easy") as address:
            see(address, "Resume?")
    assert (folder / "settings").read_bytes() == settings
    assert "--bots is left out" in capfd.readouterr().err


@pytest.mark.parametrize(
    ("name", "words"), [(".", "not a tower's"), ("log.txt", "Not a directory")]
)
def test_other_files_are_left_alone(tmp_path, name, words):
    (tmp_path / "log.txt").write_text("mine")
    assert words in refusal(str(tmp_path / name))
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


@pytest.fixture
def evening(monkeypatch):
    """Runs `play`, with a function of the board in place of the page."""

    def run(happen, *flags):
        seen = []

        async def play(session, port, **_):
            session.switch(on=True)
            Player(session._board).wait()
            seen.append(happen(session._board))
            session.switch(on=False)

        monkeypatch.setattr(play_command.browser, "show", play)
        result = CliRunner().invoke(cli, ["play", *flags], catch_exceptions=False)
        return seen[0], result.output

    return run


def a_match(board):
    app = board.app
    at_once(app, "setup.matches.start")
    chooser = RandomMoves(1)
    while app.table.unfinished:
        take_step(app, chooser)
    at_once(app, "setup.matches.settle")
    return accounts(board)


def accounts(board):
    return board.app.table.roster.accounts


def test_the_tower_is_kept_unless_it_is_a_throwaway(evening, data_folder):
    assert evening(a_match, "--throwaway")[0]
    assert not data_folder.exists()
    tab, said = evening(a_match)
    assert str(data_folder / "simulator") in said
    assert evening(accounts)[0] == tab != {}
    assert evening(accounts, "--throwaway")[0] == {}
    both = CliRunner().invoke(cli, ["play", "--throwaway", "--flash", str(data_folder / "other")])
    assert (both.exit_code, "not both" in both.output) == (2, True)


def test_bots_are_seated_at_a_kept_tower_between_matches(evening):
    tab, _ = evening(a_match)

    def next_match(board):
        player = Player(board)
        for _ in range(3):  # the last winner is still up
            if player.wait() != "piddle":
                player.press("roll")
        return [seat.bot for seat in board.app.save.lineup], accounts(board)

    assert evening(next_match, "--bots", "expert")[0] == ([0, 3, 3, 3], tab)
