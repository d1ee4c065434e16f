"""The WebSocket between one page and the session."""

import asyncio
from contextlib import suppress

from aiohttp import WSMsgType, web

from host_tools.simulator.session import Audience, Viewer

LONGEST_MESSAGE = 8 << 20  # the page sends up to 1.3 MB of a file, which JSON may make six times
HEARTBEAT_S = 10


class Links:
    """Every page's connection."""

    def __init__(self, session: Audience) -> None:
        self._session = session
        self._sockets: set[web.WebSocketResponse] = set()

    async def connect(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            max_msg_size=LONGEST_MESSAGE, heartbeat=HEARTBEAT_S, compress=False, timeout=1
        )
        await socket.prepare(request)
        self._sockets.add(socket)
        has_news = asyncio.Event()
        viewer = self._session.admit(has_news.set)
        sending = asyncio.create_task(_send_news(socket, viewer, has_news))
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._session.obey(viewer, message.data)
        finally:
            sending.cancel()
            self._session.dismiss(viewer)
            self._sockets.remove(socket)
        return socket

    async def close_all(self, _app: web.Application) -> None:
        await asyncio.gather(*(socket.close(drain=False) for socket in self._sockets))


async def _send_news(
    socket: web.WebSocketResponse, viewer: Viewer, has_news: asyncio.Event
) -> None:
    with suppress(ConnectionError):
        while True:
            await has_news.wait()
            has_news.clear()
            await socket.send_json(viewer.news())
