"""Quit on the console, since the app has no window in which to press Ctrl+C."""

from flask import Blueprint, Response, jsonify

from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.state import site

routes = Blueprint("quit_api", __name__)


@routes.post("/api/quit")
def stop() -> Response:
    access.require(Role.HOST)
    venue = site().venue
    with venue.background.alone():
        venue.real.upkeep.keep_in_place()  # or the page could not say that everything is saved
    venue.real.upkeep.back_up("on-quitting.angrygrams")
    response = jsonify({})
    response.call_on_close(site().stopping.set)  # once the answer has gone
    return response
