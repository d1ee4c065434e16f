"""The bytes that the page writes to a board, and the catalogue that tells it which to take.

The filesystems of all the builds, boards and sizes differ in a few blocks. So each image is stored
as pieces that are named by their hash, and the game's code is on the site once.
"""

import hashlib
from itertools import groupby
from pathlib import Path
from typing import Any

from firmware import VERSION
from host_tools.board import bundle
from host_tools.board.flasher import images
from host_tools.board.link import chips, modules
from host_tools.board.link.files import digest
from host_tools.errors import Problem
from host_tools.generate.site.install import choices, filesystem
from host_tools.generate.site.install.filesystem import BLOCK

FOLDER = "images"
SIZES_MB = (4, 8, 16)

Catalogue = dict[str, Any]  # as static/main.js reads it


def micropython() -> dict[chips.Chip, bytes]:
    """The pinned image of every chip."""
    found = {}
    for chip in chips.CHIPS:
        try:
            found[chip] = images.fetch(chip)
        except Problem as problem:
            raise Problem(
                f"The install page needs MicroPython for the {chip.title}. {problem.message} "
                "Check the network, or build a site that cannot install with --no-images (with "
                "make: ARGS=--no-images)."
            ) from problem
    return found


def write(folder: Path, firmware: dict[chips.Chip, bytes]) -> Catalogue:
    """Write the pieces under `folder`. The catalogue has an entry for each "build board"."""
    code = bundle.compiled() if firmware else {}
    catalogue: Catalogue = {}
    filesystems: dict[tuple[str, int], tuple[int, bytes]] = {}
    for chip, image in firmware.items():
        padded = image + b"\xff" * (-len(image) % 4)  # as esptool-js sends it
        stored = _store(folder, chip.offset, [padded])
        start = filesystem.start(image, chip)
        for board in (board for board in choices.BOARDS if board.chip == chip.key):
            for build in choices.ORDER:
                name, config = f"{build} {board.key}", choices.settings(build, board)
                wanted = bundle.build(code, config)
                catalogue[name] = _facts(chip, config, wanted) | {"micropython": stored}
                each = filesystem.images(wanted.files, [(size << 20) - start for size in SIZES_MB])
                for size, made in zip(SIZES_MB, each, strict=True):
                    filesystems[name, size] = start, made
    shared = _shared_blocks([made for _, made in filesystems.values()])
    for (name, size), (start, made) in filesystems.items():
        stored = _store(folder, start, _cut(made, shared))
        catalogue[name]["files"][f"{size}MB"] = stored | {"unused": _unused_heads(made)}
    return catalogue


def _facts(chip: chips.Chip, config: dict[str, Any], wanted: bundle.Bundle) -> dict[str, Any]:
    packages = modules.PACKAGES.items() if chip.key == "esp32" else ()
    return {
        "chip": chip.title,
        "release": f"Refusal Tower {VERSION} {wanted.stamp}",
        "unsuitable": {n: kind.title for n, kind in packages if modules.clashes(config, kind)},
        "usesUart": bool(modules.on_the_uart(config)),
        "files": {},
    }


def _unused_heads(made: bytes) -> list[str]:
    """The hashes by which static/books.js knows a filesystem in which nothing has been saved."""
    return [_md5(head) for head in (b"\xff" * 2 * BLOCK, made[: 2 * BLOCK])]


def _shared_blocks(made: list[bytes]) -> set[int]:
    """The offsets of the blocks that are the same in every image."""
    offsets = range(0, min(map(len, made), default=0), BLOCK)
    return {at for at in offsets if len({image[at : at + BLOCK] for image in made}) == 1}


def _cut(image: bytes, shared: set[int]) -> list[bytes]:
    runs = groupby(range(0, len(image), BLOCK), shared.__contains__)
    return [b"".join(image[at : at + BLOCK] for at in run) for _, run in runs]


def _store(folder: Path, address: int, pieces: list[bytes]) -> dict[str, Any]:
    (folder / FOLDER).mkdir(exist_ok=True)
    names = [f"{FOLDER}/{digest(piece)[:16]}.bin" for piece in pieces]
    for name, piece in zip(names, pieces, strict=True):
        (folder / name).write_bytes(piece)
    whole = b"".join(pieces)
    return {"address": address, "pieces": names, "sha256": digest(whole), "md5": _md5(whole)}


def _md5(data: bytes) -> str:
    """The chip's loader has no other hash."""
    return hashlib.md5(data, usedforsecurity=False).hexdigest()
