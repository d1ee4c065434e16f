"""The server's guards, and the `play` command as a user runs it."""

import asyncio
import os
import re
import signal
import socket
import subprocess
import sys
from contextlib import asynccontextmanager
from itertools import cycle

import aiohttp
import pytest
from click.testing import CliRunner

from firmware.config.defaults import BUILDS, defaults
from host_tools.cli import cli
from host_tools.mock.board import Board
from host_tools.simulator.real_time import keep_time
from host_tools.simulator.server import serving
from host_tools.simulator.session import Session


@pytest.fixture
def session(tmp_path):
    session = Session(Board(defaults(), str(tmp_path)))
    session.switch(on=True)
    yield session
    session.switch(on=False)


@asynccontextmanager
async def client_of(session):
    async with serving(session, 0) as address, aiohttp.ClientSession(address) as client:
        running = asyncio.create_task(keep_time(session))
        yield client, address.rstrip("/")
        running.cancel()


def get(session, path, **headers):
    async def request():
        async with client_of(session) as (client, _), client.get(path, headers=headers) as response:
            return response

    return asyncio.run(request())


async def next_with(link, key):
    while key not in (news := await link.receive_json(timeout=30)):
        pass
    return news


def test_the_page_cannot_be_framed_or_load_from_elsewhere(session):
    response = get(session, "/")
    assert (response.status, response.content_type) == (200, "text/html")
    assert response.headers["X-Frame-Options"] == "DENY"
    assert "frame-ancestors 'none'" in response.headers["Content-Security-Policy"]
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:9000", 200),
        ("127.0.0.1", 200),
        ("other.example", 403),
        ("localhost.other.example:8517", 403),
        ("127.0.0.1:8517@other.example", 403),
    ],
)
def test_only_its_own_names_are_served(session, host, status):
    assert get(session, "/", Host=host).status == status


@pytest.mark.parametrize("path", ["/server.py", "/..%2Fserver.py", "/static/main.js"])
def test_only_the_pages_files_are_served(session, path):
    assert get(session, path).status == 404


@pytest.mark.parametrize("origin", [None, "null", "http://other.example", "http://127.0.0.1"])
def test_another_site_cannot_open_the_link(session, origin):
    async def connect():
        async with client_of(session) as (client, _):
            await client.ws_connect("/link", origin=origin)

    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        asyncio.run(connect())


def test_malformed_messages_change_nothing(session, monkeypatch):
    obeyed = []
    monkeypatch.setattr(session, "hold", lambda _, names: obeyed.append(names))
    monkeypatch.setattr(session, "switch", obeyed.append)
    nonsense = ["", "{", "[" * 500, "null", "[]", '{"power": 0}', '{"held": "roll"}']
    nonsense += ['{"held": ["roll", "fire"]}', '{"held": [["roll"]]}', '{"held": {"roll": 1}}']

    async def talk():
        async with client_of(session) as (client, origin):
            link = await client.ws_connect("/link", origin=origin)
            for text in nonsense:
                await link.send_str(text)
            await link.send_bytes(b"\xff")
            await link.send_json({"held": ["peek"]})
            await link.close()

    asyncio.run(talk())
    assert obeyed == [{"peek"}, set()]


def test_an_oversized_message_closes_only_that_link(session, monkeypatch):
    monkeypatch.setattr("host_tools.simulator.link.LONGEST_MESSAGE", 512)

    async def talk():
        async with client_of(session) as (client, origin):
            noisy = await client.ws_connect("/link", origin=origin)
            await noisy.send_str("x" * 1000)
            async for _ in noisy:
                pass
            other = await client.ws_connect("/link", origin=origin)
            return noisy.close_code, (await next_with(other, "power"))["power"]

    assert asyncio.run(talk()) == (aiohttp.WSCloseCode.MESSAGE_TOO_BIG, True)


def test_a_busy_port_gets_a_clear_message():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = CliRunner().invoke(cli, ["play", "--port", str(port), "--no-browser"])
    assert result.exit_code == 1
    assert f"Port {port} is already in use" in result.output
    assert "--port" in result.output


@pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")
@pytest.mark.parametrize(
    ("build", "stop"),
    list(zip(BUILDS, cycle([signal.SIGINT, signal.SIGTERM]))),
)
def test_play_serves_on_loopback_and_stops_cleanly_with_a_page_open(build, stop, tmp_path):
    async def watch_then_stop(play, address):
        async with aiohttp.ClientSession(address) as client:
            link = await client.ws_connect("/link", origin=address)
            news = await next_with(link, "device")
            play.send_signal(stop)
            async for _ in link:
                pass
            return news

    program = [sys.executable, "-c", "from host_tools.cli import main; main()"]
    with subprocess.Popen(
        [*program, "play", "--throwaway", "--build", build, "--port", "0", "--no-browser"],
        env=os.environ | {"TMPDIR": str(tmp_path)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as play:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", play.stdout.readline())[0]
            news = asyncio.run(watch_then_stop(play, address))
            output, errors = play.communicate(timeout=30)
        finally:
            play.kill()
    assert news["device"]["build"] == build
    assert (play.returncode, output.strip(), errors) == (0, "The simulator has stopped.", "")
    assert list(tmp_path.iterdir()) == []
