"""The page erases no board that may hold a tower's books."""

from pathlib import Path

import pytest

from tests.host_tools.board.fake import loader
from tests.host_tools.board.fake.board import FILESYSTEM, PARTITIONS, image
from tests.host_tools.board.fake.web_serial import OWN_USB, WebSerial
from tests.host_tools.board.flasher.test_released import FIRST, released
from tests.host_tools.board.helpers import contents, put, succeeds
from tests.host_tools.generate.site.install.builder import look, visit

__all__ = ["released"]
pytestmark = pytest.mark.usefixtures("built")

BOOKS = {"/data/mine": b"ANN owes BO 15"}
SUPERBLOCK = b"\x01\0\0\0\xf0\x0f\xff\xf7littlefs"
NVS = PARTITIONS[0]
ARDUINO = (NVS, (0, 16, 0x10000, 0x300000, b"app0"), (1, 130, 0x310000, 0xF0000, b"spiffs"))
OTA = (NVS, (0, 16, 0x10000, 0x180000, b"ota_0"), (0, 17, 0x190000, 0x180000, b"ota_1"))


def stops(page, board):
    """Whether it offers no way to erase, and says how to update."""
    said = look(page)
    assert board.erasures == 0
    return "may be a tower" in said and page.is_hidden("#erase") and page.is_visible("#update")


@pytest.mark.parametrize("release", [FIRST])
def test_a_tower_in_use_is_left_running_and_the_advice_updates_it(
    page, address, new_board, released, tiny
):
    board = new_board().with_micropython().plug_in()
    Path("old.toml").write_text('build = "pips"')
    released("-m", "host_tools", "flash", "--port", board.port, "--config", "old.toml")
    put(board, BOOKS)
    serial = WebSerial(page, board)
    visit(page, address, "tower")
    assert stops(page, board)
    assert (serial.is_open, serial.in_loader) == (False, False)
    page.click("#update")
    assert "make flash" in page.inner_text(":target")

    succeeds("flash")
    kept = contents(board)
    assert BOOKS.items() <= kept.items()
    assert b'"build": "pips"' in kept["/tower.json"]


def test_files_stop_it_wherever_they_are_and_a_makers_demo_does_not(page, address, new_board):
    board = new_board("ESP32-C3").plug_in()
    WebSerial(page, board, OWN_USB)
    visit(page, address, "matrix")

    def holding(partitions, at, data):
        board.unplug()
        board.flash.write_bytes(b"\xff" * board.size)
        board.write_flash(0, image("ESP32-C3", partitions=partitions).replace(b"Micro", b"Other"))
        board.write_flash(at, data)
        return board.plug_in()

    assert stops(page, holding(PARTITIONS, FILESYSTEM + 4096, b"a damaged superblock"))
    assert stops(page, holding(OTA, 0x310000, SUPERBLOCK))
    assert stops(page, holding((*OTA, (1, 129, 0x310000, 0xF0000, b"vfs")), 0x310000, b"FAT"))
    assert stops(page, holding(ARDUINO, FILESYSTEM + 4096, SUPERBLOCK))  # a sketch over a tower
    holding(ARDUINO, FILESYSTEM, b"a long demo")
    assert "Erase it" in look(page)


def test_a_board_that_cannot_be_read_is_not_erased(page, address, new_board, monkeypatch):
    monkeypatch.setattr(loader, "MD5", None)  # it then answers with no hash
    board = new_board("ESP32-C3").plug_in()
    WebSerial(page, board, OWN_USB)
    visit(page, address, "matrix")
    assert "cannot tell whether it is a tower" in look(page)
    assert (page.is_visible("#erase"), board.erasures) == (False, 0)
