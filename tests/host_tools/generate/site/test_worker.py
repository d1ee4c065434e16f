"""The worker against CPython: the same presses, clock and random bytes give the same match."""

import json
from base64 import b64decode
from itertools import count
from pathlib import Path

import pytest

from engine import Match
from firmware.config.defaults import defaults
from firmware.storage import playback
from firmware.storage.reader import Record
from host_tools.game.records.write import record_text
from host_tools.mock import demo
from host_tools.mock.board import Board
from host_tools.mock.player import Player
from host_tools.simulator import first_start
from host_tools.simulator.session import Session

FRAME_MS = 50
SEED = """() => {
    let drawn = 0;
    crypto.getRandomValues = bytes => bytes.map(() => drawn++ % 251);
}"""
REPLAY = """async messages => {
    const all = { news: [], files: null };
    for (const message of JSON.parse(messages)) {
        worker.postMessage(message);
        if (!message.advance) continue;
        const { data } = await new Promise(resolve => worker.onmessage = resolve);
        all.news.push(data.news);
        all.files = data.files ?? all.files;
    }
    return JSON.stringify(all);
}"""


class Recording:
    """A board for a `Player`, which works it through a session and notes what a page would send."""

    def __init__(self, build, home):
        self.board = Board(defaults(build), str(home))
        first_start.set_table(self.board, "expert")
        self.session = Session(self.board)
        self.viewer = self.session.admit()
        self.session.switch(on=True)
        self.app = self.board.app
        self.messages = [{"start": {"build": build, "table": "expert", "files": {}}}]
        self.news = []

    def run(self, ms):
        for _ in range(0, ms, FRAME_MS):
            self.messages.append({"advance": FRAME_MS})
            self.session.advance(FRAME_MS)
            self.news.append(json.loads(json.dumps(self.viewer.news())))

    def down(self, name):
        self._hold(self.viewer.held | {name})

    def up(self, name):
        self._hold(self.viewer.held - {name})

    def _hold(self, names):
        self.obey({"held": sorted(names)})

    def obey(self, message):
        self.messages.append({"obey": json.dumps(message)})
        self.session.obey(self.viewer, self.messages[-1]["obey"])


def replay(context, address, messages, seeded):
    page = context.new_page()
    page.goto(address + "licence.txt")
    with page.expect_worker() as started:
        page.evaluate("window.worker = new Worker('worker.js', { type: 'module' })")
    worker = started.value
    while not worker.evaluate("Boolean(self.onmessage)"):
        page.wait_for_timeout(20)
    if seeded:
        worker.evaluate(SEED)
    return worker, json.loads(page.evaluate(REPLAY, json.dumps(messages)))


def as_text(record):
    read = Record(record)
    players, rules, steps = read.players, read.rules, read.steps
    return record_text(players, rules, playback.replay(Match(players, rules), steps))


@pytest.fixture
def recording(tmp_path, monkeypatch):
    drawn = count()
    Board(defaults(), str(tmp_path))  # which lets the firmware be imported
    monkeypatch.setattr(
        "firmware.game.entropy.urandom", lambda size: bytes(next(drawn) % 251 for _ in range(size))
    )
    recording = Recording("tower", tmp_path / "flash")
    yield recording
    recording.session.switch(on=False)


def test_a_seeded_match_is_the_same_as_on_cpython_in_no_more_memory(context, address, recording):
    player = Player(recording)
    player.seat(2)
    demo.play_out(player, demo.RandomMoves(1))
    record = Path(recording.board.home, "record01").read_bytes()
    assert as_text(record).count(" call ") >= 6

    recording.obey({"ask": "records"})
    recording.run(FRAME_MS)
    (saved,) = recording.news[-1]["records"]["matches"]
    assert saved["text"].endswith(as_text(record))

    worker, browsers = replay(context, address, recording.messages, seeded=True)
    assert as_text(b64decode(browsers["files"]["record01"])) == as_text(record)
    for frame, (theirs, ours) in enumerate(zip(browsers["news"], recording.news, strict=True)):
        assert json.loads(theirs) == ours, f"frame {frame}"

    unused, _ = replay(context, address, recording.messages[:2], seeded=True)
    gauge = "[Module.HEAPU8.length, proxy_js_ref.length]"
    assert worker.evaluate(gauge) == unused.evaluate(gauge)


def test_the_same_presses_roll_other_dice_in_each_visit(context, address, recording):
    player = Player(recording)
    player.seat(8)
    player.wait()
    player.press("roll")
    player.wait()
    player.press("roll")
    visits = [replay(context, address, recording.messages, seeded=False)[1] for _ in range(2)]
    assert visits[0]["files"]["save/match"] != visits[1]["files"]["save/match"]
