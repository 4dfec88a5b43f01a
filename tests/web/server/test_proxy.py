"""`--behind-proxy`, through a real nginx with the configuration in the docs."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import closing, suppress
from http.client import HTTPSConnection

import pytest
from werkzeug.test import Client
from werkzeug.wrappers import Request, Response

from facilitator.laptop.addresses import Interface
from facilitator.laptop.network import Network
from facilitator.web.server import proxy
from scripts.served import HOST_KEY, Reply, free_port
from tests.support.event_files import PROJECT
from tests.support.forked import Forked
from tests.support.waiting import until

pytestmark = pytest.mark.process

DOCS = PROJECT / "docs/network.md"
CERTIFICATE = (
    "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key -out cert "
    "-subj /CN=party.test -addext subjectAltName=IP:127.0.0.1"
)
UPGRADE = {
    "Upgrade": "websocket",
    "Connection": "Upgrade",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "c2FtcGxlIHNhbXBsZSAxMg==",
}
SOCKET = "GET /socket.io/?EIO=4&transport=websocket"
FORGED = {
    "X-Forwarded-For": "203.0.113.9",
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "elsewhere.test",
}


class Nginx:
    def __init__(self, served, folder):
        self.served, self.port = served, free_port()
        self.name = f"party.test:{self.port}"
        location = re.findall(r"```nginx\n(.*?)```", DOCS.read_text("utf-8"), re.DOTALL)[0]
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        (folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {} http { access_log off; "
            + "".join(f"{kind}_temp_path {kind}; " for kind in kinds)
            + f"server {{ listen 127.0.0.1:{self.port} ssl; "
            + "ssl_certificate cert; ssl_certificate_key key; "
            + location.replace(":8000", f":{served.port}")
            + "} }"
        )
        subprocess.run(CERTIFICATE.split(), cwd=folder, check=True, capture_output=True)
        self.trust = ssl.create_default_context(cafile=folder / "cert")

    def connect(self, source):
        return HTTPSConnection(
            "127.0.0.1", self.port, timeout=20, source_address=(source, 0), context=self.trust
        )

    def call(self, request, body=None, headers=None, source="127.0.0.7"):
        sent = {"Host": self.name, "Origin": f"https://{self.name}"} | (headers or {})
        with closing(self.connect(source)) as connection:
            connection.request(*request.split(), body, sent)
            response = connection.getresponse()
            return Reply(response.status, response.read(), response.headers)


def listens(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True
    return False


@pytest.fixture(scope="module")
def nginx(tmp_path_factory):
    program = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not (program and shutil.which("openssl")):
        pytest.skip("needs nginx and openssl")
    folder = tmp_path_factory.mktemp("proxy")
    with Forked(folder / "party.angrygrams", "--behind-proxy") as served:
        front = Nginx(served, folder)
        with subprocess.Popen([program, "-p", folder, "-c", "nginx.conf", "-e", "log"]) as process:
            try:
                until(lambda: process.poll() is not None or listens(front.port))
                yield front
            finally:
                process.terminate()
    assert "Traceback" not in served.output.read_text("utf-8")


def test_a_guest_joins_over_https_and_only_from_our_pages(nginx):
    joined = nginx.call("POST /api/players", '{"name": "Ann"}', FORGED)
    assert joined.status == 201 and "; Secure" in joined.headers["Set-Cookie"]
    assert f"wss://{nginx.name};" in joined.headers["Content-Security-Policy"]
    foreign = FORGED | {"Origin": "https://elsewhere.test"}
    assert nginx.call("POST /api/players", '{"name": "Bo"}', foreign).refusal[1] == "wrong_origin"
    assert nginx.call(SOCKET, None, UPGRADE | foreign).status == 400


def test_a_wall_has_a_socket_and_its_own_address(nginx):
    with closing(nginx.connect("127.0.0.8")) as wall:
        origin = {"Host": nginx.name, "Origin": f"https://{nginx.name}"}
        wall.request(*SOCKET.split(), headers=UPGRADE | FORGED | origin)
        stream = wall.sock.makefile("rb")
        assert b" 101 " in stream.readline()
        while stream.readline().strip():
            pass
        assert stream.read(stream.read(2)[1]).startswith(b"0{")
        hello = b'40{"screen":"wall"}'
        wall.sock.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        assert stream.read(stream.read(2)[1]).startswith(b"4")
        assert "at 127.0.0.8," in nginx.served.host.call("GET /host?tab=devices").text


def test_a_guesser_is_stopped_alone_whatever_address_they_claim(nginx):
    def guess(source, claim):
        claimed = {"X-Forwarded-For": f"203.0.113.{claim}"}
        return nginx.call("POST /api/pair", '{"pin": "x"}', claimed, source).status

    assert [guess("127.0.0.9", claim) for claim in range(31)] == [401] * 30 + [429]
    assert guess("127.0.0.10", 0) == 401


def test_the_laptops_own_console_signs_in_over_plain_http(nginx):
    browser = nginx.served.guest()
    assert "Secure" not in browser.call(f"GET /host?key={HOST_KEY}").headers["Set-Cookie"]
    origin = {"Origin": f"http://127.0.0.1:{browser.port}"}
    assert browser.call("PATCH /api/plan", headers=origin, title="Party").status == 200


def test_without_the_flag_nothing_forwarded_is_believed(served):
    joined = served.guest().call("POST /api/players", headers=FORGED, name="Ann")
    assert "Secure" not in joined.headers["Set-Cookie"]
    foreign = FORGED | {"Origin": "https://elsewhere.test"}
    assert served.guest().call("POST /api/players", headers=foreign, name="Bo").status == 403
    assert served.guest().call(SOCKET, headers=UPGRADE | foreign).status == 400


@pytest.mark.parametrize(
    ("bound_to", "peer", "seen"),
    [
        ("0.0.0.0", "192.168.1.77", "http 192.168.1.77"),
        ("0.0.0.0", "192.168.1.20", "https 203.0.113.9"),
        ("::", "::ffff:127.0.0.1", "https 203.0.113.9"),
        ("172.17.0.1", "172.17.0.2", "https 203.0.113.9"),
    ],
)
def test_a_guest_on_the_wifi_cannot_pose_as_the_proxy(bound_to, peer, seen):
    echo = Request.application(lambda asked: Response(f"{asked.scheme} {asked.remote_addr}"))
    network = Network(bound_to, 8000, None, [Interface("wlan0", "192.168.1.20")])
    reply = Client(proxy.guarded(echo, network, True)).get(
        headers={"X-Forwarded-For": "203.0.113.9:4711", "X-Forwarded-Proto": "wss"},
        environ_base={"REMOTE_ADDR": peer},
    )
    assert reply.text == seen
