"""Whole trees of files on a board."""

from collections.abc import Callable, Iterable
from hashlib import sha256

from host_tools.board.link.connection import Connection

HELPERS = """
import binascii, hashlib, os
def kind(path):
 try:
  return os.stat(path or '/')[0] & 0xC000
 except OSError:
  return 0
def inside(path):
 return [path + '/' + name for name in os.listdir(path or '/')] if kind(path) == 0x4000 else []
def show_hashes(path):
 for child in inside(path):
  show_hashes(child)
 if kind(path) == 0x8000:
  digest = hashlib.sha256()
  with open(path, 'rb') as file:
   for block in iter_blocks(file):
    digest.update(block)
  print(binascii.hexlify(digest.digest()).decode(), path)
def iter_blocks(file):
 while True:
  block = file.read(1024)
  if not block:
   return
  yield block
def remove(path):
 for child in inside(path):
  remove(child)
 if kind(path):
  (os.rmdir if kind(path) == 0x4000 else os.remove)(path)
def make_room(path):
 folder = path[:path.rfind('/')]
 if folder and not kind(folder):
  make_room(folder)
  os.mkdir(folder)
"""


def digest(data: bytes) -> str:
    return sha256(data).hexdigest()


class Files:
    """A root is the absolute path of a file or a folder, which need not exist. "" is all."""

    def __init__(self, board: Connection) -> None:
        self.board = board
        board.run(HELPERS)

    def hashes(self, roots: Iterable[str]) -> dict[str, str]:
        """The SHA-256 of each file under the roots, by path."""
        lines = self._each("show_hashes", roots).split("\n")
        return {line[65:]: line[:64] for line in lines if line}

    def exists(self, path: str) -> bool:
        return bool(self.board.evaluate(f"kind({path!r})"))

    def inside(self, folder: str) -> list[str]:
        return sorted(self.board.evaluate(f"inside({folder!r})"))

    def make_folders(self, paths: Iterable[str]) -> None:
        """Those that these files need."""
        self._each("make_room", paths)

    def write(self, path: str, data: bytes, wrote: Callable[[int], object] | None = None) -> None:
        """Write a file, and make its folders."""
        self.make_folders([path])
        self.board.write(path, data, wrote)

    def move(self, source: str, target: str) -> None:
        """Replace the target in one step, which littlefs makes or does not make."""
        self.board.run(f"os.rename({source!r}, {target!r})")

    def remove(self, roots: Iterable[str]) -> None:
        self._each("remove", roots)

    def _each(self, helper: str, paths: Iterable[str]) -> str:
        return "".join(self.board.run(f"{helper}({path!r})") for path in paths)
