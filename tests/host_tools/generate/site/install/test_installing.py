"""The page in Chromium, with the real esptool-js talking to the fake loader."""

import json
import re
from pathlib import Path

import pytest

from host_tools.board.link.files import digest
from host_tools.generate.site import install
from host_tools.generate.site.install import kits
from tests.host_tools.board.fake.board import FILESYSTEM, image, offset_of
from tests.host_tools.board.fake.web_serial import OWN_USB, WebSerial
from tests.host_tools.board.flasher.test_whole_way import check_that_it_plays_as_on_cpython
from tests.host_tools.board.helpers import READY, contents, hashes, put, succeeds
from tests.host_tools.generate.site.install.builder import erase, look, visit


def bundled(settings):
    """The hashes of what `bundle` writes for these settings."""
    Path("shown.toml").write_text(settings)
    succeeds("bundle", "out", "--config", "shown.toml")
    return {f"/{path.name}": digest(path.read_bytes()) for path in Path("out").iterdir()}


@pytest.mark.usefixtures("built")
def test_a_board_is_installed_played_and_then_updated_by_flash(page, address, new_board, tmp_path):
    board = new_board(size=16 << 20).plug_in()
    board.write_flash(15 << 20, b"a maker's demo")
    serial = WebSerial(page, board)
    visit(page, address, "tower")
    assert "Found an ESP32 with 16 MB" in look(page)
    assert board.erasures == 0
    said = erase(page)
    assert f"{board.wait_for(READY)[1]} is running" in said
    assert not serial.is_open
    assert board.read_flash(0x1000, len(image())) == image()
    assert board.read_flash(15 << 20, 4) == b"\xff" * 4

    settings = page.text_content("#source pre:visible")
    files = {path: sha for path, sha in hashes(board).items() if not path.startswith("/data/")}
    assert files == bundled(settings)

    check_that_it_plays_as_on_cpython(board, tmp_path)

    put(board, {"/data/mine": b"kept"})
    assert "may be a tower" in look(page)
    assert "Copied 0 of 4" in succeeds("flash")  # it knows the page's work for its own
    filed = contents(board, "/data")
    Path("tower.toml").write_text(f"{settings}leds.budget_ma = 900\n")
    assert "Copied 2 of 4" in succeeds("flash")
    after = contents(board, "/data")
    assert len(filed) > 2
    assert after.keys() == filed.keys()
    assert {name for name in filed if filed[name] != after[name]} <= {"/data/live/health"}
    assert board.erasures == 1


@pytest.mark.usefixtures("built")
def test_the_page_starts_on_a_matrix_and_a_c3(page, address, new_board):
    board = new_board("ESP32-C3").plug_in()
    WebSerial(page, board, OWN_USB)
    page.goto(f"{address}install.html")
    assert re.match(r"Found an ESP32-C3 with 4 MB of flash. Erase it.* matrix build", look(page))
    assert "is running" in erase(page)
    config = json.loads(contents(board, "/tower.json")["/tower.json"])
    assert (config["build"], config["pins"]["dice"]) == ("matrix", 10)


@pytest.mark.usefixtures("built")
def test_an_s3_leaves_its_loader_but_is_not_said_to_run_if_its_port_goes(page, address, new_board):
    board = new_board("ESP32-S3", size=8 << 20).plug_in()
    board.forced_into_loader = True
    WebSerial(page, board, OWN_USB).goes_as_it_starts = True
    visit(page, address, "pips", "esp32s3")
    look(page)
    assert "did not hear the tower start" in erase(page)
    assert not board.forced_into_loader
    board.wait_for(READY)
    assert b'"budget_ma": 450' in contents(board, "/tower.json")["/tower.json"]


@pytest.mark.usefixtures("built")
def test_a_pico_is_refused_the_ring_pin_and_then_installed_on_a_slow_cable(
    page, address, new_board
):
    board = new_board().plug_in()
    board.package, board.fastest_baud = 5, 115200
    WebSerial(page, board)
    visit(page, address, "tower", "esp32")
    assert re.search("ESP32-PICO.*GPIO 16.*Pick WROVER or PICO.*Nothing was changed", look(page))
    assert board.erasures == 0
    page.check("[name=board][value=wrover]")
    assert "Found an ESP32" in look(page)
    assert "is running" in erase(page)
    assert "Trying again at 115200" in page.text_content("#log")
    config = json.loads(contents(board, "/tower.json")["/tower.json"])
    assert (config["module"], config["leds"]["ring_chained"]) == ("wrover", True)


@pytest.mark.usefixtures("built")
def test_a_cable_that_comes_out_is_explained_and_a_second_try_mends_it(page, address, new_board):
    board = new_board().plug_in()
    WebSerial(page, board)
    visit(page, address, "bare")
    look(page)
    board.cut_in_loader = True
    said = erase(page)
    assert "cut short" in said
    assert "Nothing was changed" not in said
    assert board.read_flash(FILESYSTEM + 8, 8) == b"littlefs"
    assert board.read_flash(offset_of("ESP32"), 1) == b"\xff"  # so nothing runs on half the files
    board.plug_in()
    look(page)
    assert "is running" in erase(page)


@pytest.mark.usefixtures("built")
def test_a_write_that_lands_wrong_is_not_called_installed(page, address, new_board):
    board = new_board("ESP32-C3").plug_in()
    write = board.write_flash
    board.write_flash = lambda at, data: write(at, data.replace(b"littlefs", b"brittle!"))
    WebSerial(page, board, OWN_USB)
    visit(page, address, "matrix")
    look(page)
    assert "cut short" in erase(page)
    assert "MD5 of file does not match" in page.text_content("#log")


@pytest.mark.usefixtures("built")
@pytest.mark.parametrize(
    ("chip", "size", "cause"),
    [
        ("ESP32-S3", 4, "is an ESP32-S3, and you picked an ESP32-C3"),
        ("ESP32-C6", 4, "is an ESP32-C6, for which this page has no game"),
        ("ESP32-C3", 2, "has 2 MB of flash, and this page installs on 4 MB, 8 MB or 16 MB"),
    ],
    ids=["another chip", "an unknown chip", "too small"],
)
def test_a_board_that_does_not_suit_is_left_alone(page, address, new_board, chip, size, cause):
    board = new_board(chip, size=size << 20).plug_in()
    serial = WebSerial(page, board, OWN_USB)
    visit(page, address, "matrix")
    assert cause in look(page)
    assert (board.erasures, serial.is_open, serial.in_loader) == (0, False, False)


@pytest.mark.usefixtures("built")
def test_no_port_a_busy_port_the_boot_button_and_second_thoughts(page, address, new_board):
    board = new_board("ESP32-C3").plug_in()
    serial = WebSerial(page, board)
    visit(page, address, "matrix")
    serial.picked = False
    page.click("#connect")
    page.get_by_text("No port was picked").wait_for()
    serial.picked = serial.in_use = True
    assert "Close any program" in look(page)
    serial.in_use = serial.has_reset_lines = board.enters_loader = False
    assert "Hold the board's BOOT button" in look(page)
    serial.restart(into_loader=True)
    assert re.search("Found an ESP32-C3.*GPIO 20 and 21", look(page))
    assert page.is_disabled("[name=build][value=tower]")
    page.click("#cancel")
    page.get_by_text("Nothing was changed").wait_for()
    assert (board.erasures, serial.is_open) == (0, False)


def test_a_damaged_or_missing_download_erases_nothing(page, address, new_board, built):
    board = new_board("ESP32-C3").plug_in()
    WebSerial(page, board, OWN_USB)
    page.route("**/*.bin", lambda route: route.continue_())  # which turns the browser's cache off
    visit(page, address, "matrix")
    largest = max((built / "install/images").iterdir(), key=lambda path: path.stat().st_size)
    largest.write_bytes(largest.read_bytes()[::-1])
    assert "was damaged" in look(page)
    largest.unlink()
    assert "could not be downloaded" in look(page)
    assert board.erasures == 0


@pytest.mark.usefixtures("built")
def test_a_browser_without_web_serial_takes_its_choice_to_flash(page, address, new_board, tiny):
    page.goto(f"{address}install.html")
    assert page.is_enabled("#connect")
    page.add_init_script("delete Navigator.prototype.serial")
    visit(page, address, "pips", "wrover")
    assert "Chrome or Edge" in page.inner_text("#obstacle")
    assert page.is_disabled("#connect")
    page.click("#terminal")
    with page.expect_download() as saved:
        page.click(":target a[download]:visible")
    saved.value.save_as(saved.value.suggested_filename)
    board = new_board().with_micropython().plug_in()
    succeeds("flash")
    config = json.loads(contents(board, "/tower.json")["/tower.json"])
    assert (config["build"], config["chip"], config["module"]) == ("pips", "esp32", "wrover")
    assert (config["screen"]["controller"], config["leds"]["budget_ma"]) == ("ssd1309", 450)


@pytest.mark.usefixtures("built")
def test_the_choice_lasts_through_the_guides_and_back(page, address):
    def queries():
        return set(page.locator('a[href*=".html"]').evaluate_all("all => all.map(a => a.search)"))

    visit(page, address, "pips", "esp32s3")
    assert queries() == {"?build=pips&board=esp32s3"}
    page.click("#updating >> text=Flashing")
    page.wait_for_selector(".note:visible")
    assert queries() == {"?build=pips&board=esp32s3"}
    (link,) = page.locator(".note a:visible").all()
    settings = page.request.get(link.evaluate("a => a.href")).text()
    assert settings.startswith('build = "pips"\nchip = "esp32s3"')
    page.click("text=Build one")
    page.wait_for_selector("[value=pips]:checked")
    assert page.is_checked("[value=esp32s3]")


def test_a_phone_sees_only_the_parts_and_sheets_that_were_picked(clone, page, address, tmp_path):
    install.write(tmp_path / "host/some/path", with_images=False)
    page.set_viewport_size({"width": 360, "height": 740})

    def sheets():
        return [Path(i.get_attribute("src")).stem for i in page.locator("img:visible").all()]

    page.goto(f"{address}install.html?build=<b>&board=none")
    assert "built without MicroPython" in page.inner_text("#obstacle")
    assert page.is_disabled("#connect")
    assert sheets() == [
        "matrix-power",
        "matrix-shifter",
        "matrix-esp32c3-stage-2",
        "matrix-esp32c3",
        "matrix-esp32c3-stage-3",
        "matrix-esp32c3-stage-4",
    ]
    assert "32x8" in page.inner_text(".parts:visible")
    assert "Open the link" not in page.inner_text(".help")
    page.check("[name=build][value=tower]")
    assert sheets() == ["tower-power", "tower-shifter", "tower-esp32"]
    assert "32x8" not in page.inner_text(".parts:visible")
    assert "Open the link" in page.inner_text(".help")
    assert "no pin for the ring" not in page.inner_text("#wiring")
    page.check("[name=build][value=matrix]")
    page.check("[name=board][value=esp32s3]")
    assert sheets() == ["matrix-power", "matrix-shifter", "matrix-esp32s3"]
    listed = page.inner_text(".parts:visible")
    assert re.findall(r"ESP32\S*", listed) == ["ESP32-S3-DevKitC-1,"]
    assert re.findall(r"In all\s+(\S+)", listed) == [kits.read("matrix").total("esp32s3")]
    page.check("[name=board][value=wrover]")
    page.check("[name=build][value=pips]")
    page.reload()
    assert sheets() == ["pips-card", "pips-power", "pips-shifter", "pips-esp32"]
    assert re.search("no pin for the ring.*DOUT", page.inner_text("#wiring"))
    assert page.evaluate("document.documentElement.scrollWidth") == 360
