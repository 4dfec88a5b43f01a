"""Words: offered by a phone, and scored, parked, edited or voided by staff."""

from flask import Blueprint

from facilitator.angrygrams.facts import EntryWritten
from facilitator.angrygrams.players import phones
from facilitator.angrygrams.words import scoring
from facilitator.event.writer import Decision
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import game, server

routes = Blueprint("entries_api", __name__)


@routes.post("/api/entries")
@writes(Role.SCORER)
def score(body: Body) -> Decision:
    fact = scoring.score(
        game(),
        body.required("round", int),
        body.required("player", int),
        body.required("word", str),
        body.flag("themed"),
        body.flag("parked"),
    )
    return _written(fact, 201)


@routes.patch("/api/entries/<int:entry_id>")
@writes(Role.SCORER)
def edit(body: Body, entry_id: int) -> Decision:
    fact = scoring.edit(
        game(),
        entry_id,
        body.optional("revision", int),
        round_number=body.optional("round", int),
        player_number=body.optional("player", int),
        word=body.optional("word", str),
        themed=body.optional("themed", bool),
        parked=body.optional("parked", bool),
    )
    return _written(fact, 200)


@routes.delete("/api/entries/<int:entry_id>")
@writes(Role.SCORER)
def void(body: Body, entry_id: int) -> Decision:
    return Decision([scoring.void(game(), entry_id, body.optional("revision", int))])


@routes.post("/api/offers")
@writes(Role.GUEST)
def offer(body: Body) -> Decision:
    phone = access.joined_phone()
    server().moves.spend(phone)
    return Decision([phones.offer(game(), phone, body.required("word", str))])


def _written(fact: EntryWritten, status: int) -> Decision:
    points, total = scoring.total_after(game(), fact)
    return Decision([fact], {"id": fact.id, "points": points, "total": total}, status)
