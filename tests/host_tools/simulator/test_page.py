"""The page in real Chromium, with the real firmware behind it."""

import asyncio
import re
import shutil
import threading
from concurrent.futures import Future
from contextlib import suppress
from itertools import pairwise

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from engine import moves
from firmware.config.builds import has_screen
from firmware.ui import theme
from host_tools.cli import cli
from host_tools.mock import pictures
from host_tools.mock.board import BUTTONS, Board
from host_tools.mock.player import Player
from host_tools.simulator.device import describe
from host_tools.simulator.real_time import keep_time
from host_tools.simulator.server import serving
from host_tools.simulator.session import Session
from tests.conftest import FEWER_FRAMES, FRAME_MS
from tests.firmware.storage.test_saves import SAVES
from tests.host_tools.board.backup.samples import MARKED, evening, saved_again
from tests.parts import ACCEPTED, config_of

LAPTOP = {"width": 1280, "height": 720}
PHONES = [
    {"width": width, "height": height}
    for width, height in ((390, 844), (360, 640), (844, 390), (640, 340))
]
FINGER_PX = 44
DIE_PX = 40
UNLIT = 56  # the three colours of a dark LED, added up
PATIENCE_S = 30
# By the standard, `blob.text()` reads only UTF-8. Chromium's takes UTF-16 too, and hides a fault.
STANDARD_BLOBS = "() => { Blob.prototype.text = function () { return new Response(this).text() } }"
KINDS = {
    **ACCEPTED,
    "tower": "",
    "bare": 'build = "bare"',
    "pips": 'build = "pips"',
    "row": 'panels.layout = "row"',
    "matrix with a ring": 'build = "matrix"\nleds.ring_size = 12',
}

expect.set_options(timeout=PATIENCE_S * 1000)


class WatchedBoard(Board):
    """Notes which pins are down, as the firmware finds them."""

    def __init__(self, config, home):
        self.held = set()
        super().__init__(config, home)

    def down(self, name):
        super().down(name)
        self.held = self.held | {name}

    def up(self, name):
        super().up(name)
        self.held = self.held - {name}


class HurriedSession(Session):
    """Its clock runs ten times as fast for as long as `hurry` says so."""

    hurry = bool

    def advance(self, elapsed_ms):
        super().advance(elapsed_ms * (10 if self.hurry() else 1))


class Simulator:
    """The server, on a thread of its own because Playwright has this one."""

    def __init__(self, toml, home):
        self.board = WatchedBoard(config_of(toml), str(home))
        self.session = HurriedSession(self.board)
        self.session.switch(on=True)
        self.start(0)

    def start(self, port):
        started = Future()

        async def serve():
            async with serving(self.session, port) as address:
                running = asyncio.create_task(keep_time(self.session))
                started.set_result((address, running))
                with suppress(asyncio.CancelledError):
                    await running

        self.thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
        self.thread.start()
        self.address, self.running = started.result(PATIENCE_S)
        self.port = int(self.address.rstrip("/").rpartition(":")[2])

    def stop(self):
        self.running.get_loop().call_soon_threadsafe(self.running.cancel)
        self.thread.join()


@pytest.fixture
def toml():
    return ""


@pytest.fixture
def simulator(toml, tmp_path, monkeypatch):
    monkeypatch.setattr("host_tools.simulator.real_time.FRAME_S", FRAME_MS / 1000)
    simulator = Simulator(toml, tmp_path)
    yield simulator
    simulator.stop()
    simulator.session.switch(on=False)


@pytest.fixture(scope="module")
def window(browser):
    """Shared, as a new one costs a second. Each test has a port, and so storage, of its own."""
    context = browser.new_context(viewport=LAPTOP, has_touch=True)
    context.add_init_script(FEWER_FRAMES)
    context.new_page()  # the window would close with its last tab
    return context


@pytest.fixture
def page(window, simulator):
    page = window.new_page()
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.goto(simulator.address)
    expect(page.get_by_role("switch", name="Power")).to_be_checked()
    yield page
    page.close()
    assert errors == []


def button(page, name):
    return page.locator(f"[data-button={name}]")


def centre(page, name):
    box = button(page, name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def eventually(page, condition):
    for _ in range(PATIENCE_S * 1000 // FRAME_MS):
        if condition():
            return True
        page.wait_for_timeout(FRAME_MS)
    return False


def pins_become(page, simulator, *names):
    return eventually(page, lambda: simulator.board.held == set(names))


def prompted(page, simulator, moment):
    """Hurry until this prompt is up and listening."""
    app = simulator.board.app

    def early():
        return app.ui.moment != moment or app.keys.prompt_ms <= theme.TAPPING_MS + 100

    simulator.session.hurry = early
    assert eventually(page, lambda: not early())
    simulator.session.hurry = bool


def is_lit(page, canvases):
    return page.locator(canvases).evaluate_all(
        """canvases => canvases.some(canvas => canvas.getContext("2d")
            .getImageData(0, 0, canvas.width, canvas.height).data.some(byte => byte > 0))"""
    )


def test_a_whole_round_by_clicks_and_keys(page, simulator):
    board = simulator.board
    faces = iter([6, 1, *(6, 4, 6, 6, 5), *(1, 1, 2, 2, 3), *(1, 2, 3, 1, 2), *(5, 5, 1, 1, 2)])
    board.app.table.roll = lambda count: [next(faces) for _ in range(count)]
    screen, tower = page.locator("#screen-text"), page.locator("#tower-text")

    prompted(page, simulator, "seating")
    for players in (3, 2):
        button(page, "keep3").click()
        expect(screen).to_contain_text(f"{players} players")
    button(page, "roll").click()
    prompted(page, simulator, "piddle")
    page.keyboard.press("Space")
    prompted(page, simulator, "explaining")
    page.keyboard.press("x")
    prompted(page, simulator, "result")
    page.keyboard.press("Space")

    prompted(page, simulator, "call")
    expect(screen).not_to_contain_text("⚅⚃⚅⚅⚄")
    page.keyboard.down("v")
    expect(screen).to_contain_text("P1's dice")
    expect(screen).to_contain_text("⚅⚃⚅⚅⚄")
    page.keyboard.up("v")
    expect(screen).not_to_contain_text("⚅⚃⚅⚅⚄")
    page.keyboard.press("1")
    button(page, "call").tap()
    prompted(page, simulator, "refusal")
    expect(screen).to_contain_text("10-2 High")
    page.keyboard.press("c")

    for hand in ("⚀⚀⚁⚁⚂", "⚀⚁⚂⚀⚁"):
        prompted(page, simulator, "roll")
        expect(tower).to_have_text(hand)
        button(page, "roll").click()
        assert eventually(page, lambda: board.app.ui.moment != "roll")
    prompted(page, simulator, "result")
    expect(screen).to_contain_text("P2 loses")

    page.get_by_role("button", name="Menu").click()
    expect(screen).to_contain_text("Standings")
    assert pins_become(page, simulator)


def usable_sizes(page, selector):
    """Each element's shorter side, or 0 if it is covered or is not wholly in the window."""
    return page.locator(selector).evaluate_all(
        """parts => parts.map(part => {
            const { left, top, right, bottom, width, height } = part.getBoundingClientRect();
            const inside = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
            const onTop = document.elementFromPoint(left + width / 2, top + height / 2);
            return inside && part.contains(onTop) ? Math.min(width, height) : 0;
        })"""
    )


def overlaps(page, selector):
    """Each pair of the visible elements that share some of the window."""
    return page.locator(f"{selector} >> visible=true").evaluate_all(
        """parts => parts.flatMap((one, at) => parts.slice(0, at).filter(other => {
            const [a, b] = [one, other].map(part => part.getBoundingClientRect());
            const across = Math.min(a.right - b.left, b.right - a.left);
            return Math.min(across, a.bottom - b.top, b.bottom - a.top) > 1;
        }).map(other => [one.outerHTML, other.outerHTML]))"""
    )


def one_of_each_look():
    """Kinds that differ only in their wiring make the same page, and should show the same parts."""
    looks = {}
    for kind, toml in KINDS.items():
        config = config_of(toml)
        parts = has_screen(config), config["leds"]["ring_size"], config["pins"]["piezo"] is None
        looks.setdefault(repr((describe(config), parts)), pytest.param(toml, id=kind))
    return list(looks.values())


@pytest.mark.parametrize("toml", one_of_each_look())
def test_each_kind_shows_its_parts_and_fits_the_window(page, simulator):
    config = simulator.board.config
    screen, lamps = has_screen(config), config["leds"]["ring_size"]
    controls = "[data-button], #latch, #menu, #open-files" + ", #true-scale" * screen
    assert eventually(page, lambda: is_lit(page, ".bloom"))
    assert page.locator(".lamp").count() == lamps
    for size in (LAPTOP, *PHONES):
        page.set_viewport_size(size)
        sizes = usable_sizes(page, controls)
        assert len(sizes) == len(BUTTONS) + 3 + screen
        assert min(sizes) >= FINGER_PX
        assert min(usable_sizes(page, ".die")) >= DIE_PX
        assert not screen or usable_sizes(page, "#screen")[0] >= 2 * 64
        assert overlaps(page, "button, .die, #screen, .enlarged, #ring svg, h1, .hints") == []
        for part, there in (
            ("#screen", screen),
            (".close-up p:has-text('Enlarged')", screen),
            ("#sound", config["pins"]["piezo"] is not None),
            (".seat >> nth=7", lamps > 0),
        ):
            expect(page.locator(part)).to_be_visible(visible=there)
        assert size == page.locator("html").evaluate(
            "html => ({width: html.scrollWidth, height: html.scrollHeight})"
        )


def brightness(page, die, columns, rows):
    """The canvas at the middle of each pixel, row by row, as the sum of its three colours."""
    return page.locator(f".die .leds >> nth={die}").evaluate(
        """(canvas, [columns, rows]) => Array.from({ length: columns * rows }, (_, at) => {
            const x = (at % columns + 0.5) * canvas.width / columns;
            const y = (Math.floor(at / columns) + 0.5) * canvas.height / rows;
            const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
            return red + green + blue;
        })""",
        [columns, rows],
    )


@pytest.mark.parametrize(
    ("toml", "columns", "rows"),
    [(KINDS["matrix"], 8, 6), (KINDS["matrix lying"], 6, 8), (KINDS["5x5"], 5, 5)],
)
def test_a_kept_die_shows_its_body_and_its_pips_stand_out(page, simulator, columns, rows):
    simulator.stop()
    board, hands = simulator.board, Player(simulator.board)
    faces = iter([6, 1, *(1, 1, 2, 4, 6) * 4])  # so that the tower keeps die 5 for them
    board.app.table.roll = lambda count: [next(faces) for _ in range(count)]
    hands.seat(2)
    while hands.wait() != "call":
        hands.press("roll")
    hands.move(moves.CALL)
    hands.wait()
    hands.move(moves.ACCEPT)
    hands.wait()
    simulator.start(simulator.port)

    def reads_well():
        duties = [max(pixel) for pixel in pictures.dice(board)[4]]
        seen = dict(zip(duties, brightness(page, 4, columns, rows), strict=True))
        faint = min(filter(None, duties), default=0)
        return 0 < faint <= 8 and 2 * UNLIT < seen[faint] < seen[max(duties)] / 2

    assert eventually(page, reads_well)


@pytest.mark.parametrize("toml", [KINDS["matrix"], KINDS["matrix lying"]])
def test_the_matrix_is_one_piece_of_32_by_8(page):
    boxes = [part.bounding_box() for part in page.locator(".die, .margin").all()]
    sides = [
        max(box[at] + box[side] for box in boxes) - min(box[at] for box in boxes)
        for at, side in (("x", "width"), ("y", "height"))
    ]
    assert max(sides) / min(sides) == pytest.approx(4, abs=0.01)
    covered = sum(box["width"] * box["height"] for box in boxes)
    assert covered == pytest.approx(sides[0] * sides[1], rel=0.005)


@pytest.mark.parametrize(
    "toml",
    [f"leds.ring_size = {size}\nleds.ring_start = 5" for size in (8, 13, 16, 24, 60)],
)
def test_the_lamps_of_four_players_are_nearest_their_own_numbers(page):
    def lit_by_seat():
        return page.evaluate(
            """() => {
                const seats = [...document.querySelectorAll(".seat")];
                const lamps = [...document.querySelectorAll(".lamp")];
                const read = (element, name) => element.style.getPropertyValue(name);
                const hues = {};
                for (const lamp of lamps.filter(lamp => read(lamp, "--level") > 0)) {
                    const { x, y, width, height } = lamp.getBBox();
                    const towards = seat =>
                        read(seat, "--x") * (x + width / 2) + read(seat, "--y") * (y + height / 2);
                    const nearest = seats.toSorted((a, b) => towards(b) - towards(a))[0];
                    hues[nearest.textContent] ??= read(lamp, "--hue").split(" ").map(Number);
                }
                return hues;
            }"""
        )

    assert eventually(page, lambda: list(lit_by_seat()) == ["1", "2", "3", "4"])
    strongest = [hue.index(max(hue)) for hue in lit_by_seat().values()]
    assert strongest == [2, 0, 2, 1]  # blue, yellow, purple and green


@pytest.mark.parametrize(
    ("toml", "screen_mm", "die_mm", "letters"),
    [
        ("", 21.7, 65, "1.2 mm"),
        ('screen.controller = "sh1106"\nbuild = "pips"', 29.4, 65, "1.6 mm"),
        (KINDS["matrix"], 55, 80, "3.0 mm"),
        (KINDS["matrix lying"], 55, 60, "3.0 mm"),
    ],
)
def test_true_scale_puts_the_screen_in_proportion_to_the_dice(page, screen_mm, die_mm, letters):
    control = page.get_by_role("button", name="True scale")
    for size in (LAPTOP, *PHONES):
        page.set_viewport_size(size)
        control.click()
        screen, die = (page.locator(part).first.bounding_box() for part in ("#screen", ".die"))
        assert screen["width"] / die["width"] == pytest.approx(screen_mm / die_mm, rel=0.01)
        assert usable_sizes(page, "#screen")[0] > 0
        assert overlaps(page, "button, .die, #screen, .close-up p, h1") == []
        expect(page.locator(".close-up p >> visible=true")).to_contain_text(letters)
        control.click()
        expect(page.locator(".close-up p >> visible=true")).to_contain_text("Enlarged")


def test_the_page_needs_only_its_link_and_redraws_for_another_device(browser, simulator):
    page = browser.new_page(viewport=LAPTOP)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    link = "export function connect(receive) { window.tell = receive; return () => {}; }"
    page.route("**/link.js", lambda route: route.fulfill(body=link, content_type="text/javascript"))
    page.goto(simulator.address)

    def become(kind, **more):
        page.evaluate("news => tell(news)", {"device": describe(config_of(KINDS[kind]))} | more)

    become("tower", power=True, fault="", dice=["ff0000" * 64] * 5, ring="00ff00" * 24)
    assert eventually(page, lambda: is_lit(page, ".bloom"))
    become("matrix with a ring")  # the old pictures do not fit it
    expect(page.locator(".lamp")).to_have_count(12)
    expect(page.locator(".seat")).to_have_count(8)
    assert eventually(page, lambda: not is_lit(page, ".bloom"))
    become("matrix, no screen", dice=["ff0000" * 48] * 5)
    expect(page.locator("#screen")).to_be_hidden()
    assert eventually(page, lambda: min(brightness(page, 0, 8, 6)) > 255)
    page.close()
    assert errors == []


def test_every_button_answers_to_the_key_written_on_it(page, simulator):
    for name in BUTTONS:
        key = button(page, name).locator("kbd").text_content().replace("Space", " ").lower()
        page.keyboard.down(key)
        assert pins_become(page, simulator, name)
        page.keyboard.up(key)
        assert pins_become(page, simulator)


def test_keys_go_by_their_place_on_any_layout(page, simulator):
    keyboard = page.context.new_cdp_session(page)
    for name, code, key in (
        ("peek", "KeyV", "\N{CYRILLIC SMALL LETTER EM}"),
        ("call", "KeyC", "j"),  # Dvorak
        ("keep1", "Digit1", "&"),  # AZERTY
    ):
        for edge, held in (("keyDown", [name]), ("keyUp", [])):
            keyboard.send("Input.dispatchKeyEvent", {"type": edge, "code": code, "key": key})
            assert pins_become(page, simulator, *held)
    page.add_init_script('navigator.keyboard.getLayoutMap = async () => new Map([["KeyC", "j"]])')
    page.reload()
    expect(button(page, "call").locator("kbd")).to_have_text("J")


def test_space_is_roll_again_once_a_control_has_been_used(page, simulator):
    def use(control, *keys):
        page.focus(control)
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#power")).to_be_checked()
        expect(page.locator("dialog[open]")).to_have_count(0)
        page.keyboard.down("Space")
        assert pins_become(page, simulator, "roll"), control
        page.keyboard.up("Space")

    page.focus("#power")
    page.keyboard.press("Space")
    expect(page.locator("#power")).not_to_be_checked()
    expect(page.locator("#power")).to_be_focused()
    use("#power", "Space")
    use("#sound", "Space")
    use("#true-scale", "Enter")
    use("#open-files", "Space", "Space")
    use("#open-files", "Enter", "Escape")


def test_the_peek_latch_outlasts_a_keep_and_nothing_else(page, simulator):
    latch = page.locator("#latch")
    for key in ("c", "x", "Space", "v"):
        latch.click()
        page.keyboard.press("2")
        assert latch.get_attribute("aria-pressed") == "true"
        page.keyboard.press(key)
        assert latch.get_attribute("aria-pressed") == "false"
    for control in ("[data-button=call]", "#menu", "#power"):
        latch.click()
        page.tap(control)
        expect(latch).to_have_attribute("aria-pressed", "false")


# As w3.org/TR/screen-wake-lock has it: a hidden page loses its locks, and is refused new ones.
WAKE_LOCK = """
    window.locks = [];
    Object.defineProperty(document, "hidden", { get: () => Boolean(window.away) });
    navigator.wakeLock.request = async () => {
        if (document.hidden) throw new DOMException("hidden", "NotAllowedError");
        locks.push({ released: false, async release() { this.released = true; } });
        return locks.at(-1);
    };
    window.leave = (away) => {
        window.away = away;
        if (away) locks.forEach(lock => lock.release());
        document.dispatchEvent(new Event("visibilitychange"));
    };
    const later = setTimeout;
    window.setTimeout = (call, ms) => later(ms > 60_000 ? (window.muchLater = call) : call, ms);
"""


def test_the_screen_stays_awake_while_the_tower_is_played(page):
    def held(count):
        script = "locks.filter(lock => !lock.released).length"
        return eventually(page, lambda: page.evaluate(script) == count)

    page.evaluate(f"() => {{ {WAKE_LOCK} }}")
    for _ in range(2):
        button(page, "keep3").tap()
    assert held(1)
    page.evaluate("leave(true)")
    page.evaluate("leave(false)")
    assert held(1)
    page.evaluate("muchLater()")
    assert held(0)
    page.keyboard.press("3")
    assert held(1)
    page.tap("#power")
    assert held(0)


def saved_record(page):
    """The newest match's file: its name, and what `replay` makes of it. `review` must read it."""
    page.get_by_role("button", name="Save or load").click()
    with page.expect_download() as started:
        page.locator("#records button").first.click()
    told, reviewed = (
        CliRunner().invoke(cli, [command, str(started.value.path())])
        for command in ("replay", "review")
    )
    assert (told.exit_code, reviewed.exit_code) == (0, 0)
    return started.value.suggested_filename, told.output


@pytest.mark.parametrize("encoding", MARKED)
def test_a_backup_that_an_editor_saved_again_is_read(page, encoding):
    data = saved_again(evening(3, name="The Ship"), encoding)
    page.evaluate(STANDARD_BLOBS)
    page.click("#open-files")
    page.set_input_files("#backup-file", {"name": "b", "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#would-hold")).to_contain_text("The Ship")


@pytest.mark.parametrize("toml", ['bar.code = "2413"'])
def test_the_owners_code_is_asked_for_each_time(page, simulator):
    def give(code):
        page.get_by_label("The owner's code").fill(code)
        page.keyboard.press("Enter")

    page.click("#open-files")
    page.click("#save-backup")
    give("1111")
    expect(page.locator("#backup-status")).to_contain_text("not the code")
    with page.expect_download():
        give("2413")
    expect(page.locator("#asking")).to_be_hidden()
    data = saved_again(evening(3, name="The Ship"), "utf-8")
    page.set_input_files("#backup-file", {"name": "b", "mimeType": "text/plain", "buffer": data})
    expect(page.get_by_label("The owner's code")).to_have_value("")
    give("2413")
    page.click("#replace")
    expect(page.locator("#files")).to_be_hidden()
    assert simulator.board.told["bar"]["name"] == "The Ship"


def test_a_finished_match_can_be_saved_and_a_damaged_one_is_named(page, simulator, tmp_path):
    page.click("#open-files")
    expect(page.locator("#files")).to_contain_text("No match has finished")
    page.keyboard.down("c")
    assert page.locator(".down").count() == 0
    page.keyboard.up("c")
    page.keyboard.press("Escape")
    shutil.copy(SAVES / "v3/evening/record01", tmp_path)
    (tmp_path / "record02").write_bytes(b"junk")
    name, told = saved_record(page)
    assert (name, "wins the match" in told) == ("match-0001.txt", True)
    expect(page.locator("#files")).to_contain_text("record02 is damaged")
    expect(page.locator("#records")).to_contain_text(re.compile("Match 1: (ANN|BO|CY) won"))


def test_a_button_is_down_until_its_last_holder_lets_go(page, simulator):
    page.mouse.move(**centre(page, "peek"))
    page.mouse.down()
    page.keyboard.down("v")
    page.keyboard.up("v")
    page.keyboard.down("2")
    assert pins_become(page, simulator, "peek", "keep2")
    page.mouse.move(5, 300)
    page.mouse.up()
    assert pins_become(page, simulator, "keep2")


def test_two_fingers_hold_two_buttons(page, simulator):
    touch = page.context.new_cdp_session(page)
    first, second = centre(page, "peek") | {"id": 1}, centre(page, "keep3") | {"id": 2}
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [first, second]})
    assert pins_become(page, simulator, "peek", "keep3")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [second]})
    assert pins_become(page, simulator, "peek")


def test_a_second_finger_switches_the_power_on_while_the_first_holds_call(page, simulator):
    power = page.get_by_role("switch", name="Power")
    power.tap()
    expect(power).not_to_be_checked()
    box, touch = power.bounding_box(), page.context.new_cdp_session(page)
    call, switch = centre(page, "call") | {"id": 1}, {"x": box["x"] + 9, "y": box["y"] + 9, "id": 2}
    for kind, points in ("Start", [call]), ("Start", [call, switch]), ("End", [switch]):
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    expect(page.locator("#screen-text")).to_contain_text("Let go")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator("#screen-text")).to_contain_text("KEEP 1")


def test_a_mouse_can_hold_peek_while_it_clicks_and_blur_lets_go(page, simulator):
    page.get_by_role("button", name="Hold PEEK").click()
    page.mouse.move(**centre(page, "keep2"))
    page.mouse.down()
    assert pins_become(page, simulator, "peek", "keep2")
    page.evaluate("window.dispatchEvent(new Event('blur'))")
    assert pins_become(page, simulator)
    expect(page.locator("#latch")).to_have_attribute("aria-pressed", "false")


def test_the_piezo_sounds_until_it_is_muted(page, simulator):
    prompted(page, simulator, "seating")
    page.evaluate(
        """() => {
            window.notes = 0;
            const start = OscillatorNode.prototype.start;
            OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
        }"""
    )

    def click_sounds():
        button(page, "keep4").click(delay=100)
        return page.evaluate("notes") > 0

    assert eventually(page, click_sounds)
    page.get_by_role("switch", name="Sound").click()
    prompted(page, simulator, "seating")
    notes = page.evaluate("notes")
    button(page, "keep3").click()
    expect(page.locator("#screen-text")).to_contain_text("3 players")
    assert page.evaluate("notes") == notes


def test_soft_is_quieter_than_loud(page, simulator):
    prompted(page, simulator, "seating")
    page.evaluate(
        """() => {
            const connect = OscillatorNode.prototype.connect;
            OscillatorNode.prototype.connect = function (volume) {
                window.gain = volume.gain.value;
                connect.call(this, volume);
            };
        }"""
    )

    def sounds():
        button(page, "keep4").click(delay=100)
        return page.evaluate("window.gain")

    assert eventually(page, sounds)
    loud = page.evaluate("gain")
    simulator.board.app.ui.sound.duty = theme.VOLUMES[1]
    assert any(0 < sounds() < loud / 2 for _ in range(50))


def test_each_brightness_looks_brighter_than_the_last(page):
    levels = page.evaluate(
        """async hex => {
            const script = document.querySelector("script[src]").src;
            const { lightsOf } = await import(new URL("light.js", script));
            return lightsOf(hex).map(light => light.level);
        }""",
        "".join(f"{duty:02x}0000" for duty in theme.LEVELS),
    )
    assert levels[0] > 0.4
    assert min(brighter - dimmer for dimmer, brighter in pairwise(levels)) > 0.08


def test_the_power_switch_darkens_everything_and_starts_it_again(page):
    assert eventually(page, lambda: is_lit(page, "#screen"))
    page.get_by_role("switch", name="Power").click()
    expect(page.get_by_role("alert")).to_contain_text("The power is off")
    assert eventually(page, lambda: not is_lit(page, "#screen, .bloom"))
    page.get_by_role("switch", name="Power").click()
    assert eventually(page, lambda: is_lit(page, "#screen"))


def test_the_page_says_when_the_server_goes_and_then_reconnects(page, simulator):
    page.keyboard.down("v")
    assert pins_become(page, simulator, "peek")
    simulator.stop()
    expect(page.get_by_role("alert")).to_contain_text("not running")
    page.click("#open-files")
    expect(page.locator("#files")).to_contain_text("cannot be read")
    page.keyboard.press("Escape")
    simulator.start(simulator.port)
    expect(page.get_by_role("alert")).to_be_hidden()
    assert pins_become(page, simulator)
    assert eventually(page, lambda: is_lit(page, "#screen"))
