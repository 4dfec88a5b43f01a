"""What the host hands out: bonuses, penalties and prizes."""

from facilitator.angrygrams.awards import extras
from facilitator.event.writer import Decision
from facilitator.web.access import Role
from facilitator.web.routes import writes
from facilitator.web.state import Meant, game


@writes("POST /api/adjustments", Role.HOST, Meant.ON_SHOW)
def adjust(
    *, points: int, reason: str, player: int | None = None, team: str | None = None
) -> Decision:
    fact = extras.adjust(game(), player, team, points, reason)
    return Decision([fact], {"id": fact.id}, 201)


@writes("DELETE /api/adjustments/<int:adjustment>", Role.HOST, Meant.ON_SHOW)
def undo_adjustment(adjustment: int) -> Decision:
    return Decision([extras.undo_adjustment(game(), adjustment)])


@writes("POST /api/prizes", Role.HOST, Meant.ON_SHOW)
def name_prize(*, title: str, player: int | None = None, team: str | None = None) -> Decision:
    fact = extras.name_prize(game(), player, team, title)
    return Decision([fact], {"id": fact.id}, 201)


@writes("DELETE /api/prizes/<int:prize>", Role.HOST, Meant.ON_SHOW)
def undo_prize(prize: int) -> Decision:
    return Decision([extras.undo_prize(game(), prize)])
