"""Joining, and the host's changes to players."""

from flask import Blueprint

from facilitator.angrygrams import players
from facilitator.angrygrams.facts import PlayerClaimed
from facilitator.ledger import Decision
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.entries import check_same_event
from facilitator.web.api.guests import import_guests as import_guests  # released under this name
from facilitator.web.api.writing import writes
from facilitator.web.body import Body
from facilitator.web.site import game

routes = Blueprint("players_api", __name__)


@routes.post("/api/players")
@writes(Role.GUEST)
def join(body: Body) -> Decision:
    access.count_as_join()
    fact = players.join(
        game(),
        body.required("name", str),
        number=body.optional("number", int),
        phone=access.device() if body.flag("this_phone") else None,
        by_staff=access.caller().role is not Role.GUEST,
    )
    name = game().player(fact.number).name if isinstance(fact, PlayerClaimed) else fact.name
    return Decision([fact], {"number": fact.number, "name": name}, 201)


@routes.patch("/api/players/<int:number>")
@writes(Role.HOST)
def change(body: Body, number: int) -> Decision:
    fact = players.change(
        game(),
        number,
        name=body.optional("name", str),
        hidden=body.optional("hidden", bool),
        withdrawn=body.optional("withdrawn", bool),
    )
    return Decision([fact])


@routes.delete("/api/players/<int:number>")
@writes(Role.SCORER)
def remove(body: Body, number: int) -> Decision:
    check_same_event(body)
    role, label = access.caller()
    return Decision([players.remove(game(), number, None if role is Role.HOST else label)])


@routes.post("/api/players/<int:number>/merge")
@writes(Role.HOST)
def merge(body: Body, number: int) -> Decision:
    return Decision([players.merge(game(), number, body.required("into", int))])
