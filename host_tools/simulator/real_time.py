"""Keeps a session in step with the computer's clock."""

import asyncio
import time

from host_tools.simulator.session import Audience

FRAME_S = 1 / 60
UNWATCHED_FRAME_S = 0.1


async def keep_time(session: Audience) -> None:
    """Advance once a frame until cancelled."""
    last = due = time.monotonic()
    while True:
        now = time.monotonic()
        session.advance((now - last) * 1000)
        last = now
        due = max(due + (FRAME_S if session.viewers else UNWATCHED_FRAME_S), now)
        await asyncio.sleep(due - time.monotonic())
