"""Builds the Flask app: routes, headers, errors and the Socket.IO handlers."""

import gzip
import logging
import re
from pathlib import Path
from typing import Any

from flask import Flask, Response, render_template, request
from flask.typing import ResponseReturnValue
from flask_socketio import SocketIO
from werkzeug.exceptions import HTTPException

from facilitator.refusal import Refusal
from facilitator.venue import Venue
from facilitator.web import access, body, host, jam, look, pages, phone, print_page, scorer, wall
from facilitator.web.api import (
    entries,
    events,
    guests,
    players,
    reports,
    room,
    rounds,
    sheet,
    words,
)
from facilitator.web.api import jam as jam_api
from facilitator.web.network import Network
from facilitator.web.push import Listener, Push
from facilitator.web.site import Site, site

_PACKAGE = Path(__file__).parent.parent
_SCREENS = (wall, scorer, host, phone, jam, print_page, look)
_APIS = (players, guests, rounds, entries, sheet, room, words, reports, events, jam_api)
_LISTENERS = ("wall", "preview", "scorer", "host", "phone", "jam", "print")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "font-src 'self'; connect-src 'self'{sockets}; form-action 'self'; base-uri 'none'; "
    "frame-src 'self'; frame-ancestors {framers}"
)
# The Host header is anyone's to write, and a policy has no way to name an IPv6 address.
_PLAIN_HOST = re.compile(r"[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?")
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def create_app(venue: Venue, network: Network, *, demo: bool = False) -> Flask:
    # A wheel holds the templates inside the package; a checkout has them beside it.
    templates = _PACKAGE / "templates"
    app = Flask(
        __name__,
        static_folder=_PACKAGE / "static",
        template_folder=templates if templates.is_dir() else _PACKAGE.parent / "templates",
    )
    socketio = SocketIO(
        app,
        async_mode="gevent",
        manage_session=False,
        ping_interval=5,  # the defaults would hide a dead link for 45 s
        ping_timeout=5,
        max_http_buffer_size=body.LIMIT,
        engineio_logger=_socket_logger(),
    )
    app.extensions["site"] = Site(venue, network, Push(venue, socketio), demo)
    for module in (*_SCREENS, *_APIS):
        app.register_blueprint(module.routes)
    app.before_request(_before_request)
    app.after_request(access.send_cookies)
    app.after_request(_add_headers)
    app.after_request(_compress)
    app.register_error_handler(Refusal, _refuse)
    app.register_error_handler(HTTPException, _refuse_http)
    pages.add_filters(app)
    socketio.on_event("connect", _connect)
    socketio.on_event("disconnect", lambda reason: site().push.remove(_socket_id()))
    socketio.on_event("sound", _note_sound)
    return app


def _socket_logger() -> logging.Logger:
    """Reports faults, but not a client whose link dropped in the middle of a message."""
    logger = logging.Logger("engineio", logging.ERROR)
    logger.addFilter(lambda entry: not (entry.exc_info and isinstance(entry.exc_info[1], OSError)))
    return logger


def _before_request() -> None:
    site().network.note_visitor(access.address())
    access.check_origin()
    if "Authorization" in request.headers:
        access.caller()  # a wrong key is refused even where none is needed


def _policy() -> str:
    """Safari 15 does not count the page's own socket as 'self'."""
    name = request.headers.get("Host", "")
    sockets = f" ws://{name} wss://{name}" if _PLAIN_HOST.fullmatch(name) else ""
    framers = "'self'" if request.endpoint == "wall.page" else "'none'"  # the console's picture
    return _POLICY.format(sockets=sockets, framers=framers)


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    response.headers["Content-Security-Policy"] = _policy()
    response.headers.setdefault("Cache-Control", "no-store")
    if response.status_code == 429:
        refusal = (response.get_json(silent=True) or {}).get("error", {})
        response.headers["Retry-After"] = str(refusal.get("retry_after", 60))
    # Windows can have .js registered as plain text, which browsers will not run as a module.
    if (
        request.endpoint == "static"
        and request.path.endswith(".js")
        and response.status_code == 200
    ):
        response.mimetype = "text/javascript"
    return response


def _compress(response: Response) -> Response:
    """A large room's pages shrink tenfold, which matters on poor Wi-Fi."""
    is_page = response.mimetype == "text/html" and not response.direct_passthrough
    if is_page and (response.content_length or 0) > 4096 and request.accept_encodings["gzip"]:
        response.set_data(gzip.compress(response.get_data(), compresslevel=1))
        response.headers["Content-Encoding"] = "gzip"
    return response


def _refuse(refusal: Refusal) -> ResponseReturnValue:
    return _error(refusal.as_json(), refusal.status)


def _refuse_http(error: HTTPException) -> ResponseReturnValue:
    messages = {404: "There is nothing at this address.", 500: "The laptop hit a fault."}
    status = error.code or 500
    code = error.name.lower().replace(" ", "_")
    return _error(Refusal(code, messages.get(status, f"{error.name}.")).as_json(), status)


def _error(answer: dict[str, Any], status: int) -> ResponseReturnValue:
    if request.path.startswith("/api/"):
        return answer, status
    needs_key = status in (401, 403, 429)
    return render_template("sign_in.html" if needs_key else "error.html", **answer), status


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
    site().push.add(_socket_id(), listener)


def _note_sound(allowed: object = False) -> None:
    if listener := site().push.listeners.get(_socket_id()):
        listener.sound = allowed is True
        site().push.refresh("host")
