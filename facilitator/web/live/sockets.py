"""The Socket.IO side of the server: which screens are listening."""

import logging

from flask import Flask, request
from flask_socketio import SocketIO

from facilitator.web import access, fields
from facilitator.web.live.push import Listener
from facilitator.web.state import server

_LISTENERS = ("wall", "preview", "scorer", "console", "phone", "jam")


def attach(app: Flask) -> SocketIO:
    socketio = SocketIO(
        app,
        async_mode="gevent",
        manage_session=False,
        ping_interval=5,  # the defaults would hide a dead link for 45 s
        ping_timeout=5,
        max_http_buffer_size=fields.LIMIT,
        engineio_logger=_socket_logger(),
    )
    socketio.on_event("connect", _connect)
    socketio.on_event("disconnect", lambda reason: server().push.remove(_socket_id()))
    socketio.on_event("sound", _note_sound)
    return socketio


def _socket_logger() -> logging.Logger:
    """Reports faults, but not a client whose link dropped in the middle of a message."""
    logger = logging.Logger("engineio", logging.ERROR)
    logger.addFilter(lambda entry: not (entry.exc_info and isinstance(entry.exc_info[1], OSError)))
    return logger


def _socket_id() -> str:
    return str(vars(request)["sid"])


def _connect(auth: object = None) -> None:
    hello = auth if isinstance(auth, dict) else {}
    screen = str(hello.get("screen"))
    listener = Listener(
        screen if screen in _LISTENERS else "script",
        access.known_device(),
        access.address(),
        str(hello.get("table", ""))[:4],
    )
    server().push.add(_socket_id(), listener)


def _note_sound(allowed: object = False) -> None:
    if listener := server().push.listeners.get(_socket_id()):
        listener.sound = allowed is True
        server().push.refresh("console")
