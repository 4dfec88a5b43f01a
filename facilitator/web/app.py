"""Puts the Flask app together."""

import mimetypes
from pathlib import Path

from flask import Flask, request
from werkzeug.exceptions import HTTPException

from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.refusal import Refusal
from facilitator.web import access, errors, headers, sides
from facilitator.web.api import (
    clicker,
    entries,
    events,
    extras,
    guests,
    jam_scores,
    occasion,
    players,
    printing,
    quitting,
    reports,
    room,
    rounds,
    seasons,
    sheet,
    teams,
    words,
)
from facilitator.web.api import jam as jam_api
from facilitator.web.live import sockets
from facilitator.web.live.push import Push
from facilitator.web.screens import jam, look, pages, phone, print_page, scorer, speech, wall
from facilitator.web.screens.console import page
from facilitator.web.state import Server, server

_PACKAGE = Path(__file__).parent.parent
_SCREENS = (wall, scorer, page, phone, jam, print_page, look)
_APIS = (
    players,
    guests,
    rounds,
    clicker,
    entries,
    sheet,
    room,
    words,
    reports,
    events,
    seasons,
    printing,
    quitting,
    teams,
    extras,
    occasion,
    jam_api,
    jam_scores,
)


def create_app(serving: Serving, network: Network, *, demo: bool = False) -> Flask:
    # Windows' registry may call a stylesheet or script plain text, which browsers then refuse.
    for suffix, kind in (
        mimetypes.MimeTypes().types_map[True] | {".js": "text/javascript"}
    ).items():
        mimetypes.add_type(kind, suffix)
    # A wheel holds the templates inside the package; a checkout has them beside it.
    templates = _PACKAGE / "templates"
    app = Flask(
        __name__,
        static_folder=_PACKAGE / "static",
        template_folder=templates if templates.is_dir() else _PACKAGE.parent / "templates",
    )
    for module in (*_SCREENS, *_APIS):
        app.register_blueprint(module.routes)
    push = Push(serving, sockets.attach(app))
    app.extensions["site"] = Server(
        serving, network, push, demo, sides=sides.sides_of(app.view_functions)
    )
    app.before_request(speech.choose_voice)
    app.before_request(_before_request)
    app.after_request(access.send_cookies)
    app.after_request(headers.add_headers)
    app.after_request(headers.compress)
    app.register_error_handler(Refusal, errors.refuse)
    app.register_error_handler(HTTPException, errors.refuse_http)
    pages.add_filters(app)
    speech.add_to_templates(app)
    return app


def _before_request() -> None:
    server().network.note_visitor(access.address())
    access.check_origin()
    if "Authorization" in request.headers:
        access.caller()  # a wrong key is refused even where none is needed
