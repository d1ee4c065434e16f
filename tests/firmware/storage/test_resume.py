"""Nothing is lost: power cuts, damaged and newer files, a failing flash, crashes and hangs."""

import struct
from binascii import crc32
from pathlib import Path

import pytest

from engine import Match, moves
from firmware import memory
from firmware.drivers.disk import Disk
from firmware.storage import playback
from firmware.storage.reader import Record
from firmware.storage.saved_match import SLOT_BYTES
from firmware.ui import dialogs
from host_tools.mock import pictures
from host_tools.mock.demo import RandomMoves, at_once
from tests.firmware.flows.test_turns import lose_a_round
from tests.firmware.secrets.test_secrets import FACES, visible

STEP_US = 10_000  # about what replaying a step is estimated to take on the chip


def file(rig, name):
    return Path(rig.board.home, name)


def state(rig):
    return [vars(rig.match.view(seat)) | {"rules": None} for seat in range(rig.match.players)]


@pytest.mark.slow
@pytest.mark.long_naps
def test_a_cut_at_every_turn_resumes_with_the_same_dice(rig):
    rig.seat(3)
    chooser, turns = RandomMoves(2), 0
    while rig.wait() and rig.match.winner is None:
        before = state(rig), rig.moment
        rig.board.run(20_000 * (turns % 2))
        rig.cut_power()
        assert rig.wait() == "resume"
        assert not set("".join(pictures.screen_text(rig.board)) + rig.tower()[0]) & set(FACES)
        rig.do("roll")
        assert (state(rig), rig.moment) == before
        if rig.match.legal():
            rig.move(chooser.move(rig.match))
        else:
            rig.press("roll")
        turns += 1
    assert turns > 30
    assert sorted(rig.tab.values()) == [-5, -5, 10]


def test_the_press_lights_up_then_the_move_is_saved_then_it_is_shown(new_rig, monkeypatch):
    rig, order = new_rig("bare"), []
    rig.deal("13624 23556")
    rig.play("call 10-3 high", "accept")
    patch = Disk.patch
    monkeypatch.setattr(Disk, "patch", lambda *args: order.append(args[1]) or patch(*args))
    rig.board.chip.on_frame = lambda *_: order.append(rig.moment)
    rig.press("roll")
    assert order[:3] == ["roll", "save/match", "tumble"]


def test_a_round_too_long_for_the_slot_is_saved_whole(tower):
    table = tower.board.app.table
    tower.deal(" ".join(["66666"] * 8))
    tower.play("call tres", "accept")
    while tower.match.next == "move":  # one die at a time, with a roll whenever there may be one
        table.move(min(tower.match.legal()))
    steps, before = tower.board.steps(), state(tower)
    assert len(steps) > SLOT_BYTES - 24
    tower.cut_power()
    assert (tower.wait(), tower.board.steps(), state(tower)) == ("resume", steps, before)
    assert file(tower, "save/match").stat().st_size == SLOT_BYTES


def test_a_match_of_thousands_of_steps_resumes_under_the_watchdog(tower, monkeypatch):
    tower.start(8)
    table, apply = tower.board.app.table, Match.apply
    for _ in range(1500):
        table.make_room()
        table.deal()
        table.move(moves.BARK)
    table.deal()
    before = state(tower)
    tower.board.power_off()
    monkeypatch.setattr(
        Match, "apply", lambda *args: (tower.board.chip.wait(STEP_US), apply(*args))
    )
    tower.board.chip.fed()
    tower.board.chip.watchdog_ms, tower.patient = 8000, True
    tower.board.power_on()
    tower.board.run(2000)
    assert tower.says("Resume?")
    assert (tower.wait(), state(tower)) == ("resume", before)


def test_a_look_is_remembered_over_a_cut(tower):
    tower.deal("13624 23556")
    tower.peek()
    tower.cut_power()
    tower.do("roll")
    tower.hold_peek()
    assert "2nd look" in visible(tower)


def test_declining_to_resume_asks_first(tower):
    tower.deal("13624 23556")
    tower.cut_power()
    tower.do("pass")
    tower.choose_label("No")
    tower.do("pass")
    tower.choose_label("Yes")
    tower.cut_power()
    assert (tower.wait(), tower.settings.players) == ("same people", 2)


def test_a_win_is_shown_after_a_cut_and_paid_once(tower):
    tower.start(2)
    for _ in range(3):
        lose_a_round(tower)
    tower.cut_power()
    assert tower.wait() == "result"
    tower.do("roll")
    assert tower.says("P2 wins!")
    tower.board.run(6000)
    tower.cut_power()
    assert (tower.wait(), tower.tab) == ("same people", {"P1": -5, "P2": 5})


def newer(data):
    body = data[:1] + b"\x63" + data[2:-4]
    return body + struct.pack("<I", crc32(body))


@pytest.mark.parametrize(
    ("name", "spoil", "words"),
    [
        ("match", lambda data: data[:-6] + b"\xff" + data[-5:], "match was damaged"),
        ("match", lambda data: data[:1], "match was damaged"),
        ("match", newer, "match was from a newer version"),
        ("steps", lambda data: data[:10], "match was damaged"),
        ("settings", lambda data: data[1:], "settings were damaged"),
        ("settings", newer, "settings were from a newer version"),
        ("tab", lambda data: data[1:], "tab was damaged"),
        ("tab", newer, "tab was from a newer version"),
    ],
)
def test_a_bad_file_is_set_aside_with_a_message(tower, name, spoil, words):
    tower.start(2)
    for _ in range(16):  # until some steps are archived
        tower.deal("13624 23556")
        tower.play("bark")
    tower.board.power_off()
    path = file(tower, {"match": "save/match", "steps": "live/steps"}.get(name, name))
    sound = path.read_bytes()
    spoiled = spoil(sound[1 : 1 + sound[0]] if name == "match" else sound)
    path.write_bytes(bytes([len(spoiled)] * (name == "match")) + spoiled)
    tower.board.power_on()
    while tower.moment != "trouble" and tower.board.now_ms < 600_000:
        tower.board.run(200)
    tower.board.run(400)
    assert tower.says(words)
    tower.press("call")
    assert tower.wait() == ("resume" if name in ("settings", "tab") else "same people")
    assert file(tower, name + ".aside").read_bytes() == spoiled
    tower.cut_power()
    tower.board.run(1200)
    assert tower.moment != "trouble"


def test_with_a_full_flash_play_goes_on_and_says_so(rig, monkeypatch):
    def full(*_):
        raise OSError(28)

    rig.start(2)
    with monkeypatch.context() as patch:
        disk = rig.board.app.save.disk
        disk.close(*disk.open_files)
        patch.setattr(Disk, "create", full)
        rig.deal("66666 33333")
        assert rig.says("not saving!" if rig.board.chip.display else "saving!")
        rig.play("call tres", "accept", "put 1 2 3 4 5", "put 1 2 3 4 5")
        assert rig.says("saving!")
    rig.deal("13624 23556")
    rig.cut_power()
    rig.do("roll")
    assert (rig.moment, rig.match.pencils) == ("call", [1, 0])


def test_only_the_last_20_records_are_kept(tower):
    tower.set(players=2)
    for _ in range(23):
        at_once(tower.board.app, "setup.matches.start")
        tower.load("61")
        tower.board.app.table.piddle()
        tower.board.app.table.forfeit(0)
        at_once(tower.board.app, "setup.matches.settle")
    records = [Record(f.read_bytes()) for f in Path(tower.board.home).glob("record*")]
    assert sorted(record.number for record in records) == list(range(4, 24))
    match = Match(2)
    assert len(list(playback.replay(match, records[0].steps))) == 2
    file(tower, "tab").unlink()
    file(tower, "book/1").unlink()
    tower.cut_power()
    assert tower.roster.settled == 23


def test_the_dice_count_holds_only_dice_that_were_thrown_in_the_open(tower):
    tower.start(2)
    tower.deal("13624 23556")
    tower.play("bark")
    tower.deal("13624 23556")
    tower.play("call 10-3 high", "accept", "roll ...44")
    tower.cut_power()
    tower.do("roll")
    assert tower.board.app.table.faces == [1, 0, 0, 2, 0, 1]
    tower.menu("Dice count")
    assert tower.says("⚃ 2 50.0%")


def plant_crash(monkeypatch, times):
    left, legal = [times], Match.legal

    def faulty(match):
        if left[0] and len(match.said) == 1:
            left[0] -= 1
            raise ZeroDivisionError("planted")
        return legal(match)

    monkeypatch.setattr(Match, "legal", faulty)


def test_a_crash_is_logged_announced_and_followed_by_a_resume(rig, monkeypatch, capsys):
    rig.board.forgiving = True
    rig.deal("13624 23556")
    plant_crash(monkeypatch, 1)
    rig.do("keep1")
    rig.press("call", 1200)
    assert rig.says("oops")
    assert (rig.wait(), rig.match.view(1).table[1]) == ("refusal", (2, 3, 5, 5, 6))
    assert "ZeroDivisionError: planted" in file(rig, "crash.txt").read_text()
    assert "Traceback" not in capsys.readouterr().out


def test_a_save_that_keeps_crashing_is_set_aside(tower, monkeypatch, capsys):
    tower.board.forgiving = True
    tower.deal("13624 23556")
    plant_crash(monkeypatch, 1000)
    tower.do("keep1", "call")
    assert tower.moment == "seating"
    assert "crashed three times" in capsys.readouterr().out
    assert file(tower, "match.aside").exists()


def test_crashes_that_are_not_in_the_replay_never_cost_the_match(tower, monkeypatch, capsys):
    def short_of_memory(*_, **__):
        raise MemoryError

    tower.board.forgiving = True
    tower.deal("13624 23556")
    before, moments = state(tower), []
    monkeypatch.setattr(dialogs, "read", short_of_memory)
    for _ in range(5):
        tower.menu("Standings")
        moments.append(tower.wait())
    assert capsys.readouterr().out.count("crashed: MemoryError") == 5
    assert moments == ["call", "call", "resume", "resume", "resume"]  # where it can be ended
    assert state(tower) == before


def test_a_tower_too_short_of_memory_to_recover_restarts(tower, monkeypatch):
    chip, tries = tower.board.chip, []

    def short_until_a_restart(*arguments):
        tries.append(chip.soft_reset)
        if len(tries) > 50:
            pytest.fail("it tries for ever")
        if not chip.soft_reset:
            raise MemoryError
        return load(*arguments)

    tower.board.forgiving = True
    tower.deal("13624 23556")
    load = memory.load
    monkeypatch.setattr(memory, "load", short_until_a_restart)
    tower.do("keep1", "call")
    assert (tower.wait(), len(tower.match.said)) == ("resume", 1)


def restart(rig, by_the_watchdog):
    rig.board.power_off()
    rig.board.chip.bitten = by_the_watchdog
    rig.board.power_on()


@pytest.mark.parametrize(
    ("in_the_replay", "by_the_watchdog", "then"),
    [(True, True, "same people"), (False, True, "resume"), (True, False, "resume")],
)
def test_a_save_is_set_aside_only_if_its_replay_keeps_hanging(
    tower, in_the_replay, by_the_watchdog, then
):
    tower.deal("13624 23556")
    health = file(tower, "live/health")
    for _ in range(3):
        failed = health.read_bytes()[1] * by_the_watchdog
        restart(tower, by_the_watchdog)
        while health.read_bytes()[1] == failed:  # until the replay has begun
            tower.board.run(1)
        if not in_the_replay:
            tower.wait()
    restart(tower, by_the_watchdog)
    assert tower.wait() == then
    assert file(tower, "crash.txt").exists() == by_the_watchdog


def test_an_answer_that_comes_while_the_match_is_replayed_is_kept(tower):
    tower.start(8)
    for _ in range(400):
        tower.table.deal()
        tower.table.move(moves.BARK)
    tower.cut_power()
    tower.board.run(300)
    assert (tower.moment, tower.says("Resume?")) == ("replaying", True)
    tower.press("roll")
    assert tower.says("Finding the match")
    assert tower.wait() == "result"


def test_repeated_short_boots_start_dim_and_point_at_the_supply(tower):
    def brightest():
        tower.wait()
        tower.board.run(200)
        return max(max(pixel) for die in pictures.dice(tower.board) for pixel in die)

    bright = brightest()
    for _ in range(3):
        tower.cut_power()
    tower.board.run(1000)
    assert tower.says("check the power supply")
    assert brightest() < bright / 2
    tower.board.run(21_000)
    tower.cut_power()
    assert brightest() == bright
