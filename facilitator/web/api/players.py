"""Joining, guest lists, and the host's changes to players."""

from flask import Blueprint, request

from facilitator.angrygrams import players
from facilitator.angrygrams.facts import PlayerClaimed
from facilitator.exchange import roster
from facilitator.ledger import Decision
from facilitator.web import access, apart
from facilitator.web.access import Role
from facilitator.web.api.entries import check_same_event
from facilitator.web.api.writing import Reply, commit, writes
from facilitator.web.body import Body, read_bytes
from facilitator.web.site import game, site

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


@routes.post("/api/guests")
def import_guests() -> Reply:
    access.require(Role.HOST)
    found = apart.run(roster.read, read_bytes(roster.LIMIT), request.args.get("column"))

    def decide() -> Decision:
        listed = players.list_guests(game(), found.names)
        answer = {"added": len(listed), "already_here": len(found.names) - len(listed)}
        return Decision(listed, answer, 201)

    if "preview" in request.args:
        facts, counts, _ = decide()
        guests = [vars(fact) for fact in facts]
        return {**(counts or {}), "guests": guests, "source": found.source}, 200
    return commit(site().venue.ledger, decide)
