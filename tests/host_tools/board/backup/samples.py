"""Backups of what each version stored."""

from binascii import crc32

from firmware.game.entries import PAYMENT, Entry, posting
from firmware.storage import formats
from host_tools.board.backup.contents import Backup, blank, pack
from tests.firmware.storage.test_saves import SAVES
from tests.host_tools.game.books import after, booked, with_line, with_totals

FOLDERS = {1: ("v1/settings", "v1/filed", "v1/record"), 2: ("v2/evening",), 3: ("v3/evening",)}
MARKED = ("utf-8", "utf-16-le", "utf-16-be")


def stored_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def evening(version, **bar):
    files = {}
    for folder in FOLDERS[version]:
        files |= stored_in(SAVES / folder)
    return Backup(files, blank().bar | bar)


def saved_again(backup, encoding):
    """As Notepad would: with a byte-order mark and returns."""
    return ("\ufeff" + pack(backup).decode().replace("\n", "\r\n")).encode(encoding)


def on_a_board(files):
    return {f"/data/{name}": data for name, data in files.items()}


def sealed(kind, body):
    return b"".join(formats.checksummed(kind, [body]))


def nested(depth):
    return b'{"more": %s}' % (b'{"a":' * depth + b"0" + b"}" * depth)


def headed(head):
    """With no totals, the tower starts from a volume's first line."""
    return {"book/1": b"%08x\t%s\n" % (crc32(head), head)}


_SOUND = after(3)
_GIFT = booked([Entry(PAYMENT, "A gift", [posting("BO", 7)])], files=_SOUND)
MISCOUNTED = with_totals(_SOUND, accounts={"ANN": (5, 0, 0, 0, 0, 0), "BO": (-5, 0, 0, 0, 0, 0)})
TORN = with_line(_SOUND, "book/1", 3, bytes.swapcase)
_SUM, _LOAD = "do not add up", "could not load"
# Every checksum is valid.
UNSOUND = {
    "not zero": (_GIFT, _SUM),
    "not zero, in an old tab": ({"tab": sealed(b"T\1", b'{"balances": [7]}')}, _SUM),
    "not zero, and torn": (with_line(_GIFT, "book/1", 3, bytes.swapcase), _SUM),
    "miscounted": (MISCOUNTED, _SUM),
    "17 KB": (with_totals(_SOUND, more="x" * 17_000), _LOAD),
    "5,000 deep": (_SOUND | {"tab": sealed(formats.TAB, nested(5000))}, _LOAD),
    "40 deep": (_SOUND | {"tab": sealed(formats.TAB, nested(40))}, _LOAD),
    "deep settings": (_SOUND | {"settings": sealed(formats.SETTINGS, nested(40))}, _LOAD),
    "a deep old copy": ({"tab.copy": sealed(b"T\1", nested(40))}, _LOAD),
    "no attributes": ({"tab": sealed(formats.TAB, b'{"__dict__": {}}')}, _LOAD),
    "a deep volume": (headed(b"[1, 0, 0, 0, [], [%s]]" % nested(40)), _LOAD),
    "words for numbers": (headed(b'[1, 0, 0, 0, "six", []]'), _LOAD),
}
