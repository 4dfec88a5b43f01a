"""A presentation clicker's two keys."""

from flask import Blueprint

from facilitator.angrygrams import next_step
from facilitator.angrygrams.facts import FinaleStepped
from facilitator.ledger import Decision
from facilitator.web.access import Role
from facilitator.web.api.rounds import upcoming_theme
from facilitator.web.api.writing import writes
from facilitator.web.body import Body
from facilitator.web.site import event, game, now

routes = Blueprint("clicker_api", __name__)


@routes.post("/api/step")
@writes(Role.HOST)
def step(body: Body) -> Decision:
    fact = next_step.click(game(), now(), upcoming_theme(), back=body.flag("back"))
    in_finale = isinstance(fact, FinaleStepped) and fact.step is not None
    return Decision([fact, *(event().house.back_to_the_game() if in_finale else [])])
