"""The one question that a new event asks."""

import random
from dataclasses import asdict

from flask import Blueprint

from facilitator.angrygrams import occasions
from facilitator.angrygrams.facts import PlanChanged
from facilitator.angrygrams.state import Plan
from facilitator.fact import Fact
from facilitator.house import Show, ShowChanged
from facilitator.ledger import Decision
from facilitator.web.access import Role
from facilitator.web.api.rounds import themes_by_tag
from facilitator.web.api.writing import writes
from facilitator.web.body import Body
from facilitator.web.site import event, game

routes = Blueprint("occasion_api", __name__)


@routes.put("/api/occasion")
@writes(Role.HOST)
def choose(body: Body) -> Decision:
    occasion, plan = body.required("occasion", str), asdict(game().plan)
    now, usual = asdict(event().house.show) | plan, asdict(Show()) | asdict(Plan())
    changes = occasions.changes(game(), occasion, now, usual)
    facts: list[Fact] = [
        PlanChanged({name: value for name, value in changes.items() if name in plan}),
        ShowChanged({name: value for name, value in changes.items() if name not in plan}),
    ]
    return Decision([*facts, *occasions.themes(game(), occasion, themes_by_tag(), random.sample)])
