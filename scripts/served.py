"""The real server in its own process, on loopback, for the tests, benchmark and pictures."""

import json
import os
import socket
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPMessage
from pathlib import Path
from typing import Any, NamedTuple, Self

HOST_KEY = "sample-host-key"
# Browsers treat 127.0.0.1 as secure, unlike a laptop on the Wi-Fi, so they use this name for it.
HOST_NAME = "party.test"
ANGRYGRAMS = (sys.executable, "-m", "facilitator")


class Reply(NamedTuple):
    status: int
    content: bytes
    headers: HTTPMessage

    @property
    def json(self) -> Any:
        return json.loads(self.content)

    @property
    def text(self) -> str:
        return self.content.decode()

    @property
    def refusal(self) -> tuple[int, str]:
        return self.status, self.json["error"]["code"]


class Client:
    """One device: it keeps its cookies, and may hold a key."""

    def __init__(self, port: int, key: str | None = None) -> None:
        self.port = port
        self.key = key
        self.cookies: dict[str, str] = {}

    def call(
        self, request: str, body: Any = None, headers: dict[str, str] | None = None, **fields: Any
    ) -> Reply:
        method, path = request.split(" ")
        sent = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        if self.key:
            sent["Authorization"] = f"Bearer {self.key}"
        payload = json.dumps(fields) if fields else body
        reply = self.send(method, path, payload, sent | (headers or {}))
        for cookie in reply.headers.get_all("Set-Cookie") or []:
            name, _, value = cookie.partition(";")[0].partition("=")
            self.cookies[name] = value
        return reply

    def send(self, method: str, path: str, payload: Any, headers: dict[str, str]) -> Reply:
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=120)) as connection:
            connection.request(method, path, payload, headers)
            response = connection.getresponse()
            return Reply(response.status, response.read(), response.headers)

    def do(self, request: str, **fields: Any) -> Any:
        """A call that must succeed."""
        reply = self.call(request, **fields)
        if reply.status not in (200, 201):
            raise RuntimeError(f"{request} {fields}: {reply.status} {reply.text}")
        return reply.json

    def add(self, *names: str) -> list[int]:
        return [self.do("POST /api/players", name=name)["number"] for name in names]

    def score(self, round: int, player: int, word: str, themed: bool = False) -> Any:
        return self.do("POST /api/entries", round=round, player=player, word=word, themed=themed)

    def standings(self) -> dict[int, Any]:
        return {row["number"]: row for row in self.do("GET /api/standings")["players"]}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class Served:
    def __init__(self, event: Path, *options: str, command: Sequence[str] = ANGRYGRAMS) -> None:
        self.event = event
        self.port = free_port()
        self.url = f"http://{HOST_NAME}:{self.port}"
        self.host = Client(self.port, HOST_KEY)
        self.output = event.parent / f"server-{self.port}.log"
        self.environment = os.environ | {"ANGRYGRAMS_HOST_KEY": HOST_KEY, "PYTHONUNBUFFERED": "1"}
        self.environment["WAKEPY_FAKE_SUCCESS"] = "1"  # leave the real desktop alone
        where = ["--host", "127.0.0.1", "--port", str(self.port), "--url", self.url]
        self._command = [*command, "serve", str(event), *where, "--no-browser", *options]

    def guest(self, key: str | None = None) -> Client:
        return Client(self.port, key)

    def launch(self, command: list[str]) -> "subprocess.Popen[bytes]":
        with self.output.open("ab") as log:
            return subprocess.Popen(
                command, env=self.environment, stdout=log, stderr=log, cwd=self.event.parent
            )

    def start(self) -> None:
        self.process = self.launch(self._command)
        deadline = time.monotonic() + 60
        while self.process.poll() is None and time.monotonic() < deadline:
            with suppress(OSError):
                self.guest().call("GET /api/state")
                return
            time.sleep(0.01)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output.read_text('utf-8')}")

    def kill(self) -> None:
        """As abruptly as `kill -9`."""
        self.process.kill()
        self.process.wait()

    def restart(self) -> None:
        self.kill()
        self.start()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *details: object) -> None:
        self.kill()
