"""A newcomer knows what to call, why they lost, and that the tower did not cheat."""

import re
from itertools import combinations_with_replacement

import pytest

from firmware.config.defaults import defaults
from firmware.flows.turns.reading import made_calls, made_rows
from firmware.game.settings import Settings
from firmware.outputs.text import render
from firmware.ui import theme
from host_tools.mock import pictures
from tests.engine import oracle
from tests.firmware.flows.test_turns import lose_a_round
from tests.parts import config_of

pytestmark = pytest.mark.long_naps

FACES = "⚀⚁⚂⚃⚄⚅"
MADE_CREW = " 12366"


def both_turns(rig):
    """Of the lines of the screen that take turns."""
    first = rig.screen()
    rig.board.run(theme.TURN_MS)
    return first, rig.screen()


def miss_crew(rig, players):
    rig.deal("56315" + MADE_CREW * (players - 1))
    rig.play("call crew high", "accept", "roll ..315", "roll ..132")


@pytest.mark.parametrize("players", [2, 5, 8])
def test_the_losers_marked_dice_and_the_reason_stay_in_view(new_rig, players):
    rig = new_rig("matrix")
    miss_crew(rig, players)
    for screen in both_turns(rig):
        assert "[⚄][⚅]⚀⚂⚁" in screen
        assert "Kept 5-6, needed a 4" in screen
    assert "[⚄][⚅]⚀⚂⚁" in rig.tower(6000)


def test_with_no_screen_the_reason_is_spelled(new_rig):
    rig = new_rig("bare")
    miss_crew(rig, 2)
    assert all(rig.says(words) for words in ("Kept", "a 4"))


def test_peek_at_a_result_shows_every_hand_at_once(tower):
    miss_crew(tower, 8)
    tower.hold_peek()
    assert re.findall(rf"P(\d) [{FACES}]{{5}}", tower.screen()) == list("12345678")


@pytest.mark.parametrize("players", [5, 8])
def test_the_player_who_is_up_stays_in_view_as_the_other_hands_take_turns(new_rig, players):
    rig, others = new_rig("matrix"), set()
    rig.deal("66666 55543" + " 11234" * (players - 2))
    rig.play("call boss", "accept", "stand", "come-up")
    for _ in range(5):
        rows = re.findall(r"(?m)^(\W?) ?P(\d) ", rig.screen())[1:]
        assert rows[:3] == [("", "3"), ("", "4"), (">", "2")]
        others.add(rows[3])
        rig.board.run(theme.TURN_MS)
    assert others == {("+", str(seat)) for seat in [1, *range(5, players + 1)]}


def test_a_keep_that_is_no_start_is_told_what_is(tower):
    tower.deal("51153" + MADE_CREW)
    tower.play("call crew low", "accept")
    tower.press("keep2")
    assert tower.says("may keep only 1-2 or 5-6")


@pytest.mark.parametrize(
    ("hand", "lines"),
    [
        ("12366", ["Made 10-3 High fair kicker", "Made Crew High good"]),
        ("55111", ["Made 10-2 Low good", "Made Pairs Low good"]),
        ("66666", ["Made Pairs High good"]),
        ("11125", ["No game is made"]),
    ],
)
def test_a_look_at_the_call_names_the_games_that_are_made(tower, hand, lines):
    tower.deal(hand + " 23556")
    tower.hold_peek()
    assert all(tower.says(line) for line in lines), tower.screen()
    assert tower.screen().count("Made") == sum("Made" in line for line in lines)


def test_every_hand_has_room_for_all_its_games_and_for_no_other():
    signs = {game: game[:4] for game in ("10-2", "10-3", "10-4", "crew", "monterey", "pairs")}
    signs["sevens"] = "7's"
    for hand in combinations_with_replacement(range(1, 7), 5):
        rows = made_rows(made_calls(hand), 3)
        made = {game for game in signs if oracle.worth(game + " high", hand) != oracle.MISS}
        assert {game for game, sign in signs.items() if sign in " ".join(rows).lower()} == made
        assert max(len(render(row)) for row in rows) <= 129


@pytest.mark.parametrize(
    ("hand", "call", "said"),
    [
        ("12366", "crew high", "kicker 12, good"),
        ("12366", "crew low", "kicker 12, poor"),
        ("12334", "crew low", "kicker 7, fair"),
        ("11566", "crew low", "not made yet"),
    ],
)
def test_a_look_says_whether_the_kicker_is_good(tower, hand, call, said):
    tower.deal("13624 " + hand)
    tower.play("call " + call)
    tower.hold_peek()
    assert tower.says(said)


def next_card(rig):
    for _ in range(100):
        rig.board.run(100)
        if rig.moment == "explaining" and rig.board.app.keys.prompt_ms > 520:
            return True
    return False


def test_a_new_tower_explains_until_one_press_ends_that(rig):
    rig.seat(2)
    rig.load("61")
    rig.wait()
    rig.press("roll")
    assert next_card(rig)
    assert rig.says("Hammer")
    assert rig.says("PASS")
    rig.press("pass")
    rig.board.run(600)
    rig.press("roll")
    assert not next_card(rig)
    assert rig.wait() == "call"


def test_a_card_waits_for_no_write_and_is_stored_with_the_result(rig):
    rig.seat(2)
    rig.load("61")
    rig.wait()
    rig.press("roll")
    rig.reads_cards, disk = True, rig.table.save.disk
    assert next_card(rig)
    before = disk.read("settings")
    lose_a_round(rig)
    assert disk.read("settings") == before
    lose_a_round(rig)
    lose_a_round(rig)
    rig.do("roll")
    rig.cut_power()
    assert rig.settings.explain
    assert rig.settings.explained & 1, "the Hammer's card"


def test_a_new_table_is_explained_to_again():
    settings = Settings()
    settings.explain, settings.explained = False, 255
    settings.new_table(5)
    assert (settings.explain, settings.explained) == (True, 0)


def read_on(rig):
    """All the pages that CALL leads through."""
    text, moment = "", rig.wait()
    while rig.moment == moment:
        text += " " + rig.screen()
        rig.do("call")
    return " ".join(re.split(r"[][\s]+", text))


@pytest.mark.parametrize(
    ("moves", "told"),
    [
        ((), ["bark:", "kicker:", "Hammer:"]),
        (("call crew low",), ["Get 1-2-3", "low kicker", "refusal:"]),
        (("call crew low", "accept"), ["Get 1-2-3", "all day:", "cup:"]),
        (("call boss", "accept", "stand"), ["Poker", "come up:"]),
        (("call tres", "accept"), ["a 3 is 0", "put out:"]),
    ],
)
def test_every_turn_points_to_help_on_its_game_and_words(tower, moves, told):
    tower.deal("13624 23556")
    tower.play(*moves)
    assert "help" in "".join(both_turns(tower)).lower()
    before = tower.moment, dict(vars(tower.settings)), tower.board.steps()
    tower.open_menu()
    tower.do("call")
    text = read_on(tower).lower()
    assert [word for word in told if word.lower() not in text] == []
    tower.do("pass")
    tower.do("pass")
    assert (tower.moment, vars(tower.settings), tower.board.steps()) == before


def test_how_to_play_has_every_word_and_game(tower):
    tower.do("keep5")
    read_on(tower)
    told = {}
    while tower.pick or not told:
        tower.do("call")
        title = tower.moment.removeprefix("text: ").lower()
        told[title] = read_on(tower)
        tower.do("keep5")
    words = "hammer,piddle,come out,call,bark,refusal,made,miss,kicker,high and low,keep,start,"
    words += "bottom,stand,all day,cup,replay,come up,pick 'em up,put out,lead,pencil,ante,pot,"
    words += "parity,tab,looks,10-2,10-3,10-4,crew,monterey,7's,pairs,razzle,boss,tres away"
    assert set(told) >= set(words.split(","))
    assert all(len(text.split()) > 8 for text in told.values())


def look(rig, after_ms):
    rig.board.run(after_ms)
    rig.hold_peek()
    rig.board.run(5000)
    said = re.search(r"\S+ look", rig.screen())[0]
    rig.board.up("peek")
    return said


def test_looks_are_counted_but_a_repeat_moments_later_is_the_same_look(tower):
    tower.deal("13624 55555")
    assert [look(tower, ms) for ms in (0, 2000, 9000)] == ["1st look", "1st look", "2nd look"]
    tower.play("call tres")
    assert look(tower, 0) == "1st look"
    tower.play("refuse")
    tower.cut_power()
    tower.do("roll")
    assert look(tower, 0) == "3rd look"


@pytest.mark.parametrize("after_ms", [100, 400, 1300])
def test_peek_that_is_held_from_before_the_prompt_is_told_to_let_go(rig, after_ms):
    rig.deal("66521 55321")
    rig.play("call boss", "accept")
    rig.press("roll")
    rig.board.run(after_ms)
    rig.board.down("peek")
    rig.board.run(4000)
    assert rig.moment == "boss choice"
    assert rig.says("Let go") or rig.says("1st look") or rig.board.app.lights._private
    rig.board.up("peek")
    rig.board.run(200)
    assert not rig.says("Let go", 2000)


def test_peek_pressed_while_a_new_prompt_is_deaf_is_told_to_let_go(tower):
    tower.deal("13624 55555")
    tower.move(tower.match.legal()[0])
    while tower.moment != "refusal":
        tower.board.run(10)
    tower.board.down("peek")
    tower.board.run(5000)
    assert tower.says("Let go")


@pytest.mark.parametrize("idle_ms", [70_000, 130_000])
def test_the_idle_show_is_never_deaf_awake_or_asleep(new_rig, idle_ms):
    config = defaults("matrix")
    config["bar"]["sleep_minutes"] = 2
    rig = new_rig(config=config)
    rig.board.run(idle_ms)
    for _ in range(300):  # until its most recent prompt is new, if it ever is
        if rig.board.app.keys.prompt_ms > 100:
            rig.board.run(50)
    rig.press("keep3")
    rig.board.run(300)
    assert rig.says("ROLL to start")


@pytest.mark.parametrize("minutes", [0, 600])
def test_a_tower_that_stays_awake_leaves_no_picture_in_place(new_rig, minutes):
    config = defaults("matrix")
    config["bar"]["sleep_minutes"] = minutes
    rig = new_rig(config=config)
    rig.deal("13624 55555")
    rig.board.chip.least_nap_ms = 200
    rig.board.run(16 * 60_000)
    always = -1
    for _ in range(20):
        rig.board.run(3000)
        always &= int.from_bytes(pictures.screen(rig.board))
    assert always.bit_count() < 100
    assert any(rig.tower(2000))
    rig.board.chip.least_nap_ms = 16
    rig.press("keep3")
    assert rig.wait() == "resume"


def test_help_on_your_own_roll_leaves_your_own_dice_on_the_leds(tower):
    tower.deal("56315" + MADE_CREW)
    tower.play("call crew high", "accept")
    tower.hold_peek()
    shown = {re.sub(r"[][]", "", page) for page in tower.tower(9000)}
    assert {page for page in shown if set(page) & set(FACES)} == {"⚄⚅⚂⚀⚄"}


def test_coming_up_ahead_of_others_says_so_whatever_has_stood(new_rig):
    tower = new_rig("matrix")
    tower.deal("66666 66655 55443 11234 11235 11236 22134 22135")
    tower.play("call boss", "accept", "stand", "come-up", "stand")
    assert tower.says("You beat 5 who can still roll")


def test_a_seat_that_has_stood_on_an_early_tie_says_so(new_rig):
    tower = new_rig("matrix")
    tower.set(early_tie=True)
    tower.deal("12344 12344 12366")
    tower.play("call crew high", "accept", "stand")
    assert re.search(r"P1 .* stood", tower.screen())


def test_alone_in_tres_away_only_dice_that_are_out_or_chosen_are_filled(tower):
    tower.set(bots=[0] + [2] * 7, coach=True)
    tower.deal("13624 33311")
    tower.play("call tres")
    assert tower.moment == "tres"
    assert "KEEP: choose" in "".join(both_turns(tower))
    assert "[" not in "".join(tower.tower(8000))
    tower.press("keep2")
    assert "⚀[⚂]⚅⚁⚃" in tower.tower(8000)


def test_a_small_screen_shows_the_dice_that_are_kept(new_rig):
    rig = new_rig(config=config_of("screen.controller = 'ssd1306'"))
    rig.deal("56315" + MADE_CREW)
    rig.play("call crew high", "accept", "roll ..315")
    assert rig.says("keeps ⚄⚅")


def test_the_dice_count_says_what_it_leaves_out(tower):
    tower.menu("Dice count")
    assert tower.says("no deals")


@pytest.mark.parametrize("real_dice", [False, True])
def test_in_a_short_match_two_losses_are_out_and_count_as_two(tower, real_dice):
    tower.set(real_dice=real_dice)
    tower.do("call")
    tower.answer("Short match")
    tower.do("pass")
    tower.seat(2)
    tower.wait()
    assert tower.says("Short")
    if real_dice:
        tower.pencil(0)
    else:
        tower.load("61")
        tower.do("roll")
    for losses in ("no loss", "1 loss"):
        tower.menu("Standings")
        assert re.search(rf"P1.* {losses}", tower.screen())
        tower.do("pass")
        tower.do("pass")
        if real_dice:
            tower.pencil(0)
        else:
            lose_a_round(tower)
        tower.cut_power()
        tower.do("roll")
    assert tower.season == {"P1": (1, 0, 2, -5), "P2": (1, 1, 0, 5)}
