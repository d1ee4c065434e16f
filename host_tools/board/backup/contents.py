"""What a backup holds, and its file.

The file is three lines of text: a heading with the format's number, JSON, and the CRC-32 of those
two. Every later format must keep the first and the last, so that it is told from a damaged file.
"""

import json
from binascii import crc32

from firmware.config.defaults import defaults
from firmware.storage import fields, formats, losses, records
from firmware.storage.old_formats import COPY_FILE
from firmware.storage.reader import Newer, contents
from firmware.storage.saved_match import MATCH_FILE, STEPS_FILE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from firmware.config.builds import Config
    from firmware.storage.settings_loader import Reader

LARGEST = 4_000_000  # bytes: far more than a tower stores
_HEADING, _FORMAT = b"Refusal Tower backup, format ", b"1"
_DAMAGED = "is damaged or cut short"
_NEWER = "is from a newer version of Refusal Tower, so update this one first"

_KINDS = {
    fields.SETTINGS_FILE: formats.SETTINGS,
    fields.TAB_FILE: formats.TAB,
    COPY_FILE: formats.TAB,
    fields.SEASON_FILE: formats.TAB,
    MATCH_FILE: formats.MATCH,
} | {records.file_name(slot): formats.RECORD for slot in range(records.RECORDS)}
_BOOK = tuple(fields.book_file(volume) for volume in range(fields.VOLUMES + 1))
_FIRST_RELEASES = ("match", "steps", "match.last")
ASIDE = tuple(name + ".aside" for name in ("settings", "tab", "tab.copy", "match", "steps"))
# The files that travel. Any other, such as the learned wiring, is the board's own.
NAMES = (
    tuple(_KINDS) + (STEPS_FILE, losses.FILE) + _BOOK + losses.OLD_LOGS + _FIRST_RELEASES + ASIDE
)


class Refused(ValueError):
    """Its message follows the name of the file."""


class Backup:
    """`files` are by their names in NAMES. `bar` is the owner's part of the settings.

    `miscounted` is whether the entries already failed to add up on the tower.
    """

    def __init__(self, files: dict[str, bytes], bar: "Config", miscounted: bool = False) -> None:
        self.files, self.bar, self.miscounted = files, bar, miscounted


def saved_match(read: "Reader") -> bytes:
    """Packed, or empty if there is none."""
    slot = read(MATCH_FILE)
    return slot[1 : 1 + slot[0]] if slot and slot[0] else read("match") or b""


def blank() -> Backup:
    return Backup({}, defaults()["bar"])


def _checksum(heading: bytes, body: bytes) -> bytes:
    return f"{crc32(body, crc32(heading)):08x}".encode()


def pack(backup: Backup) -> bytes:
    # In hex, as the browser's MicroPython has base64 only in slow Python.
    files = {name: data.hex() for name, data in backup.files.items()}
    parts = {"bar": backup.bar, "files": files, "miscounted": backup.miscounted}
    heading, body = _HEADING + _FORMAT, json.dumps(parts).encode()
    return b"\n".join([heading, body, _checksum(heading, body), b""])


def unpack(data: bytes) -> Backup:
    """Raises Refused."""
    if not data.startswith(_HEADING):
        raise Refused("is not a Refusal Tower backup")
    lines = [line.strip() for line in data.strip().split(b"\n")]  # mail may have added returns
    if len(lines) < 3 or lines[-1] != _checksum(lines[0], b"".join(lines[1:-1])):
        raise Refused(_DAMAGED)
    if lines[0] != _HEADING + _FORMAT:
        raise Refused(_NEWER)
    bar = blank().bar
    try:
        body = json.loads(lines[1])
        files = {name: bytes.fromhex(text) for name, text in body["files"].items()}
        backup = Backup(files, bar | body["bar"], body.get("miscounted") is True)
    except (ValueError, TypeError, KeyError, AttributeError, RuntimeError):
        raise Refused(_DAMAGED)
    if len(backup.bar) > len(bar) or any(_is_newer(backup, name) for name in files):
        raise Refused(_NEWER)
    if any(type(backup.bar[key]) is not type(usual) for key, usual in bar.items()):
        raise Refused(_DAMAGED)
    return backup


def _is_newer(backup: Backup, name: str) -> bool:
    """A file that was damaged on the tower travels as it is, and the next tower says so."""
    if name not in _KINDS:
        return name not in NAMES
    return isinstance(fault_of(name, backup.files.get), Newer)


def fault_of(name: str, read: "Reader") -> "ValueError | None":
    """Of a file's checksum or version."""
    try:
        contents(_KINDS[name], saved_match(read) if name == MATCH_FILE else read(name) or b"")
    except ValueError as error:
        return error
    return None
