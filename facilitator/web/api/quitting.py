"""Quit on the console, since the app has no window in which to press Ctrl+C."""

from flask import Blueprint, Response, jsonify

from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.state import server

routes = Blueprint("quit_api", __name__)


@routes.post("/api/quit")
def stop() -> Response:
    access.require(Role.HOST)
    serving = server().serving
    with serving.background.alone():
        serving.real.upkeep.keep_in_place()  # or the page could not say that everything is saved
    serving.real.upkeep.back_up("on-quitting.angrygrams")
    response = jsonify({})
    response.call_on_close(server().stopping.set)  # once the answer has gone
    return response
