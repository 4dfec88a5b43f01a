"""Making, splitting and changing teams."""

import random

from facilitator.angrygrams.teams import forming
from facilitator.event.writer import Decision
from facilitator.web.access import Role
from facilitator.web.routes import writes
from facilitator.web.state import Meant, game


@writes("POST /api/teams", Role.HOST, Meant.USUALLY_REAL)
def add(*, name: str) -> Decision:
    return Decision(forming.add(game(), name), {"id": game().last_id + 1}, 201)


@writes("POST /api/teams/split", Role.HOST, Meant.USUALLY_REAL)
def split(*, count: int) -> Decision:
    return Decision(forming.split(game(), count, random.shuffle))


@writes("POST /api/teams/fill", Role.HOST, Meant.USUALLY_REAL)
def fill() -> Decision:
    return Decision(forming.fill(game()))


@writes("PATCH /api/teams/<int:team_id>", Role.HOST, Meant.USUALLY_REAL)
def change(team_id: int, *, name: str | None = None, colour: int | None = None) -> Decision:
    return Decision(forming.change(game(), team_id, name, colour))


@writes("DELETE /api/teams/<int:team_id>", Role.HOST, Meant.USUALLY_REAL)
def remove(team_id: int) -> Decision:
    return Decision([forming.remove(game(), team_id)])
