"""The same presses over different hidden dice give the same LED frames, tones and console output.

They also come at the same virtual times. Those count waits and time on the wires, but computing is
free on the mocked board: `test_secret_work.py` bounds how much of that depends on hidden dice.
"""

import pytest

from engine import moves
from firmware.config.defaults import BUILDS
from host_tools.mock import pictures
from host_tools.mock.seeded import Seeded

FACES = "⚀⚁⚂⚃⚄⚅"


def record(rig):
    """From now on, log every LED frame, except the dim dice of a peek on `bare`."""
    log, board = [], rig.board

    def note(pin, frame):
        private = board.powered and not board.chip.display and board.app.lights._private
        dim_dice = private and not set(FACES + "…").isdisjoint(pictures.tower_text(board))
        log.append((board.chip.now_us, pin, None if dim_dice else frame))

    board.chip.on_frame = note
    board.take_tones()
    return log


def calling(rig, secret):
    rig.deal(secret)
    log = record(rig)
    rig.peek()
    rig.board.down("peek")
    rig.do("keep1", "keep2", "keep5", "roll", "keep4")
    rig.board.up("peek")
    rig.play("call 10-3 low")
    rig.peek()
    rig.play("refuse")
    rig.peek()
    rig.play("refuse")
    rig.peek()
    return log


def barking(rig, secret):
    rig.deal(secret)
    log = record(rig)
    rig.peek()
    rig.play("bark")
    rig.menu("Last round")
    rig.board.run(3000)
    return log


def calling_with_help(rig, secret):
    """The made games are read out with each pick, and PEEK is held on into the next turn."""
    rig.deal(secret)
    log = record(rig)
    rig.hold_peek()
    rig.do("keep3", "keep3", "keep5", "keep2")
    rig.play("call pairs high")
    log += [rig.screen(), rig.board.run(3000), rig.board.up("peek"), rig.board.run(100)]
    rig.peek()
    rig.open_menu()
    for _ in range(4):
        log += [rig.do("call"), rig.screen()]
    return log


def bossing(rig, secret):
    rig.deal("66521 66321 44123")
    rig.play("call boss", "accept")
    log = record(rig)
    rig.play("roll ..." + secret[:2])
    rig.peek()
    rig.play("come-up")
    rig.peek(3000)
    rig.play("roll ..655")
    rig.board.run(8000)
    return log


def tres(rig, secret):
    rig.deal(" ".join("4" + hand[1:] for hand in secret.split()))
    log = record(rig)
    rig.play("call tres", "accept")
    for _ in range(3):
        rig.peek()
        rig.do("keep2", "keep3", "keep3", "roll", "pass", "keep2", "keep5")
        rig.play("put 1")
    rig.peek()
    rig.play("roll ." + secret[1:5])
    rig.peek()
    rig.do("keep3", "keep1", "roll")
    rig.board.run(14_000)
    return log


def every_menu_page(rig, secret):
    """After a bark and a "pick 'em up", whose dice are never shown, and amid hidden dice."""
    rig.start(3)
    log = record(rig)
    rig.deal(secret)
    rig.play("bark")
    rig.deal("66321 66521 44123")
    rig.play("call boss", "accept", "roll ..." + secret[:2], "pick-up")
    rig.deal(secret)
    for page in ("Standings", "Last round", "How to play", "Tab", "Dice count", "The book"):
        assert rig.menu(page)
        log += [rig.screen(), rig.board.run(3000)]
        rig.do("pass")
    return log


def changing_seats(rig, secret):
    """Each way in which a seat changes hands, while the last person is up with hidden dice."""
    rig.deal(secret)
    log = record(rig)
    rig.play("call tres", "refuse")
    for change in (("Leave", "P1", "A bot plays on"), ("Leave", "P2", "Yes")):
        rig.pick_from_menu(*change)
        log += [rig.screen(), rig.board.run(3000)]
    for change in (
        ("Stay after all", "P2"),
        ("Stay after all", "P1"),
        ("End", "Yes"),
        ("Go back",),
    ):
        rig.pick_from_menu(*change)
        log += [rig.screen(), rig.board.run(3000)]
    return log


def resuming(rig, secret):
    rig.deal(" ".join("4" + hand[1:] for hand in secret.split()))
    log = record(rig)
    for move in (
        "call tres",
        "refuse",
        "accept",
        "put 1",
        "put 1",
        "put 1",
        "roll ." + secret[1:5],
    ):
        rig.play(move)
        rig.hold_peek()
        rig.board.run(21_000)  # or the cuts would be taken for a poor supply
        rig.cut_power()
        rig.do("roll")
        log += [rig.screen(), rig.board.run(2000)]
        rig.board.up("peek")
    return log


SCRIPTS = [
    calling,
    calling_with_help,
    barking,
    bossing,
    tres,
    every_menu_page,
    changing_seats,
    resuming,
]


@pytest.mark.slow
@pytest.mark.parametrize("script", SCRIPTS)
@pytest.mark.parametrize("build", BUILDS)
@pytest.mark.long_naps
def test_public_outputs_do_not_depend_on_hidden_dice(new_rig, capsys, build, script):
    random, seen = Seeded(build), []
    hands = " ".join("".join(map(str, random.roll(5))) for _ in range(3))
    for secret in ("11111 11111 11111", "66366 63666 66663", hands):
        rig = new_rig(build)
        log = script(rig, secret)
        seen.append((log, rig.board.take_tones(), rig.screen(), capsys.readouterr()))
    assert len(seen[0][0]) > 20
    assert seen[0] == seen[1] == seen[2]


@pytest.mark.parametrize("build", ["tower", "pips", "matrix"])
def test_a_call_being_browsed_shows_only_on_the_screen(new_rig, build):
    seen = []
    for keys in (("keep1", "keep1", "keep5"), ("keep4", "keep2", "keep3")):
        rig = new_rig(build)
        rig.deal("13624 23556")
        log = record(rig)
        rig.do(*keys)
        rig.board.run(3000)
        seen.append((log, rig.board.take_tones()))
    assert seen[0] == seen[1]


def visible(rig):
    return rig.screen() + " ".join(rig.tower(1500))


def test_dice_show_only_while_peek_is_held_and_only_to_the_player_who_is_up(rig):
    rig.deal("13624 55555")
    rig.board.run(400)
    assert not set(visible(rig)) & set(FACES)
    rig.hold_peek()
    shown = visible(rig)
    assert "⚀⚂⚅⚁⚃" in shown
    assert "⚄" not in shown
    if rig.board.chip.display:
        assert not set("".join(rig.tower(1000))) & set(FACES)
    rig.board.up("peek")
    rig.board.run(25)
    assert not set("".join(pictures.screen_text(rig.board)) + visible(rig)) & set(FACES)


def test_the_screen_goes_dark_as_peek_is_let_go_and_not_a_page_at_a_time(tower):
    tower.deal("13624 55555")
    tower.hold_peek()
    tower.board.run(300)
    secret = tower.board.chip.display.pages()[1:4]
    tower.board.up("peek")
    tower.board.run(5)
    for _ in range(30):
        assert not any(page in pictures.screen(tower.board) for page in secret)
        tower.board.run(1)


def test_a_peek_held_when_the_turn_passes_shows_nothing(rig):
    rig.deal("13624 55555")
    rig.hold_peek()
    rig.play("call razzle")
    rig.board.run(2000)
    assert not set(visible(rig)) & set(FACES)


@pytest.mark.slow
@pytest.mark.parametrize("after_ms", [300, 2000, 6500, 60_000])
@pytest.mark.parametrize("bots", [[0, 0, 0], [0, 2, 0]])
@pytest.mark.long_naps
def test_whoever_reaches_for_their_dice_too_late_sees_only_a_name(rig, bots, after_ms):
    rig.settings.bots[:3] = bots
    rig.table.store()
    rig.deal("13624 66666 55555" if bots[1] else "13624 55555 25561")  # the bot refuses
    rig.peek()
    rig.move(moves.CALL | 4)
    rig.board.run(after_ms)
    seen = ""
    for _ in range(8):  # they keep trying, and let go as soon as they have read it
        rig.board.down("peek")
        seen += "".join(rig.screen() + pictures.tower_text(rig.board) for _ in range(12))
        rig.board.up("peek")
        rig.board.run(300)
    assert (rig.moment, rig.match.turn) == ("refusal", 2 if bots[1] else 1)
    assert "⚄⚄⚄" not in seen
    rig.board.down("peek")
    assert rig.says(f"P{rig.match.turn + 1}", 600)
    rig.board.run(1000)
    assert "⚄⚄⚄⚄⚄" in visible(rig)
    assert "2nd look" not in rig.screen()


def test_a_second_look_is_at_once_unless_the_tower_was_left_alone(tower):
    tower.deal("13624 55555")
    tower.peek()
    for pause_ms, at_once in ((1000, True), (8000, False)):
        tower.board.run(pause_ms)
        tower.press("keep1")
        tower.board.run(pause_ms)
        tower.board.down("peek")
        tower.board.run(200)
        assert tower.says("⚀⚂⚅⚁⚃") == at_once
        tower.board.up("peek")


def test_even_the_shortest_peek_is_announced_and_a_second_is_pointed_out(new_rig):
    for build, again in (("tower", "2nd look"), ("bare", "LOOK2")):
        rig = new_rig(build)
        rig.deal("13624 55555")
        rig.board.take_tones()
        rig.peek(40)
        assert "PEEK1" in rig.tower(400)
        assert build == "bare" or 2093 in dict(rig.board.take_tones()).values()
        rig.board.run(5000)
        rig.hold_peek()
        assert again in visible(rig)


def test_on_the_tower_a_secret_is_dim(new_rig):
    rig = new_rig("bare")
    rig.deal("13624 55555")
    rig.hold_peek()
    assert rig.tower(1000)[-1] == "⚀⚂⚅⚁⚃"
    assert max(max(pixel) for die in pictures.dice(rig.board) for pixel in die) <= 8


def test_tres_away_dice_linger_for_choosing_but_not_for_long(rig):
    rig.deal("13624 55555")
    rig.play("call tres", "accept")
    rig.peek(100)
    assert "⚅⚁⚃" in visible(rig)
    rig.board.run(10_000)
    assert not set(visible(rig)) & set(FACES)


def test_a_screen_that_fails_in_a_peek_does_not_move_the_dice_to_the_tower(tower):
    tower.deal("13624 55555")
    tower.hold_peek()
    tower.board.run(300)
    tower.board.chip.display.plugged_in = False
    tower.press("keep1")
    assert not set("".join(tower.tower(4000))) & set(FACES)


@pytest.mark.parametrize("build", ["tower", "pips", "matrix"])
def test_with_a_failed_screen_the_table_is_told_and_no_hand_shows_unconfirmed(new_rig, build):
    rig = new_rig(build)
    rig.deal("13624 55555")
    rig.board.take_tones()
    rig.board.chip.display.plugged_in = False
    told = rig.tower(5000)
    assert build == "pips" or "OLED!" in told
    assert rig.board.take_tones()
    for hand in ("⚀⚂⚅⚁⚃", "⚄⚄⚄⚄⚄"):
        rig.hold_peek()
        shown = rig.tower(5000)
        assert hand not in shown
        assert build == "pips" or "AWAY" in shown
        rig.board.up("peek")
        rig.board.run(100)
        rig.press("keep3")
        rig.board.run(600)
        rig.hold_peek()
        assert hand in rig.tower(1500)
        rig.board.up("peek")
        rig.play("call razzle" if rig.moment == "call" else "refuse")
