"""`bundle`."""

import json
from pathlib import Path

import pytest

from host_tools.board.link.files import digest
from tests.host_tools.board.helpers import fails, hashes, run, succeeds


@pytest.fixture(autouse=True)
def default_settings(listed):
    Path("tower.toml").touch()


def written(folder="out"):
    return {f"/{path.name}": path.read_bytes() for path in Path(folder).iterdir()}


def test_it_writes_what_flash_puts_on_a_board(board):
    Path("tower.toml").write_text('build = "pips"\n')
    said = succeeds("bundle", "new/out")
    for words in ("pips", "root", "PASS", "watchdog", "/engine and /firmware", "MicroPython 1.29"):
        assert words in said
    succeeds("flash")
    flashed = {path: sha for path, sha in hashes(board).items() if "/data/" not in path}
    del flashed["/boot.py"]  # MicroPython's own
    assert {path: digest(data) for path, data in written("new/out").items()} == flashed


def test_the_settings_and_the_chip(tiny):
    def made(*options):
        succeeds("bundle", "out", *options)
        config = json.loads(written()["/tower.json"])
        return config["build"], config["chip"]

    Path("s3.toml").write_text('build = "bare"\nchip = "esp32s3"\n')
    assert made() == ("tower", "esp32")
    assert made("--chip", "ESP32S3") == ("tower", "esp32s3")
    assert made("--chip", "esp32c3") == ("tower", "esp32c3")
    assert made("--config", "s3.toml") == ("bare", "esp32s3")
    assert "the board is an ESP32" in fails("bundle", "other", "--config=s3.toml", "--chip=esp32")
    assert not Path("other").exists()


def test_a_files_notes_are_shown_once_by_bundle_and_by_flash(board, tiny):
    Path("tower.toml").write_text("pins.dice = 2\npins.allow_strapping = [2]")
    for command in (["bundle", "out"], ["flash"]):
        assert succeeds(*command).count("Note: GPIO 2 (pins.dice) is a strapping pin") == 1


def test_it_replaces_its_own_output_and_leaves_the_rest(tiny):
    succeeds("bundle", "out")
    Path("out/notes.txt").write_text("mine")
    Path("out/tower.bin").unlink()
    succeeds("bundle", "out")
    tiny(2)
    succeeds("bundle", "out")
    succeeds("bundle", "fresh")
    assert written() == written("fresh") | {"/notes.txt": b"mine"}


@pytest.mark.parametrize("name", ["main.py", "tower.json", "tower.bin", "archive.mpy"])
@pytest.mark.parametrize("among_its_own", [False, True])
def test_a_file_that_it_did_not_write_stops_it(tiny, name, among_its_own):
    Path("out").mkdir()
    if among_its_own:
        succeeds("bundle", "out")
    Path("out", name).write_bytes(b"\xff mine")
    before = written()
    assert name in fails("bundle", "out")
    assert written() == before


def test_other_things_in_the_way(tiny):
    Path("out/tower.bin").mkdir(parents=True)
    Path("out/main.py").symlink_to("elsewhere")
    assert "main.py, tower.bin" in fails("bundle", "out")
    Path("file").touch()
    assert "is a file" in run("bundle", "file").stderr
    assert "file" in fails("bundle", "file/out")
