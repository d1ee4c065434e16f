"""The dice. A SHA-256 pool takes in the chip's generator and the microsecond of every press."""

import struct
from hashlib import sha256
from os import urandom

from firmware import const
from firmware.drivers.clock import ticks_us

_FAIR_BELOW = const(252)  # 42 bytes for each face; the four left over are thrown away


class Pool:
    """Nobody can see the pool or choose the microsecond, so no press can be timed for a face."""

    def __init__(self) -> None:
        self._state = b""
        self.stir()

    def stir(self) -> None:
        self._state = sha256(self._state + urandom(16) + struct.pack("<I", ticks_us())).digest()

    def roll(self, count: int) -> list[int]:
        faces: list[int] = []
        while len(faces) < count:
            self.stir()
            # Hashed once more, so that the faces tell nothing about the pool.
            drawn = sha256(self._state + b"roll").digest()[: count - len(faces)]
            faces += [n % 6 + 1 for n in drawn if n < _FAIR_BELOW]
        return faces
