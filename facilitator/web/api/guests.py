"""Importing a guest list, and its preview."""

from flask import Blueprint, request

from facilitator.angrygrams import players
from facilitator.exchange import roster
from facilitator.ledger import Decision
from facilitator.web import access, apart
from facilitator.web.access import Role
from facilitator.web.api.writing import Reply, commit
from facilitator.web.body import read_bytes
from facilitator.web.site import game, site

routes = Blueprint("guests_api", __name__)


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
