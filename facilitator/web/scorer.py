"""The tablet's page."""

from flask import Blueprint, request

from facilitator.lens import Lens
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.pages import render, staff_page
from facilitator.web.site import event, game

routes = Blueprint("scorer", __name__)


@routes.get("/scorer")
@staff_page(Role.SCORER)
def page() -> str:
    latest = len(game().rounds)
    asked = request.args.get("round", 0, int)
    chosen = asked if 1 <= asked <= latest else latest
    # Ordered by number and never by score, so that no tile moves under a finger.
    players = [player for _, player in sorted(game().players.items())]
    return render(
        "scorer",
        Lens(event(), staff=True),
        chosen=chosen,
        players=players,
        waiting=len(game().yet_to_score(chosen)),
        device=access.caller().label,
    )
