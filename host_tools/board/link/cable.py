"""Keeps track of a board's port from one reset to the next.

A chip's own USB port can go at a reset, and may come back under any name: an ESP32-S3's is one
device under MicroPython and another in the loader. esptool only reopens the name it was given.
"""

import os
import time
from pathlib import Path

import click

from host_tools.board.link.ports import ESPRESSIF, Port, listing_once, usb_ports
from host_tools.errors import Problem

RETURN_S = 10.0  # for the computer to list a port again


class Cable:
    """`port` is the board's name when it was last seen. Make this before anything resets it."""

    def __init__(self, port: str) -> None:
        self.port = port
        listed = listing_once(lambda listed: bool(_among(listed, port)) or _is_not_on_usb(port))
        self._first = _among(listed, port)
        self._others = [found for found in listed if found != self._first]

    @property
    def is_the_chips_own(self) -> bool:
        """Whether it leads straight to the chip, with no serial chip between."""
        return self._first is not None and self._first.maker == ESPRESSIF

    def find(self, seconds: float) -> bool:
        """Bring `port` up to date. False if no port is surely the board's within the time."""
        deadline = time.monotonic() + seconds
        while self._first:  # a port that is not on USB keeps its name
            new = (found for found in usb_ports() if found not in self._others)
            names = [found.name for found in new if _could_be(found, self._first)]
            if any(_same(name, self.port) for name in names):
                break
            if len(names) == 1:
                self.port = names[0]
                click.echo(f"The board's port is now {self.port}.")
                break
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.1)
        return True

    def wait(self) -> str:
        """The port's name now. The old one is never a fallback: another device may have it."""
        if not self.find(RETURN_S):
            raise self.gone()
        return self.port

    def gone(self) -> Problem:
        return Problem(
            f"{self.port} went away or was taken by another program, and the board was not found "
            "under another name. Plug it in again and repeat the command, without --port if you "
            "can."
        )


def is_behind_a_serial_chip(port: str) -> bool:
    return any(_same(found.name, port) and found.maker != ESPRESSIF for found in usb_ports())


def _among(listed: list[Port], name: str) -> Port | None:
    return next((found for found in listed if _same(found.name, name)), None)


def _is_not_on_usb(name: str) -> bool:
    """It must exist on both sides of the listing, or it could be a USB port that comes and goes."""
    return Path(name).exists() and not _among(usb_ports(), name) and Path(name).exists()


def _could_be(found: Port, first: Port) -> bool:
    if found.socket and first.socket:
        return found.socket == first.socket
    return found.maker == first.maker


def _same(one: str, other: str) -> bool:
    return _plain(one) == _plain(other)


def _plain(name: str) -> str:
    """One spelling for com3 and COM3, a link and its device, and a Mac's tty.* and cu.*."""
    if os.name == "nt":
        return name.removeprefix("\\\\.\\").upper()
    return os.path.realpath(name).replace("/dev/tty.", "/dev/cu.")
