"""The backup's file, and its summary."""

import re
from binascii import crc32
from pathlib import Path

import pytest

from host_tools.board.backup import contents, local
from host_tools.board.backup.contents import Backup, Refused, pack, unpack
from host_tools.board.backup.summary import summary, warnings
from host_tools.board.compiler import ROOT
from tests.firmware.storage.test_resume import newer
from tests.host_tools.board.backup.samples import MARKED, UNSOUND, evening, saved_again
from tests.host_tools.board.helpers import fails
from tests.host_tools.game.books import after, with_started


def with_checksum(heading, body):
    return b"%s\n%s\n%08x\n" % (heading, body, crc32(heading + body))


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_versions_files_come_back_even_through_mail(version):
    backup = evening(version, name="The Ship", currency="£", code="2413")
    for data in (pack(backup), pack(backup).replace(b"\n", b"\r\n")):
        assert vars(unpack(data)) == vars(backup)
    told = "\n".join(summary(backup))
    assert re.search(r"Tab: ANN [-+]£\d", told)
    assert ("one in progress with" in told) == (version > 1)  # that sample's match is settled
    assert ("an owner's code" in told, "2413" in told) == (True, False)


@pytest.mark.parametrize("encoding", MARKED)
def test_a_backup_that_an_editor_saved_again_is_read(encoding):
    backup = evening(3, name="The Ship", currency="£")
    Path("bar.backup").write_bytes(saved_again(backup, encoding))
    assert vars(local.read(Path("bar.backup"))) == vars(backup)


def test_a_file_of_the_first_format_still_opens():
    body = b'{"bar": {"currency": "kr"}, "files": {"log.txt": "6869"}}'
    backup = unpack(with_checksum(b"Refusal Tower backup, format 1", body))
    assert (backup.files, backup.bar["currency"], backup.bar["ante"]) == (
        {"log.txt": b"hi"},
        "kr",
        5,
    )


def test_any_flipped_bit_and_any_cut_is_refused():
    data = pack(evening(2)).strip()
    for at in range(len(data)):
        for spoilt in (data[:at], data[:at] + bytes([data[at] ^ 1 << at % 8]) + data[at + 1 :]):
            with pytest.raises(Refused, match="not a Refusal Tower" if at < 29 else "damaged"):
                unpack(spoilt)


def changed(files=(), **bar):
    return pack(Backup(evening(3).files | dict(files), evening(3, **bar).bar))


SLOT = evening(3).files["save/match"]


@pytest.mark.parametrize(
    ("data", "why"),
    [
        (b"players 4\n", "is not a Refusal Tower backup"),
        (bytes(range(256)), "is not a Refusal Tower backup"),
        (with_checksum(b"Refusal Tower backup, format 2", b"?"), "newer version"),
        (with_checksum(b"Refusal Tower backup, format 1", b"[]"), "damaged"),
        (changed({"tab": newer(evening(3).files["tab"])}), "newer version"),
        (changed({"save/match": SLOT[:1] + newer(SLOT[1 : 1 + SLOT[0]])}), "newer version"),
        (changed({"../main.py": b""}), "newer version"),
        (changed(happy_hour=6), "newer version"),
        (changed(currency=5), "damaged"),
    ],
    ids=range(9),
)
def test_restore_names_the_cause_before_it_looks_for_a_board(data, why):
    Path("bar.backup").write_bytes(data)
    assert re.search(f"bar.backup .*{why}.*Nothing has changed", fails("restore", "bar.backup"))


@pytest.mark.parametrize(("files", "why"), UNSOUND.values(), ids=UNSOUND)
def test_restore_refuses_books_that_do_not_add_up_or_would_not_load(files, why):
    local.write(Path("bar.backup"), Backup(files, contents.blank().bar))
    assert re.search(f"bar.backup .*{why}.*Nothing has changed", fails("restore", "bar.backup"))


def test_a_damaged_match_that_is_settled_is_no_loss():
    files = with_started(after(2), 2) | {"save/match": b"\2??"}
    assert summary(Backup(files, contents.blank().bar))[0].endswith("none in progress")


def test_what_was_damaged_on_the_tower_travels_and_is_told():
    told = summary(unpack(changed({"tab": b"?", "save/match": b"\x02??"})))
    assert "a saved match that cannot be read" in told[0]
    assert told[-1].startswith("The tab was damaged")


def test_an_earlier_backup_and_another_unit_are_warned_of():
    assert warnings(evening(3), evening(3)) == []
    assert warnings(contents.blank(), evening(3, currency="kr")) == []
    behind, unit = warnings(evening(1), evening(3, currency="kr"))
    assert behind.endswith("more matches than the backup, by 299.")
    assert 'from "$" to "kr", with $' in unit


def test_every_file_that_the_firmware_names_travels_or_is_known_to_stay():
    source = "".join(path.read_text() for path in (ROOT / "firmware").rglob("*.py"))
    lines = re.findall(r"(?m)^[\w, ]*FILES? = (.*?)(?:  #.*)?$", source)
    named = {*re.findall(r'"(.*?)"', "".join(lines)), *re.findall(r'disk\.\w+\("(.*?)"', source)}
    own = {"/tower.json", "wiring", "tested", "live/health", "crash.txt", "reserve"}
    assert named - set(contents.NAMES) == own
