"""`live`, with the real firmware on the fake board."""

import re
import signal
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from firmware.config.defaults import defaults
from host_tools.board import bundle, learned_wiring, scratch
from host_tools.board.link.connection import connect
from host_tools.errors import Problem
from host_tools.live.session import LiveSession
from tests.host_tools.board.helpers import READY, contents, fails, put, started, succeeds

PATIENCE_S = 60
SAVED = {"/data/tested": b""}


@pytest.fixture
def tower(board):
    """A `matrix` with no screen and no buttons."""
    succeeds("flash", "--build", "matrix")
    put(board, SAVED)
    board.screen = None
    return board


def saved(board):
    """A start always counts itself in the health file."""
    return {path: data for path, data in contents(board, "/data").items() if "health" not in path}


@contextmanager
def running(board):
    """The command, and the address of its page."""
    handle_interrupts = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with started("live", "--port", board.port, "--no-browser", **handle_interrupts) as process:
        lines = (re.search(r"http\S+", line.decode()) for line in process.stdout)
        yield process, next(found[0] for found in lines if found)


class Watching:
    """A page with no browser."""

    def __init__(self, connection):
        self.session = LiveSession(connection, scratch.flashed_settings(connection))
        self.viewer, self.state = self.session.admit(), {}

    def until(self, seen):
        deadline = time.monotonic() + PATIENCE_S
        while not seen():
            assert time.monotonic() < deadline, self.state.get("screenText")
            time.sleep(0.01)
            self.session.advance(10)
            self.state |= self.viewer.news()

    def says(self, words):
        return words in " ".join(self.state.get("screenText", ()))

    def press_until(self, button, words):
        """A prompt is deaf at first, and for longer on a busy computer."""
        self.wait(0.3)
        for _ in range(8):
            for held in ({button}, ()):
                self.session.hold(self.viewer, frozenset(held))
            if self.wait(6, lambda: self.says(words)):
                return
        pytest.fail(f"{button} does not lead to {words}: {self.state['screenText']}")

    def wait(self, seconds, seen=bool):
        end = time.monotonic() + seconds
        self.until(lambda: seen() or time.monotonic() > end)
        return seen()


def test_a_board_with_nothing_wired_plays_in_the_browser_and_keeps_its_tab(tower, browser):
    before = saved(tower)
    with running(tower) as (process, address):
        page = browser.new_page()
        page.goto(address)
        screen, panel = page.locator("#screen-text"), page.locator("#real-board")
        expect(screen).to_contain_text("4 players", timeout=PATIENCE_S * 1000)
        expect(panel).to_contain_text("No real screen answers")
        expect(panel).to_contain_text("No real button is down")
        expect(page.get_by_role("switch", name="Power")).to_be_hidden()
        for _ in range(60):
            page.keyboard.press("Space")
            page.wait_for_timeout(600)
            if "Hammer" in screen.text_content():
                break
        expect(screen).to_contain_text("Hammer")
        assert page.locator("#tower-text").text_content()
        since = len(tower.said)
        process.send_signal(signal.SIGINT)
        assert process.wait(PATIENCE_S) == 0
        expect(page.get_by_role("alert")).to_contain_text("make live")
        page.close()
    assert tower.wait_for(READY, since)[1] != "live"
    assert saved(tower) == before
    assert contents(tower, bundle.SCRATCH) == {}


def test_it_says_that_it_is_watched_and_which_real_parts_it_finds(tower):
    tower.screen, tower.held = 0x3C, [defaults("matrix")["pins"]["keep"][2]]
    with connect(tower.port) as connection, scratch.scratch(connection):
        page = Watching(connection)
        page.until(lambda: page.says("A computer is watching"))
        assert page.state["real"] == {"down": ["keep3"], "screen": True}
        page.until(lambda: page.says("players"))
        page.until(lambda: any(map(has_a_blue_led, page.state["dice"])))


def has_a_blue_led(die):
    colours = bytes.fromhex(die)
    return any(blue > 2 * red + 4 for red, blue in zip(colours[::3], colours[2::3], strict=True))


def test_a_board_that_hears_no_computer_becomes_an_ordinary_tower(tower):
    with connect(tower.port) as connection, scratch.scratch(connection):
        page = Watching(connection)
        page.until(lambda: page.says("players"))
        assert tower.wait_for(READY, len(tower.said))[1] != "live"


def test_what_the_self_test_learns_from_the_page_is_kept(tower):
    with connect(tower.port) as connection, scratch.scratch(connection):
        page = Watching(connection)
        page.session.obey(page.viewer, '{"ask": "self-test"}')
        page.until(lambda: page.says("KEEP 1"))
        asked = ["KEEP 2", "KEEP 3", "KEEP 4", "KEEP 5", "PEEK", "ROLL", "CALL", "PASS", "lights"]
        for button, then in zip(["KEEP 1", *asked], asked, strict=False):
            page.press_until(button.replace(" ", "").lower(), then)
        page.until(lambda: page.says("Wrong? Press PASS"))
        page.press_until("pass", "Upright")
        page.press_until("keep2", "not 0.96")
        page.press_until("call", "What colour")
        page.session.obey(page.viewer, '{"ask": "self-test"}')
        page.until(lambda: page.says("A computer is watching"))
    assert b"ssd1306" in contents(tower, learned_wiring.PATH)[learned_wiring.PATH]


def test_a_tower_that_cannot_start_says_why(tower):
    tower.tapped = [defaults("matrix")["pins"]["pass"]]
    with connect(tower.port) as connection, pytest.raises(Problem, match=r"stopped.*safe mode"):
        Watching(connection).until(bool)


def test_a_pulled_cable_is_named(tower):
    with running(tower) as (process, _):
        tower.unplug()
        assert process.wait(PATIENCE_S) == 1
        assert re.fullmatch(r"(.*ready\n)?Error: .*loose cable.*\n", process.stdout.read().decode())


def test_it_needs_this_version_on_the_board(board, tiny):
    assert "no tower" in fails("live")
    succeeds("flash")
    tiny(2)
    assert "Run 'refusal-tower flash' first" in fails("live")
