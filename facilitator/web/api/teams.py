"""Making, splitting and changing teams."""

import random

from flask import Blueprint

from facilitator.angrygrams.teams import forming
from facilitator.event.writer import Decision
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import game

routes = Blueprint("teams_api", __name__)


@routes.post("/api/teams")
@writes(Role.HOST)
def add(body: Body) -> Decision:
    return Decision(
        forming.add(game(), body.required("name", str)), {"id": game().last_id + 1}, 201
    )


@routes.post("/api/teams/split")
@writes(Role.HOST)
def split(body: Body) -> Decision:
    return Decision(forming.split(game(), body.required("count", int), random.shuffle))


@routes.post("/api/teams/fill")
@writes(Role.HOST)
def fill(body: Body) -> Decision:
    return Decision(forming.fill(game()))


@routes.patch("/api/teams/<int:team_id>")
@writes(Role.HOST)
def change(body: Body, team_id: int) -> Decision:
    name, colour = body.optional("name", str), body.optional("colour", int)
    return Decision(forming.change(game(), team_id, name, colour))


@routes.delete("/api/teams/<int:team_id>")
@writes(Role.HOST)
def remove(body: Body, team_id: int) -> Decision:
    return Decision([forming.remove(game(), team_id)])
