"""The download, from a loopback server, and the checks on a file of the user's."""

import socket
import ssl
import sys
import threading
from datetime import UTC, datetime, timedelta
from http.server import HTTPServer
from ipaddress import ip_address
from pathlib import Path

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from host_tools.board.flasher import images
from host_tools.board.link import chips
from host_tools.errors import Problem
from tests.host_tools.board.fake.board import image


def fetch():
    return images.pinned(chips.CHIPS[0], "COM3")


def test_a_download_is_cached_and_a_damaged_copy_is_replaced(site):
    assert fetch() == fetch() == image()
    assert len(site.asked) == 1
    (cached,) = Path("cache").iterdir()
    cached.write_bytes(image()[:-1])
    assert fetch() == cached.read_bytes() == image()


def test_a_cache_that_cannot_be_written_is_no_obstacle(capsys):
    Path("cache").write_text("a file")
    assert fetch() == image()
    assert "Cannot keep a copy" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda data: data[::-1], "has the SHA-256"), (lambda data: data[:999], "connection broke")],
)
def test_a_bad_download_is_refused_and_not_kept(site, spoil, cause):
    site.spoil = spoil
    with pytest.raises(Problem, match=f"{cause}.*COM3 is unchanged.*--firmware"):
        fetch()
    assert not Path("cache").exists()


@pytest.mark.parametrize("listening", [False, True])
def test_no_network_and_a_silent_server(monkeypatch, listening):
    monkeypatch.setattr(images, "SILENCE_S", 0.1)
    with socket.socket() as server:
        server.bind(("127.0.0.1", 0))
        if listening:
            server.listen()
        monkeypatch.setattr(images, "SITE", f"http://127.0.0.1:{server.getsockname()[1]}/")
        with pytest.raises(Problem, match=r"Cannot download.*Check the network"):
            fetch()


@pytest.fixture
def certificate(site, monkeypatch):
    """The file that vouches for the site, now served over TLS to a Python with no roots."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=site"), timedelta(1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))])
    draft = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = draft.add_extension(address, critical=False).sign(key, hashes.SHA256())
    secret = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    Path("site.pem").write_bytes(signed.public_bytes(Encoding.PEM) + secret)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain("site.pem")
    for variable in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(variable, "nowhere")
    with HTTPServer(("127.0.0.1", 0), site.handler) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        monkeypatch.setattr(images, "SITE", f"https://127.0.0.1:{server.server_port}/")
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield "site.pem"
        server.shutdown()


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for Linux's store of roots")
def test_a_python_with_no_root_certificates_uses_the_systems(certificate, monkeypatch):
    monkeypatch.setattr("truststore._openssl._CA_FILE_CANDIDATES", [certificate])
    assert fetch() == image()


def test_a_certificate_that_the_system_does_not_trust_is_named(certificate):
    with pytest.raises(Problem, match=r"certificate.*COM3 is unchanged.*clock.*--firmware"):
        fetch()


def test_a_download_that_never_ends(monkeypatch):
    monkeypatch.setattr(images, "DOWNLOAD_S", -1)
    with pytest.raises(Problem, match="too slow"):
        fetch()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (image("ESP32-S3"), "is for an ESP32-S3, but COM3 has an ESP32"),
        (image("ESP32-C3"), "is for an ESP32-C3"),
        (image("ESP32-C6"), "is for another chip"),
        (image()[:5000], "not a whole firmware image"),
        (b"<html>", "not a whole firmware image"),
        (b"", "not a whole firmware image"),
    ],
    ids=["s3", "c3", "c6", "cut short", "a web page", "empty"],
)
def test_a_wrong_file_is_refused(data, cause):
    Path("mine.bin").write_bytes(data)
    with pytest.raises(Problem, match=cause):
        images.from_file(Path("mine.bin"), chips.CHIPS[0], "COM3")
