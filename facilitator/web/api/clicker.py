"""A presentation clicker's two keys."""

from flask import Blueprint

from facilitator.angrygrams.facts import FinaleStepped
from facilitator.angrygrams.rounds import next_step
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.refusal import AgainstRules
from facilitator.web.access import Role
from facilitator.web.api.rounds import upcoming_theme
from facilitator.web.fields import Body
from facilitator.web.live import tablets
from facilitator.web.routes import writes
from facilitator.web.state import event, game, now

routes = Blueprint("clicker_api", __name__)


@routes.post("/api/step")
@writes(Role.HOST)
def step(body: Body) -> Decision:
    fact = next_step.click(game(), now(), upcoming_theme(), back=body.flag("back"))
    if isinstance(fact, FinaleStepped) and not game().finished and tablets.held():
        raise AgainstRules(
            "no_further_step",
            _("A tablet has words for a round that has not started. Look at the console."),
        )
    in_finale = isinstance(fact, FinaleStepped) and fact.step is not None
    return Decision([fact, *(event().setup.back_to_the_game() if in_finale else [])])
