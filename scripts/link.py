"""A stand-in for poor Wi-Fi: a relay on loopback that can swallow traffic without a word."""

import socket
import threading
from contextlib import suppress
from typing import Self

from scripts.served import HOST_NAME


class Link:
    def __init__(self, server_port: int, *, hangs_up: bool = False) -> None:
        """One that `hangs_up` on what it swallows spares the browser its time-outs."""
        self.requests_pass = self.replies_pass = True
        self._server_port = server_port
        self._hangs_up = hangs_up
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://{HOST_NAME}:{self._listener.getsockname()[1]}"

    def cut(self) -> None:
        self.requests_pass = self.replies_pass = False

    def mend(self) -> None:
        self.requests_pass = self.replies_pass = True

    def __enter__(self) -> Self:
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *details: object) -> None:
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except ConnectionRefusedError:
                    device.close()
                    continue
                for ends in ((device, server, "requests_pass"), (server, device, "replies_pass")):
                    ends[0].setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source: socket.socket, sink: socket.socket, gate: str) -> None:
        with suppress(OSError), source:
            while data := source.recv(65536):
                if getattr(self, gate):
                    sink.sendall(data)
                elif self._hangs_up:
                    source.shutdown(socket.SHUT_RDWR)
            if getattr(self, gate) or self._hangs_up:
                sink.shutdown(socket.SHUT_RDWR)
