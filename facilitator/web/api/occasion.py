"""The one question that a new event asks."""

import random
from dataclasses import asdict

from flask import Blueprint

from facilitator.angrygrams import occasions
from facilitator.angrygrams.facts import PlanChanged
from facilitator.angrygrams.state import Plan
from facilitator.event.setup import Show, ShowChanged
from facilitator.event.writer import Decision
from facilitator.fact import Fact
from facilitator.seasons import season
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.api.rounds import themes_by_tag
from facilitator.web.fields import Body
from facilitator.web.routes import Reply, writes
from facilitator.web.state import event, game, server

routes = Blueprint("occasion_api", __name__)


@routes.put("/api/occasion")
def choose() -> Reply:
    access.require(Role.HOST)
    server().folder.refresh()  # which yields, so it comes before the decision
    return _choose()


@writes(Role.HOST)
def _choose(body: Body) -> Decision:
    occasion, plan = body.required("occasion", str), asdict(game().plan)
    now, usual = asdict(event().setup.show) | plan, asdict(Show()) | asdict(Plan())
    earlier = [one for one in server().folder.summaries() if one.id != server().serving.real.origin]
    latest = next(iter(season.season_names(earlier)), "")
    changes = occasions.changes(game(), occasion, now, usual, latest)
    if body.has("season"):
        changes["season"] = season.clean_name(body.text("season"))
    facts: list[Fact] = [
        PlanChanged({name: value for name, value in changes.items() if name in plan}),
        ShowChanged({name: value for name, value in changes.items() if name not in plan}),
    ]
    return Decision([*facts, *occasions.themes(game(), occasion, themes_by_tag(), random.sample)])
