"""What the host hands out: bonuses, penalties and prizes."""

from flask import Blueprint

from facilitator.angrygrams.awards import extras
from facilitator.event.writer import Decision
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import writes
from facilitator.web.state import game

routes = Blueprint("extras_api", __name__)


@routes.post("/api/adjustments")
@writes(Role.HOST)
def adjust(body: Body) -> Decision:
    fact = extras.adjust(
        game(), *_recipient(body), body.required("points", int), body.required("reason", str)
    )
    return Decision([fact], {"id": fact.id}, 201)


@routes.delete("/api/adjustments/<int:adjustment>")
@writes(Role.HOST)
def undo_adjustment(body: Body, adjustment: int) -> Decision:
    return Decision([extras.undo_adjustment(game(), adjustment)])


@routes.post("/api/prizes")
@writes(Role.HOST)
def name_prize(body: Body) -> Decision:
    fact = extras.name_prize(game(), *_recipient(body), body.required("title", str))
    return Decision([fact], {"id": fact.id}, 201)


@routes.delete("/api/prizes/<int:prize>")
@writes(Role.HOST)
def undo_prize(body: Body, prize: int) -> Decision:
    return Decision([extras.undo_prize(game(), prize)])


def _recipient(body: Body) -> tuple[int | None, str | None]:
    return body.optional("player", int), body.optional("team", str)
