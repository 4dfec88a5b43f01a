"""A stand-in for poor Wi-Fi: a relay on loopback that can swallow traffic without a word."""

import socket
import threading
from contextlib import suppress


class Link:
    def __init__(self, server_port):
        self.requests_pass = self.replies_pass = True
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://party.test:{self._listener.getsockname()[1]}"

    def cut(self):
        self.requests_pass = self.replies_pass = False

    def mend(self):
        self.requests_pass = self.replies_pass = True

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *details):
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                device, _ = self._listener.accept()
                try:
                    server = socket.create_connection(("127.0.0.1", self._server_port))
                except ConnectionRefusedError:
                    device.close()
                    continue
                for ends in ((device, server, "requests_pass"), (server, device, "replies_pass")):
                    threading.Thread(target=self._relay, args=ends, daemon=True).start()

    def _relay(self, source, sink, gate):
        with suppress(OSError), source:
            while data := source.recv(65536):
                if getattr(self, gate):
                    sink.sendall(data)
            if getattr(self, gate):
                sink.shutdown(socket.SHUT_RDWR)
