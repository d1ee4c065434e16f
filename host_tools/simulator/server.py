"""Serves the page and its WebSocket on loopback."""

import errno
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from aiohttp import web

from host_tools.errors import Problem
from host_tools.simulator import guards
from host_tools.simulator.link import Links
from host_tools.simulator.session import Audience

LOOPBACK = "127.0.0.1"

# Spelled out because the system's own table can be wrong, and browsers refuse a mistyped module.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {
    path.name: path
    for path in Path(__file__).with_name("static").iterdir()
    if path.suffix in _TYPES
}


@asynccontextmanager
async def serving(session: Audience, port: int) -> AsyncIterator[str]:
    """Listen on `port` (0 for any free one) and yield the page's address."""
    runner = web.AppRunner(_app(session), access_log=None, logger=_logger(), shutdown_timeout=1)
    await runner.setup()
    try:
        await _listen(runner, port)
        yield f"http://{LOOPBACK}:{runner.addresses[0][1]}/"
    finally:
        await runner.cleanup()


def _app(session: Audience) -> web.Application:
    links = Links(session)
    app = web.Application(middlewares=[guards.own_page_only])
    app.on_response_prepare.append(guards.add_headers)
    app.on_shutdown.append(links.close_all)
    app.add_routes(
        [web.get("/", _file), web.get("/link", links.connect), web.get("/{name}", _file)]
    )
    return app


async def _file(request: web.Request) -> web.Response:
    path = _FILES.get(request.match_info.get("name", "index.html"))
    if path is None:
        raise web.HTTPNotFound
    return web.Response(body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8")


async def _listen(runner: web.AppRunner, port: int) -> None:
    try:
        await web.TCPSite(runner, LOOPBACK, port).start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            trouble = f"Port {port} is already in use, perhaps by another simulator."
        else:
            trouble = f"Cannot listen on port {port}: {error.strerror}."
        raise Problem(f"{trouble} Choose another with --port, or --port 0 for any.") from error


def _logger() -> logging.Logger:
    """Where aiohttp reports bad requests, such as https:// typed by mistake: one line each."""
    logger = logging.Logger("simulator", logging.WARNING)
    logger.addFilter(_without_traceback)
    return logger


def _without_traceback(record: logging.LogRecord) -> bool:
    if record.exc_info:
        record.msg = f"{record.msg} ({type(record.exc_info[1]).__name__})"
        record.exc_info = None
    return True
