"""The self-test learns which button is on which pin."""

import random
from copy import deepcopy

import pytest

from firmware.config.defaults import BUILDS, defaults
from firmware.storage.formats import WIRING, checksummed
from firmware.wiring import learned
from host_tools.mock import pictures
from host_tools.mock.board import BUTTONS
from tests.firmware.builder import AS_THEY_LIE
from tests.firmware.wiring.test_calibration import first_boot, miswired

REVERSED = (4, 3, 2, 1, 0, 5, 6, 7, 8)
SHIFTED = (1, 2, 3, 4, 5, 6, 7, 8, 0)


def reordered(config, order):
    wired = deepcopy(config)
    pins = wired["pins"]
    numbers = pins["keep"] + [pins[name] for name in BUTTONS[5:]]
    pins["keep"] = [numbers[at] for at in order[:5]]
    pins.update(zip(BUTTONS[5:], [numbers[at] for at in order[5:]], strict=True))
    return wired


@pytest.fixture
def start(tmp_path):
    def first_boot_of(order, flashed=None):
        flashed = flashed or defaults("matrix")
        return first_boot(reordered(flashed, order), flashed, tmp_path)

    return first_boot_of


def pins_in_force(board):
    return learned.settings(board.told, board.app.save.disk)["pins"]


def answer(builder, broken=()):
    """Press whatever is asked for, until the pictures begin."""
    board = builder.board
    while (moment := board.app.ui.moment) != "test red":
        assert board.now_ms < 900_000, moment
        button = moment.removeprefix("test ").replace(" ", "").lower()
        button = "keep5" if button == "offered" else button
        board.run(400)
        if button in BUTTONS and button not in broken:
            builder.press(button)


def verdict(board, capsys):
    while not board.app.ui.moment.startswith(("text", "test passed")):
        assert board.now_ms < 400_000
        board.run(1000)
    return capsys.readouterr().out.rpartition("Self-test: ")[2].strip()


def restart(board, *held):
    """The moment that is up a second after these buttons are let go."""
    board.power_off()
    for button in held:
        board.down(button)
    board.power_on()
    board.run(500)
    for button in held:
        board.up(button)
    board.run(1000)
    return board.app.ui.moment


@pytest.mark.parametrize("build", BUILDS)
def test_any_order_is_learned_while_the_lights_and_screen_are_still_wrong(build, tmp_path):
    chance, flashed = random.Random(build), defaults(build)
    wired = reordered(miswired(flashed, chance), chance.sample(range(9), 9))
    board, builder = first_boot(wired, flashed, tmp_path)
    builder.buttons()
    builder.buttons()
    assert pins_in_force(board) == wired["pins"] != flashed["pins"]
    builder.press("pass")
    assert board.app.ui.moment.startswith("calibrate")


@pytest.mark.parametrize("build", BUILDS)
def test_all_five_dice_flash_the_place_of_the_button(build, tmp_path):
    wired = defaults(build)
    wired["panels"] |= {"die_one": "last", "mirror": [True] * 5}
    board, builder = first_boot(wired, defaults(build), tmp_path)
    for button, place in zip(AS_THEY_LIE[1:], (2, 3, 4, 5, 1, 2, 3, 4), strict=True):
        builder.press(AS_THEY_LIE[AS_THEY_LIE.index(button) - 1], rest_ms=100)
        lit = ""
        for _ in range(place * 8 + 1):
            board.run(85)
            lit += str(sum(map(bool, builder.shapes())))
        assert set(lit) == {"0", "5"}
        assert lit.count("05") == place, button


def test_the_screen_says_where_the_button_is(start):
    flashed = defaults("matrix")
    flashed["panels"]["layout"] = "row"
    board, builder = start(REVERSED, flashed)
    builder.press("keep1")
    assert "2nd from the left" in " ".join(pictures.screen_text(board))


def test_the_order_holds_after_a_cut_and_a_pins_own_settings_stay_with_it(start):
    flashed = defaults("matrix")
    flashed["pins"] |= {"active_high": [13], "external_pullups": [32]}
    board, builder = start(SHIFTED, flashed)
    answer(builder)
    board.tested = True
    assert restart(board) == "seating"
    assert pins_in_force(board) == board.config["pins"]
    builder.press("keep1")
    assert board.app.table.settings.players == 5
    assert restart(board, "call") == "test KEEP 1"


@pytest.mark.parametrize("order", [range(9), REVERSED], ids=["right", "reversed"])
@pytest.mark.parametrize(
    "slips", ["keep1 keep1", "keep1 keep3 keep3", "keep2 keep1", "keep1 pass keep3 keep4"]
)
def test_a_slip_is_put_right(start, order, slips, capsys):
    board, builder = start(order)
    for button in slips.split():
        builder.press(button)
    answer(builder)
    assert pins_in_force(board) == board.config["pins"]
    assert verdict(board, capsys) == "the buttons are all good"


@pytest.mark.parametrize(
    ("order", "stuck", "missing", "faults"),
    [
        (range(9), ["keep2"], ["keep1"], "KEEP 1 is silent; KEEP 2 is stuck"),
        (range(9), ["roll", "keep2"], [], "KEEP 2 is stuck; ROLL is stuck"),
        (SHIFTED, ["call"], [], "CALL is stuck"),
        (SHIFTED, [], ["peek"], "PEEK is silent"),
    ],
)
def test_a_stuck_or_missing_button_is_named(start, order, stuck, missing, faults, capsys):
    board, builder = start(order)
    board.power_off()
    for button in stuck:
        board.down(button)
    board.power_on()
    answer(builder, stuck + missing)
    assert pins_in_force(board) == board.config["pins"]
    assert verdict(board, capsys) == faults


def test_two_buttons_on_one_pin_are_named(start, capsys):
    board, builder = start((0, 0, 2, 3, 4, 5, 6, 7, 8))
    answer(builder)
    assert verdict(board, capsys) == "KEEP 1 shares its pin; KEEP 2 shares its pin"
    assert pins_in_force(board) == board.told["pins"]


def test_a_button_that_was_not_heard_answers_nothing(start):
    board, builder = start(range(9))
    answer(builder, ["call"])
    builder.press("pass")
    builder.press("call")
    assert board.app.ui.moment == "calibrate screen"
    restart(board)
    answer(builder, ["pass"])
    builder.press("pass")
    assert board.app.ui.moment.startswith("test")


@pytest.mark.parametrize("presses", [(), ("roll",) * 30, AS_THEY_LIE], ids=["none", "one", "once"])
def test_left_alone_it_learns_nothing_and_asks_again_at_the_next_start(start, presses):
    board, builder = start(SHIFTED)
    board.chip.least_nap_ms = 100
    for button in presses:
        builder.press(button, 200)
    board.run(200_000)
    assert board.app.ui.moment in ("seating", "attract")
    assert pins_in_force(board) == board.told["pins"]
    assert restart(board) == "test offered"


def test_any_two_buttons_held_reach_the_self_test_and_one_does_not(start):
    board, _ = start(SHIFTED)
    board.tested = True
    assert restart(board, "call") == "seating"
    assert restart(board, "keep1", "keep2") == "test KEEP 1"


def test_holding_peek_resets_the_buttons_and_asks_for_them_again(start):
    board, builder = start(SHIFTED)
    answer(builder)
    builder.press("pass")
    builder.press("peek", 1000)
    board.run(1000)
    assert (board.app.ui.moment, pins_in_force(board)) == ("test KEEP 1", board.told["pins"])
    answer(builder)
    assert pins_in_force(board) == board.config["pins"]


def test_moved_pins_win_or_lose_together():
    flashed = defaults()
    data = learned.pack(flashed, wired := reordered(flashed, (5, 1, 2, 3, 4, 0, 6, 7, 8)))
    for config in (flashed, wired):  # neither of which is a reason to lose
        config["pins"]["peek"], config["leds"]["ring_size"] = 17, 8
    assert learned.applied(flashed, data) == wired
    flashed["pins"]["roll"] = 15
    assert learned.applied(flashed, data) == flashed


@pytest.mark.parametrize("pin", [23, 18], ids=["the dice's", "CALL's"])
def test_a_file_cannot_give_a_button_a_pin_that_no_other_gave_up(pin):
    body = b'[["tower", null, "tower", 24], {"pins.roll": [13, %d]}]' % pin
    assert learned.applied(defaults(), b"".join(checksummed(WIRING, [body]))) == defaults()


def shown_while(board, act):
    lines, show = [], board.app.presenter.show
    board.app.presenter.show = lambda scene, *more: lines.extend(scene.rows) or show(scene, *more)
    act()
    return " ".join(lines)


@pytest.mark.parametrize(("order", "told"), [(SHIFTED, True), (range(9), False)])
def test_it_says_when_an_order_is_learned_and_when_it_is_reset(start, order, told):
    board, builder = start(order)
    assert ("Button order learned" in shown_while(board, lambda: answer(builder))) == told
    builder.press("pass")
    assert "answers are erased" in shown_while(board, lambda: builder.press("peek", 1000))
