"""Runs the app on gevent, tuned for a room full of phones on poor Wi-Fi."""

import errno
import signal
import sys
from contextlib import suppress
from typing import Any

import gevent
from flask import Flask
from gevent import pywsgi, socket

from facilitator.laptop import addresses
from facilitator.laptop.announcer import announcing
from facilitator.refusal import BadInput
from facilitator.web.server import chores
from facilitator.web.state import Server

_IDLE_SECONDS = 60
_SILENT_SOCKET_SECONDS = 15  # a live screen answers a ping every 5


class _WholeLines:
    """Headers that were cut short would otherwise pass for a whole request with no body."""

    def __init__(self, stream: Any) -> None:
        self._stream = stream

    def readline(self, limit: int) -> bytes:
        with suppress(OSError):
            line: bytes = self._stream.readline(limit)
            if line.endswith(b"\n"):
                return line
        raise ValueError("The headers did not all arrive")


class _Handler(pywsgi.WSGIHandler):  # type: ignore[misc]
    def handle(self) -> None:
        # Without this, each small reply waits about 40 ms for the other side's acknowledgement.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_IDLE_SECONDS)
        super().handle()

    def MessageClass(self, stream: Any, *options: object) -> Any:
        return super().MessageClass(_WholeLines(stream), *options)

    def log_error(self, message: str, *values: object) -> None:
        """gevent reports malformed requests here, about which the host can do nothing."""

    def get_environ(self) -> dict[str, Any]:
        environ: dict[str, Any] = super().get_environ()
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)  # deflate triples a phone's memory
        return environ

    def run_application(self) -> None:
        is_websocket = self.environ.get("HTTP_UPGRADE", "").lower() == "websocket"
        if is_websocket:
            self.socket.settimeout(_SILENT_SOCKET_SECONDS)
        super().run_application()
        if self.wsgi_input.chunked_input and self.code not in (200, 201):
            self.close_connection = True  # what follows a broken chunk must not pass for a request
        if is_websocket:
            # The WebSocket reads a copy of this socket, which a vanished phone would keep open.
            self.close_connection = True
            with suppress(OSError):
                self.socket.shutdown(socket.SHUT_RDWR)

    def handle_error(self, kind: type[BaseException], error: BaseException, trace: Any) -> None:
        if isinstance(error, OSError):
            self.close_connection = True  # a phone walked out of range
        else:
            super().handle_error(kind, error, trace)


def listen(host: str, port: int) -> Any:
    raise_descriptor_limit()
    listener = _socket_for(host)
    try:
        if port and host in addresses.EVERYWHERE:
            _check_each_address(port)
        listener.bind((host, port))
        listener.listen(2048)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            problem = f"Port {port} is busy: another program is using it. Try --port {port + 1}."
        else:
            problem = f"Cannot listen on {host} port {port}: {error.strerror}."
        raise BadInput("cannot_listen", problem) from error
    return listener


def _socket_for(host: str) -> Any:
    made = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET)
    if sys.platform != "win32":  # where it would let two servers share the port
        made.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    return made


def _check_each_address(port: int) -> None:
    """Windows and macOS let 0.0.0.0 bind beside one address's owner, who then gets its visitors."""
    for ip in {"127.0.0.1", *(interface.ip for interface in addresses.interfaces())}:
        with _socket_for(ip) as probe:
            try:
                probe.bind((ip, port))
            except OSError as error:
                if error.errno == errno.EADDRINUSE:  # an adapter that is down fails otherwise
                    raise


def start(app: Flask, listener: Any) -> Any:
    # With a name preset, gevent does not ask DNS for one, which stalls without internet.
    environ = {"SERVER_NAME": "angrygrams"}
    http = pywsgi.WSGIServer(listener, app, log=None, handler_class=_Handler, environ=environ)
    http.start()
    return http


def run(app: Flask, listener: Any) -> None:
    """Serve until Ctrl+C, or Quit on the console."""
    server: Server = app.extensions["server"]
    stop = server.stopping
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stop.set)
    http = start(app, listener)
    running = chores.start(app, server)
    with announcing(server.network):
        stop.wait()
        with server.serving.background.alone():  # a backup or an erasure finishes first
            gevent.killall(running)
            http.close()
        server.awake.release()


def raise_descriptor_limit() -> None:
    """Each phone takes three, and macOS starts a program with 256."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (20000, 10240, hard):
        if soft == resource.RLIM_INFINITY or soft >= wanted:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            return
