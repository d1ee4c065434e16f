"""The folder on the flash that holds what the user stored.

Finding a file by its name costs littlefs hundreds of reads, and a rename thousands at worst, so
the files that change in play are patched, and stay open. The others are written whole.
Nothing here raises: play goes on, and `unsaved` names the files that are behind.
"""

import os

from firmware import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import IO

_NO_SUCH_FILE = const(2)


class Disk:
    def __init__(self, folder: str) -> None:
        self.folder = folder + "/"
        self.open_files: dict[str, IO[bytes]] = {}
        self.states: dict[str, object] = {}  # what some files hold, for `update`
        self.unsaved: set[str] = set()

    def read(self, name: str) -> "bytes | None":
        """None if there is no such file. One that cannot be read comes back empty, so damaged."""
        try:
            with open(self.folder + name, "rb") as file:
                size = file.seek(0, 2)  # or `read` would ask for ever larger pieces
                file.seek(0)
                data: bytes = file.read(size)
                return data
        except OSError as error:
            return None if error.args[0] == _NO_SUCH_FILE else b""

    def write(self, name: str, pieces: "Iterable[bytes]") -> bool:
        """After a power cut at any instant, the file holds all of these or all that it held."""
        try:
            with self.create("new", "w+b") as file:
                for piece in pieces:
                    file.write(piece)
        except OSError:
            return self._note(name, False)
        return self._note(name, self.rename("new", name))

    def update(self, name: str, state: object, pieces: "Iterable[bytes]") -> bool:
        """Write the file, unless it holds this state already."""
        if self.states.get(name) != state and not self.write(name, pieces):
            return False
        self.states[name] = state
        return self._note(name, True)

    def _note(self, name: str, written: bool) -> bool:
        """The records count as one file, whatever their numbers. So do the volumes."""
        (self.unsaved.discard if written else self.unsaved.add)(name.rstrip("0123456789"))
        return written

    def read_part(self, name: str, at: int, size: int) -> bytes:
        """Up to `size` bytes. A file that is missing or cannot be read is empty."""
        try:
            file = self.open_files.get(name) or open(self.folder + name, "r+b")  # noqa: SIM115
            self.open_files[name] = file
            file.seek(at)
            return bytes(file.read(size))
        except OSError:
            return b""

    def patch(self, name: str, at: int, *pieces: bytes) -> bool:
        """Write into a file. littlefs commits all of it, or none."""
        try:
            file = self.open_files[name] = self.open_files.get(name) or self.create(name)
            file.seek(at)
            for piece in pieces:
                file.write(piece)
            file.flush()
        except OSError:
            self.close(name)  # littlefs has no more use for it, and keeps a pointer until then
            return self._note(name, False)
        return self._note(name, True)

    def size(self, name: str) -> int:
        """-1 if there is no such file."""
        try:
            return int(os.stat(self.folder + name)[6])
        except OSError:
            return -1

    def remove(self, name: str) -> None:
        try:
            self.close(name)
            os.remove(self.folder + name)
        except OSError:
            pass  # it is gone already
        self._note(name, True)

    def rename(self, old: str, new: str) -> bool:
        try:
            self.close(old, new)
            # `rename` replaces on the board, but not in a simulator on Windows.
            getattr(os, "replace", os.rename)(self.folder + old, self.folder + new)
        except OSError:
            return False
        return True

    def set_aside(self, name: str) -> None:
        """Keep a file that cannot be used where it will not be loaded. Only the latest is kept."""
        self.rename(name, name.rpartition("/")[2] + ".aside")

    def close(self, *names: str) -> None:
        for name in names:
            try:
                self.open_files.pop(name).close()
            except (KeyError, OSError):
                pass  # it was not open, or its last write failed; either way it is closed now

    def create(self, name: str, mode: str = "r+b") -> "IO[bytes]":
        """Open a file to write in, making it and its folders if need be. This one does raise."""
        try:
            return open(self.folder + name, mode)
        except OSError as error:
            if error.args[0] != _NO_SUCH_FILE:
                raise
        for path in (self.folder, self.folder + name[: name.find("/") + 1]):
            try:
                os.mkdir(path[:-1])
            except OSError:
                pass  # it is there already, or `open` will say what is wrong
        file: IO[bytes] = open(self.folder + name, "w+b")  # noqa: SIM115 (the caller closes it)
        return file
