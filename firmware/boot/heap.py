"""Gets the heap ready for the evening."""

import gc

from firmware import const
from firmware.memory import ON_CHIP, anchor, collect_often

# A plain ESP32's heap grows to 163,968 bytes, and then to 177,920. One more step would leave
# nothing for ESP-IDF, which sends the LEDs' frames. A C3 can spare one from 175,872 to 200,448.
_PAST_THE_STEP = const(166_000)
_PAST_THE_C3_STEP = const(177_000)


def starting() -> None:
    collect_often(True)
    if ON_CHIP:
        for code in range(128):
            chr(code)  # the first use of each character makes a name that is kept for ever


def started(chip: str) -> None:
    """Fill the heap once, so that it takes its full size now.

    It grows only when a collection fails to make room, so just under a step it would collect over
    and over in play. It also gives back an area that is empty, so the last piece is kept.
    """
    if ON_CHIP:
        gc.collect()
        pieces: list[bytearray] = []
        try:
            while gc.mem_alloc() < (_PAST_THE_C3_STEP if chip == "esp32c3" else _PAST_THE_STEP):
                pieces += [bytearray(240) for _ in range(8)]
        except MemoryError:
            pass  # it is as large as it can be
        anchor[:] = pieces[-1:]
        pieces.clear()
