"""Finds the board's serial port, and says why one will not open."""

import errno
import re
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from serial.tools import list_ports

from host_tools.errors import Problem

APPEAR_S = 4.0  # a blank chip restarts over and over, and its own USB port goes each time
ESPRESSIF = 0x303A  # the USB maker of a chip's own port

_DRIVER_ADVICE = {
    "linux": "On Linux, brltty can take the port: if you use no braille display, remove it "
    "with 'sudo apt remove brltty' and plug the board in again.",
}
_INSTALL_A_DRIVER = "The board's USB chip (CP210x or CH340) may need its maker's driver."


class Port(NamedTuple):
    name: str
    description: str
    maker: int  # its USB vendor number
    socket: str  # where it is plugged in, or "" if the computer does not say


class WillNotOpen(Problem):
    """The port is missing, forbidden or taken."""


def usb_ports() -> list[Port]:
    """The serial ports that could be a board. Built-in and Bluetooth ports are left out."""
    return sorted(  # after the colon, a location names a part of the device
        Port(port.device, port.description, port.vid, (port.location or "").partition(":")[0])
        for port in list_ports.comports()
        if port.vid is not None
    )


def listing_once(is_there: Callable[[list[Port]], bool]) -> list[Port]:
    """The USB ports, as soon as the wanted one is there, or else when it has had time to come."""
    deadline = time.monotonic() + APPEAR_S
    while not is_there(listed := usb_ports()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return listed


def choose(named: str | None, *, may_be_blank: bool = False) -> str:
    """The port that the user named, or else the only one there is.

    While a blank chip's port is away, another device's must not be taken for the only one.
    """
    if named:
        if "://" in named:  # pyserial would open a network connection
            raise Problem(f"{named} is not a serial port. {_on_offer()}")
        # mpremote reads a Windows name as a pattern, and pyserial adds this prefix by itself.
        return re.sub(r"(?i)^\\\\\.\\(?=COM\d+$)", "", named)
    ports = listing_once(_has_a_chips_own if may_be_blank else bool)
    if not ports:
        raise Problem(
            "No board found: there is no USB serial port. Many cables only charge, so try "
            "another cable. " + _DRIVER_ADVICE.get(sys.platform, _INSTALL_A_DRIVER)
        )
    if len(ports) > 1:
        listing = "".join(f"\n  {port.name}  {port.description}" for port in ports)
        raise Problem(
            "There are several USB serial ports. Unplug the others, or name the board's with "
            f"--port (with make: PORT=).{listing}"
        )
    return ports[0].name


def _has_a_chips_own(listed: list[Port]) -> bool:
    return any(port.maker == ESPRESSIF for port in listed)


def will_not_open(name: str, error: Exception) -> WillNotOpen:
    """pyserial's complaint in plain words. On Windows it has no errno, only text."""
    number, text = getattr(error, "errno", None), str(error)
    if number == errno.ENOENT or "FileNotFoundError" in text:
        return WillNotOpen(f"There is no port {name}. {_on_offer()}")
    if number in (errno.EACCES, errno.EPERM):
        return WillNotOpen(
            f"You have no permission to use {name}. Join its group with "
            f"'sudo usermod -aG {_group(name)} $USER', then log out and in again."
        )
    if number in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in text:
        return WillNotOpen(
            f"{name} is in use by another program. Close Thonny, any serial monitor and any "
            "'make repl', then try again."
        )
    return WillNotOpen(f"{name} does not open as a serial port: {text}. {_on_offer()}")


def _on_offer() -> str:
    if ports := usb_ports():
        return f"The USB serial ports are: {', '.join(port.name for port in ports)}."
    return "There is no USB serial port: plug the board in with a cable that carries data."


def _group(name: str) -> str:
    try:
        group = Path(name).group()
    except (OSError, KeyError, NotImplementedError):
        return "dialout"
    return "dialout" if group == "root" else group
