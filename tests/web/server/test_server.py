import json
import socket
import sys
from contextlib import suppress

import psutil
import pytest

from facilitator.event import read_event
from scripts.served import HOST_KEY, Served
from tests.support.waiting import until

pytestmark = pytest.mark.process

HANDSHAKE = (
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: party.test\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: c2FtcGxlIHNhbXBsZSAxMg==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n"
)


def test_phones_that_vanish_do_not_keep_their_sockets(served):
    def connections():
        return sum(bool(c.raddr) for c in psutil.Process(served.process.pid).net_connections())

    phones = [socket.create_connection(("127.0.0.1", served.port)) for _ in range(10)]
    for phone in phones:
        phone.sendall(HANDSHAKE.encode())
        reply = phone.recv(4096)
        assert reply.startswith(b"HTTP/1.1 101") and b"deflate" not in reply
    assert connections() >= 10
    until(lambda: connections() == 0)
    for phone in phones:
        phone.close()


IMPATIENT = """
from facilitator.web.server import listening
listening._IDLE_SECONDS = 0.3
from facilitator.cli import main
main()
"""
HEAD = f"Host: party.test\r\nAuthorization: Bearer {HOST_KEY}\r\n"
CHUNKED = HEAD + "Transfer-Encoding: chunked\r\n\r\n"
HALF_SENT = [
    HEAD,
    HEAD + "Content-Len",
    HEAD + "Content-Length: 50\r\n\r\n",
    HEAD + "Content-Length: 50\r\n\r\n{}",
    HEAD + "Content-Length: -5\r\n\r\n{}",
    CHUNKED + "2\r\n{}\r\n",
    CHUNKED + "20\r\n{}",
    CHUNKED + "2\r\n{}xx",
    CHUNKED + f"zPOST /api/rounds HTTP/1.1\r\n{HEAD}\r\n",
]


@pytest.mark.parametrize("hangs_up", [True, False])
def test_a_half_sent_request_prints_nothing_and_changes_nothing(tmp_path, hangs_up):
    with Served(tmp_path / "e", command=[sys.executable, "-c", IMPATIENT]) as served:
        said, before = served.output.read_text("utf-8"), read_event(served.event)
        polling = "/socket.io/?EIO=4&transport=polling"
        for rest in HALF_SENT:
            sid = json.loads(served.guest().call(f"GET {polling}").text[1:])["sid"]
            paths = ["/api/rounds", "/api/guests", "/missing"]
            for path in paths + [f"{polling}&sid={sid}"] * ("Length: 50" in rest):
                with socket.create_connection(("127.0.0.1", served.port), timeout=60) as phone:
                    phone.sendall(f"POST {path} HTTP/1.1\r\n{rest}".encode())
                    with suppress(ConnectionError):
                        if hangs_up:
                            phone.shutdown(socket.SHUT_WR)
                        phone.makefile("rb").read()  # until the server is done with it
        assert served.output.read_text("utf-8") == said
        assert read_event(served.event) == before


@pytest.mark.parametrize(
    ("name", "sockets"),
    [
        ("party.test:8000", " ws://party.test:8000 wss://party.test:8000"),
        ("192.168.1.20", " ws://192.168.1.20 wss://192.168.1.20"),
        ("[::1]:8000", ""),
        ("*", ""),
        ("*.test", ""),
        ("party.test:*", ""),
        ("party.test other.test", ""),
        ("party.test; script-src *", ""),
    ],
)
def test_the_policy_allows_the_pages_own_socket_and_no_other(served, name, sockets):
    reply = served.guest().call("GET /wall", headers={"Host": name})
    policy = reply.headers["Content-Security-Policy"].split("; ")
    assert policy[0] == "default-src 'none'" and f"connect-src 'self'{sockets}" in policy
