"""Gets a MicroPython image: from the user's file, from the cache, or by download."""

import ssl
import time
from http.client import HTTPException
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.error import URLError
from urllib.request import urlopen

import click
import platformdirs
import truststore

from host_tools.board.flasher import progress
from host_tools.board.link.chips import CHIPS, Chip
from host_tools.board.link.files import digest
from host_tools.errors import Problem

SITE = "https://micropython.org/resources/firmware/"
SILENCE_S = 20.0
DOWNLOAD_S = 600.0
PARTITION_TABLE = 0x8000

_LARGEST = 4 << 20


class Unavailable(Problem):
    """The pinned release cannot be had. `cure` is what a user of `flash` can do about it."""

    def __init__(self, message: str, cure: str) -> None:
        super().__init__(message)
        self.cure = cure


def from_file(path: Path, chip: Chip, port: str) -> bytes:
    """Any whole image for this chip will do, pinned or not."""
    with path.open("rb") as file:
        image = file.read(_LARGEST + 1)
    advice = f"Nothing was changed. The right file is {SITE}{chip.image}"
    is_image = image[:1] == b"\xe9" and len(image) <= _LARGEST
    made_for = int.from_bytes(image[12:14], "little")
    if is_image and made_for != chip.image_id:
        other = next((f"an {c.title}" for c in CHIPS if c.image_id == made_for), "another chip")
        raise Problem(f"{path} is for {other}, but {port} has an {chip.title}. {advice}")
    if not is_image or not image.startswith(b"\xaa\x50", PARTITION_TABLE - chip.offset):
        raise Problem(f"{path} is not a whole firmware image for the board on {port}. {advice}")
    if digest(image) != chip.sha256:
        click.echo(f"{path} does not have the pinned release's hash. Using it as it is.")
    return image


def pinned(chip: Chip, port: str) -> bytes:
    """The pinned release, for the board on this port."""
    try:
        return fetch(chip)
    except Unavailable as fault:
        raise Problem(f"{fault.message} The board on {port} is unchanged. {fault.cure}") from fault


def fetch(chip: Chip) -> bytes:
    """The pinned release. Its hash is checked on every use."""
    cached = platformdirs.user_cache_path("refusal-tower", appauthor=False) / chip.image
    if cached.is_file() and digest(image := cached.read_bytes()) == chip.sha256:
        return image
    url = SITE + chip.image
    click.echo(f"Downloading {url}")
    try:
        image = _download(url)
    except (OSError, HTTPException) as error:
        reason = error.reason if isinstance(error, URLError) else error
        check = "the network"
        if isinstance(reason, ssl.SSLCertVerificationError):
            reason = "this computer does not trust the site's certificate"
            check = "the computer's clock, and whether a proxy or a sign-in page is in the way"
        raise Unavailable(
            f"Cannot download {url}: {reason}.",
            f"Check {check}, or fetch the file elsewhere and give it with --firmware.",
        ) from error
    if digest(image) != chip.sha256:
        raise Unavailable(
            f"The download of {url} has the SHA-256 {digest(image)}, not {chip.sha256}. A Wi-Fi "
            "sign-in page or a proxy may have replaced it.",
            "Try again, or give a file that you trust with --firmware.",
        )
    _keep(image, cached)
    return image


def _download(url: str) -> bytes:
    deadline = time.monotonic() + DOWNLOAD_S
    image = bytearray()
    progress.now("Downloading")
    # The system's own root certificates: python.org's Python for macOS comes with none.
    trust = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    with urlopen(url, timeout=SILENCE_S, context=trust) as response:
        size = response.length
        with progress.bar("Downloading", size) as reached:
            while len(image) <= _LARGEST and (block := response.read1(1 << 16)):
                if time.monotonic() > deadline:
                    raise TimeoutError("it is too slow")
                image += block
                reached(len(image))
    if size and len(image) < min(size, _LARGEST):
        raise ConnectionError("the connection broke")
    return bytes(image)


def _keep(image: bytes, cached: Path) -> None:
    try:
        cached.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=cached.parent) as folder:
            (Path(folder) / cached.name).write_bytes(image)
            (Path(folder) / cached.name).replace(cached)
    except OSError as error:
        click.echo(f"Cannot keep a copy in {cached.parent} ({error.strerror}). Going on without.")
