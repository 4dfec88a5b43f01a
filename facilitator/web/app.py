"""Puts the Flask app together."""

import pkgutil
from importlib import import_module
from pathlib import Path

from flask import Flask, request
from werkzeug.exceptions import HTTPException

from facilitator.languages import voice, voice_of
from facilitator.laptop.network import Network
from facilitator.my_events.serving import Serving
from facilitator.refusal import Refusal
from facilitator.web import access, api, responses, screens
from facilitator.web.live import sockets
from facilitator.web.live.push import Push
from facilitator.web.routes import ROUTES
from facilitator.web.screens import templating
from facilitator.web.state import Server, real_event, server

_PACKAGE = Path(__file__).parent.parent


def create_app(serving: Serving, network: Network, *, demo: bool = False) -> Flask:
    # A wheel holds the templates inside the package; a checkout has them beside it.
    templates = _PACKAGE / "templates"
    app = Flask(
        __name__,
        static_folder=None,
        template_folder=templates if templates.is_dir() else _PACKAGE.parent / "templates",
    )
    for package in (api, screens):
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)  # whose decorators fill `ROUTES`
    for endpoint, route in ROUTES.items():
        method, path = route.call.split()
        app.add_url_rule(path, endpoint, route.serve, methods=[method])
    app.extensions["server"] = Server(serving, network, Push(serving, sockets.attach(app)), demo)
    app.before_request(_before_request)
    app.after_request(access.send_cookies)
    app.after_request(responses.add_headers)
    app.after_request(responses.compress)
    app.register_error_handler(Refusal, responses.refuse)
    app.register_error_handler(HTTPException, responses.refuse_http)
    templating.prepare(app.jinja_env)
    return app


def _before_request() -> None:
    voice.set(voice_of(real_event().game.language.code))
    if server().network.note_visitor(access.address()):
        server().push.refresh("console")
    access.check_origin()
    if "Authorization" in request.headers:
        access.caller()  # a wrong key is refused even where none is needed
