"""Reading and checking tower.toml."""

import json
import re
import unicodedata
from pathlib import Path

import pytest
from click.testing import CliRunner

from firmware.config.builds import idle_ma
from firmware.config.defaults import BUILDS, CHIPS, defaults
from host_tools.board.config import load, load_stored, load_with_notes
from host_tools.board.config.keys import READERS
from host_tools.board.config.power import least_budget_ma
from host_tools.cli import cli
from host_tools.commands import play
from host_tools.errors import Problem
from host_tools.mock import pictures
from host_tools.mock.board import Board
from host_tools.mock.chip import Chip
from tests.parts import ACCEPTED

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs/building/configuration.md").read_text(encoding="utf-8")
SAMPLE = '# café\nbuild = "pips"\n[leds]\norder = "RGB"\n[panels]\nmirror = true\n'


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(text):
        path = Path("tower.toml")
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    return write


def refusal(*args, **options):
    with pytest.raises(Problem) as caught:
        load(*args, **options)
    return caught.value.message


@pytest.mark.parametrize("chip", CHIPS)
@pytest.mark.parametrize("build", BUILDS)
def test_the_defaults_pass(file, build, chip):
    expected = defaults(build, chip)
    assert load(file(f'build = "{build}"\nchip = "{chip}"')) == expected
    assert load(file(f'build = "{build}"'), chip) == expected
    assert load(None, chip, build=build) == expected


def test_the_example_and_the_page_have_every_key_of_the_firmware(file):
    keys = {"build", "chip", "module"} | {
        f"{section}.{name}"
        for section, table in defaults().items()
        if isinstance(table, dict)
        for name in table
    }
    assert set(READERS) == keys
    example = (ROOT / "tower.example.toml").read_text(encoding="utf-8")
    for key in keys:
        assert f"`{key}`" in PAGE
        assert re.search(rf"^(# )?{key.split('.')[-1]} = ", example, re.MULTILINE)
    assert load(file(example)) == defaults()
    expected = defaults()
    expected["pins"]["drop"], expected["leds"]["ring_order"] = 17, "GRB"
    expected["pins"] |= {"screen_reset": 5, "allow_strapping": [5]}
    expected["panels"]["size"] = 8
    example = example.replace("allow_strapping = []", "allow_strapping = [5]")
    assert load(file(re.sub(r"(?m)^# (\w+ = )", r"\1", example))) == expected


def test_the_pages_examples_are_true(file):
    panels, pullup = (load(file(text)) for text in re.findall(r"(?s)```toml\n(.*?)```", PAGE))
    assert panels["panels"]["serpentine"] == [True] * 5
    assert panels["panels"]["rotation"] == [0, 0, 180, 0, 0]
    assert pullup["pins"]["peek"] == 34
    assert refusal(file("[pins]\nroll = 12\npeek = 23\n[leds]\nbudget = 900")) in PAGE
    for build in BUILDS:
        assert f"{least_budget_ma(defaults(build))} mA for `{build}`" in PAGE


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.upper(),
        SAMPLE.title(),
        SAMPLE.replace("\n", "\r\n").encode("utf-8-sig"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace('"pips"', "\u201cpips\u201d").replace(" =", "\u00a0="),
        SAMPLE.replace('"pips"', "\u201epips\u201c"),
        SAMPLE.replace('"pips"', "\u201apips\u2018"),
        SAMPLE.replace('"pips"', "\u00ab\u202fpips\u00a0\u00bb"),
        SAMPLE.replace('"pips"', "\uff02pips\uff02"),
        SAMPLE.replace("order", '"Order"').replace("RGB", "rgb"),
    ],
)
def test_it_does_not_matter_how_the_file_was_saved(file, saved):
    expected = defaults("pips")
    expected["leds"]["order"], expected["panels"]["mirror"] = "RGB", [True] * 5
    assert load(file(saved)) == expected


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("pins.roll = 6", "flash memory"),
        ("panels.chain = [1, 2, 2, 4, 5]", "die 2 twice and die 3 never"),
        ("panels.chain = [0, 1, 2, 3, 4]", "1 to 5"),
        ("panels.size = 9", "3 to 8"),
        ("leds.ring_size = 7", "8 to 60"),
        ("leds.ring_start = 30", "0 to 23"),
        ("pins.active_high = [17]", "no button is on GPIO 17"),
        ("pins.piezo = false", '"none"'),
        ("pins.roll = 3", "UART"),
        ("pins.roll = 12", "strapping"),
        ("pins.dice = 34", "input-only"),
        ("pins.sda = 39", "input-only"),
        ("pins.drop = 35", "no pull-up"),
        ("pins.roll = 24", "does not exist on the ESP32"),
        ("pins.roll = -1", "does not exist"),
        ("pins.roll = 22", "used twice: pins.scl has it by default"),
        ("pins.keep = [32, 33, 25, 26, 32]", "used twice: KEEP 1 has it"),
        ("pins.keep = [32, 33]", "five pins"),
        ("pins.roll = true", "GPIO number"),
        ('pins.roll = "GPIO13"', "without quotes"),
        ("pins.external_pullups = [34]", "no button is on GPIO 34"),
        ("pins.external_pullups = 34", "square brackets"),
        ("leds.budget_ma = 400", "below the 494 mA"),
        ("leds.budget_ma = 500", "too little to light"),
        ("leds.budget_ma = 1.5", "whole number"),
        ('leds.order = "GrG"', "once each"),
        ("leds.ring_start = 24", "0 to 23"),
        ("leds.timing = [400, 850]", "four whole"),
        ("leds.timing = [4, 8, 8, 4]", "100 to 5000"),
        ("leds.timing = [800, 450, 400, 850]", "a 1 from a 0"),
        ("panels.rotation = 45", "0, 90, 180 or 270"),
        ("panels.mirror = [true, false]", "list of five"),
        ("panels.mirror = [0, 0, 0, 0, 1]", "true or false"),
        ("screen.address = 120", "write 0x3C"),
        ("bar.name = 7", "must be text"),
        ('bar.name = "The Wobbly Wheelbarrow and Well"', 'has room for "The Wobbly'),
        ('bar.currency = "cocktails"', "up to eight letters"),
        ('bar.currency = "1"', "a sign or"),
        ("bar.ante = 1000", "0 to 999"),
        ("bar.sleep_minutes = -1", "0 to 1440"),
        ('bar.code = "12"', "3 to 8 KEEP buttons"),
        ('bar.code = "1236"', "each 1 to 5"),
        ("bar.code = true", "KEEP buttons"),
        ('build = "Towr"', '"pips" or "matrix"'),
        ("pins.rol = 13", "did you mean roll?"),
        ("pins.zzz = 13", "the keys here are keep, roll"),
        ('pins.build = "pips"', "belongs above the first heading"),
        ("budget_ma = 900", "belongs under [leds]"),
        ("pins = 3", "this is a heading"),
    ],
)
def test_a_fault_names_its_key_value_and_reason(file, line, reason):
    heading, fault = refusal(file(line)).splitlines()
    assert heading == "tower.toml has 1 fault:"
    assert fault.startswith(f"  {line}: ")
    assert reason in fault


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('chip = "ESP32-S3"\npins.roll = 19', "USB"),
        ('chip = "esp32s3"\npins.roll = 35', "PSRAM"),
        ('chip = "esp32s3"\npins.roll = 22', "does not exist on the ESP32S3"),
        ('chip = "esp8266"\npins.roll = 47', "has 1 fault"),
        ('build = "pip"\nleds.budget_ma = 450', "has 1 fault"),
        ('pins.roll = "x"\npins.call = 13', "has 1 fault"),
        ('build = "pips"\npanels.rotation = 90', "panels.rotation = 90: a die of the pips build"),
        ("[pin]\nroll = 13", "did you mean [pins]?"),
        ("\n\nbuild = pips", "line 3: not valid TOML. Invalid value. A word needs quotes"),
        ("build = `pips`", "between straight quotes"),
        ("build = \u00b4pips\u00b4", "between straight quotes"),
        ("[pins]\nroll = GPIO13", "bare number, such as 13.\n  roll = GPIO13"),
        ("[pins]\nroll = 13\nROLL = 14\n", "line 3: not valid TOML. This is given twice"),
        ("[pins]\nkeep = [1, 2\n", "line 2"),
        ('build = "\\u001b[2J"', "\\u001b[2J"),
        (b"\x7fELF\0\0", "not a config file"),
        pytest.param("a = " + "[" * 5000, "too large", id="deep"),
        pytest.param("a = " + "9" * 5000, "too large", id="long"),
        pytest.param("a = 0x" + "9" * 5000, "too large", id="long-hex"),
    ],
)
def test_other_refusals(file, text, words):
    assert words in refusal(file(text))


def test_the_file_must_agree_with_the_board(file):
    assert 'chip = "esp32": the board is an ESP32S3' in refusal(file('chip = "esp32"'), "esp32s3")


def test_bare_leaves_the_pins_of_its_missing_parts_free(file):
    path = file('build = "bare"\n[pins]\nroll = 16\ncall = 4\npass = 21\npeek = 22')
    assert load(path)["pins"]["roll"] == 16
    assert "has 4 faults" in refusal(path, build="tower")


@pytest.mark.parametrize("chip", CHIPS)
def test_every_output_pin_that_passes_is_one_the_mocked_chip_can_drive(file, chip):
    passed = []
    for pin in range(-1, 60):
        path = file(f'build = "bare"\npins.dice = {pin}')
        if CliRunner().invoke(cli, ["check-config", str(path), "--chip", chip]).exit_code == 0:
            passed.append(pin)
    assert passed
    assert all(Chip(chip).has_pin(pin) and not Chip(chip).input_only(pin) for pin in passed)


@pytest.mark.parametrize("build", BUILDS)
def test_the_least_budget_lights_the_dice(file, tmp_path, build):
    least = least_budget_ma(defaults(build))
    assert "too little" in refusal(file(f"leds.budget_ma = {least - 1}"), build=build)
    board = Board(load(file(f"leds.budget_ma = {least}"), build=build), str(tmp_path))
    board.power_on()
    lit = 0
    for _ in range(10):
        board.run(300)
        lit += sum(sum(pixel) for die in pictures.dice(board) for pixel in die)
    assert lit


def test_check_config_shows_the_settings_and_notes(file):
    path = file('build = "pips"\npins.dice = 48\nleds.budget_ma = 900')
    result = CliRunner().invoke(cli, ["check-config", str(path), "--chip", "esp32s3"])
    assert result.exit_code == 0
    for words in ("dice on 48", f"{idle_ma(defaults('pips'))} mA", "RGB LED", "USB 2 port"):
        assert words in result.stdout


@pytest.mark.parametrize(
    ("text", "status", "words"),
    [
        ('build = "matrix"', 0, "dice on 10"),
        ('build = "matrix"\npins.roll = 17', 0, "dice on 23"),
        ('build = "matrix"\npins.roll = 7', 1, "pins.call has it"),
        ('build = "tower"', 0, "dice on 23"),
        ("pins.roll = 12", 1, "strapping"),
    ],
)
def test_check_config_takes_the_builds_usual_chip_and_says_so(file, text, status, words):
    result = CliRunner().invoke(cli, ["check-config", str(file(text))])
    assert result.exit_code == status
    assert words in result.output
    assert "names no chip" in result.output


PUB = """[bar]
name = "Old  Bell"
currency = "€"
ante = 2
sleep_minutes = 0
code = 2413
"""


def test_the_owners_settings_are_read_and_shown(file):
    path = file(PUB)
    assert load(path)["bar"] == {
        "name": "Old Bell",
        "currency": "€",
        "ante": 2,
        "sleep_minutes": 0,
        "code": "2413",
    }
    shown = CliRunner().invoke(cli, ["check-config", str(path)]).stdout
    assert all(words in shown for words in ("Old Bell", "€", "2413"))


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ('name = "Café 🍺"', '"🍺" (beer mug);'),
        ('name = "酒"', '"酒" (cjk unified ideograph-9152); it has only Latin letters'),
        ('name = "A ★"', '"★" (black star)'),  # which would fold to the font's cup
        ('name = "[Bar]"', '"[" (left square bracket), "]"'),
        ('name = "a\\uE000"', "u+e000"),
        ('name = "Bar @ 9"', '"@" (commercial at)'),  # the font has a robot there
        ('name = "{Bar"', '"{" (left curly bracket)'),  # and a pound sign here
        ('name = "a\\u0007"', "u+0007"),
        ('currency = "🍺"', '"🍺" (beer mug)'),
    ],
)
def test_a_character_that_the_font_lacks_is_named(file, line, named):
    result = CliRunner().invoke(cli, ["check-config", str(file(f"[bar]\n{line}"))])
    assert result.exit_code == 1
    assert f"cannot draw {named}" in result.stderr


@pytest.mark.parametrize(
    ("written", "drawn"),
    [
        ('"Café Olé"', "Cafe Ole"),
        ('"Cafe\u0301\u00ad"', "Cafe"),
        ('"Łódź Straße"', "Lodz Strasse"),
        ('"ÆGIR"', "AEGIR"),
        ('"Nº 5 \u2013 ¡Sí!"', "No 5 - !Si!"),
        ('"Joe\u2019s \u201cBell\u201d"', "Joe's 'Bell'"),
        ("'Joe\u2019s'", "Joe's"),
        ("\u201cJoe\u2019s\u201d", "Joe's"),
        ('"The \\"Bell\\""', "The 'Bell'"),
        ('"Hawai\u02bbi`s"', "Hawai'i's"),  # the font has a yen sign in place of `
        ('"£ € ¥ \uffe5"', "£ € ¥ ¥"),
    ],
)
def test_a_name_is_drawn_as_nearly_as_the_font_allows(file, written, drawn):
    path = file(f"bar.name = {written}")
    assert load(path)["bar"]["name"] == drawn
    assert f'the name as "{drawn}"' in CliRunner().invoke(cli, ["check-config", str(path)]).stdout


@pytest.mark.parametrize(
    ("currency", "one", "five", "guessed"),
    [
        ("zł", "1 zl", "5 zl", False),
        ("₹", "1 Rs", "5 Rs", False),
        ("¢", "1 c", "5 c", False),
        ("Kč", "1 Kc", "5 Kc", False),
        ("R$", "R$1", "R$5", False),
        ("MOP$", "MOP$1", "MOP$5", False),
        ("₩", "1 W", "5 W", False),
        ("₺", "1 TL", "5 TL", False),
        ("лв", "1 lv", "5 lv", False),
        ("£", "£1", "£5", False),
        ("", "1", "5", False),
        ("yuan", "1 yuan", "5 yuans", True),
        ("Kronen", "1 Kronen", "5 Kronens", True),
        ("yuan/yuan", "1 yuan", "5 yuan", False),
        ("złoty/złotych", "1 zloty", "5 zlotych", False),
    ],
)
def test_sums_are_shown_and_a_guessed_plural_is_owned_up_to(file, currency, one, five, guessed):
    path = file(f'bar.currency = "{currency}"')
    shown = CliRunner().invoke(cli, ["check-config", str(path)]).stdout
    assert f'sums as "{one}" and "{five}"' in shown
    assert ('"yuan/yuan" or "Krone/Kronen"' in shown) == guessed


def test_every_currency_sign_is_taken_and_comes_back_from_a_board(file):
    for sign in (c for c in map(chr, range(0x10000)) if unicodedata.category(c) == "Sc"):
        config = load(file(f'bar.currency = "{sign}"'))
        assert config["bar"]["currency"]
        assert load_stored(json.dumps(config).encode(), "tower.json", "esp32") == config


@pytest.mark.parametrize("currency", ["£", "€", "¥", "", "kr.", "$/$", "glass/glasses"])
def test_the_texts_that_earlier_releases_stored_load_unchanged(currency):
    config = defaults()
    for name in ("#$%&'()+,-./:;<=>?!", "O'Neil's £€¥ 09"):
        config["bar"] |= {"name": name, "currency": currency}
        assert load_stored(json.dumps(config).encode(), "tower.json", "esp32") == config


@pytest.mark.parametrize("key", ["bar.ante", "[bar]\nAnte"])
@pytest.mark.parametrize("ante", ["2,50", "2, 50", "2.50", '"2.50"', '"$2.50"', "$2.50", "2,50 €"])
def test_an_ante_with_cents_is_told_to_change_the_currency_too(file, key, ante):
    said = refusal(file(f"{key} = {ante}"))
    assert "a whole number of the currency" in said
    assert 'count in cents: ante = 250 with currency = "cent"' in said
    assert not re.search("plain digits|quotes|brackets", said)


@pytest.mark.parametrize(
    ("text", "why"), [('ante = "5"', "without quotes"), ("ante = 5\nante = 6", "given twice")]
)
def test_a_whole_ante_is_not_told_about_cents(file, text, why):
    said = refusal(file(f"[bar]\n{text}"))
    assert (why in said, "cents" in said) == (True, False)


def test_the_owners_settings_reach_the_tower(file, tmp_path):
    board = Board(load(file(PUB)), str(tmp_path))
    board.power_on()
    board.run(1000)
    assert "€2 each, on the tab" in "\n".join(pictures.screen_text(board))
    shown = set()
    board.run(60_000)
    for _ in range(8):
        board.run(1000)
        shown.add("\n".join(pictures.screen_text(board)))
    assert any("OLD BELL" in text.upper() for text in shown)


@pytest.mark.parametrize(("minutes", "lit"), [(0, True), (1, False)])
def test_it_sleeps_when_the_owner_says_or_never(file, tmp_path, minutes, lit):
    board = Board(load(file(f"bar.sleep_minutes = {minutes}"), build="pips"), str(tmp_path))
    board.power_on()
    board.run(16 * 60_000 if lit else 65_000)
    assert any(any(pixel) for die in pictures.dice(board) for pixel in die) == lit


@pytest.mark.parametrize("command", [["check-config"], ["play", "--config"]])
@pytest.mark.parametrize("name", ["missing.toml", "."])
def test_a_file_that_cannot_be_read_is_named(command, name):
    result = CliRunner().invoke(cli, [*command, name], catch_exceptions=False)
    assert result.exit_code == 1
    assert result.stderr.startswith(f"Error: cannot read {name}: ")


@pytest.mark.parametrize(("flags", "build"), [([], "pips"), (["--build", "bare"], "bare")])
def test_play_takes_the_file_and_build_overrides_it(file, monkeypatch, flags, build):
    seen = {}

    async def look(session, port, **_):
        viewer = session.admit()
        session.switch(on=True)
        session.advance(50)
        seen.update(viewer.news())

    monkeypatch.setattr(play.browser, "show", look)
    path = file('build = "pips"\npanels.layout = "row"')
    assert CliRunner().invoke(cli, ["play", "--config", str(path), *flags]).exit_code == 0
    assert (seen["device"]["build"], seen["device"]["layout"]) == (build, "row")
    assert not seen["fault"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("pins.dice = 6\npins.allow_strapping = [6]", "GPIO 6 is wired to the flash"),
        ("module = 'wrover'\npins.ring = 17", "GPIO 17 is used by the WROVER"),
        ("module = 'pico'", "set leds.ring_chained = true"),
        ("module = 'pico'\nchip = 'esp32s3'", "only a plain ESP32"),
        ("chip = 'esp32c3'\nleds.ring_chained = false", "pins.ring must give its pin"),
        ("chip = 'esp32c3'\npins.active_high = [2]", "strapping"),
        ("chip = 'esp32c3'\npins.roll = 18", "USB"),
        ("pins.active_high = [13]\npins.external_pullups = [13]", "always be pressed"),
        ("build = 'matrix'\npanels.rotation = 90", "upright (0) or upside down"),
        ("build = 'matrix'\npanels.chain = [2, 1, 3, 4, 5]", "one piece"),
        ("build = 'matrix'\npanels.mirror = [true, false, true, true, true]", "one piece"),
        ("build = 'pips'\npanels.size = 8", "the least that works"),
        ("build = 'bare'\nleds.ring_size = 16\npins.dice = 16", "used twice"),
    ],
)
def test_parts_that_cannot_go_together(file, text, reason):
    assert reason in refusal(file(text))


def test_a_strapping_pin_is_allowed_with_a_note(file):
    config, notes = load_with_notes(file(ACCEPTED["strapping pin"]))
    assert config["pins"]["dice"] == 2
    assert ["GPIO 2" in note for note in notes] == [True]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("pins.piezo = 4", (0, "none", 4)),
        ("pins.sda = 21", (0, "ssd1306", None)),
        ("pins.ring = 16", (24, "none", None)),
        ("leds.ring_chained = true", (24, "none", None)),
        ("leds.ring_chained = false", (0, "none", None)),
        ("pins.ring = 16\nleds.ring_size = 0", (0, "none", None)),
    ],
)
def test_naming_a_part_adds_it(file, line, parts):
    config = load(file(f'build = "bare"\n{line}'))
    found = config["leds"]["ring_size"], config["screen"]["controller"], config["pins"]["piezo"]
    assert found == parts


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("pins.roll = 4\npins.piezo = 4", "no piezo, remove pins.piezo."),
        ("pins.roll = 21\nscreen.controller = 'sh1106'", "no screen, remove screen.controller."),
        ("pins.sda = 13\npins.scl = 14", "no screen, remove pins.sda and pins.scl."),
        ("pins.ring = 16\nleds.budget_ma = 510", "no ring, remove pins.ring."),
    ],
)
def test_a_bare_file_whose_added_part_clashes_is_told_which_keys_to_remove(file, text, advice):
    assert refusal(file(f'build = "bare"\n{text}')).endswith(f"\nIf the tower has {advice}")


@pytest.mark.parametrize("line", ["panels.rotation = 180", "panels.die_one = 'last'"])
def test_either_key_turns_a_whole_matrix(file, line):
    panels = load(file(f"build = 'matrix'\n{line}"))["panels"]
    assert (panels["die_one"], panels["rotation"]) == ("last", [180] * 5)


@pytest.mark.parametrize("text", ['build = "bare"', "chip = 'esp32c3'", *ACCEPTED.values()])
def test_settings_come_back_from_a_board_as_they_went(file, text):
    config = load(file(text))
    assert load_stored(json.dumps(config).encode(), "tower.json", config["chip"]) == config
