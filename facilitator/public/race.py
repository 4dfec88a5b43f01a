"""The teams' standings, as the room may see them."""

from dataclasses import dataclass
from decimal import Decimal

from facilitator.angrygrams.teams.scores import TeamStanding
from facilitator.public.people import TeamTag, team_tag
from facilitator.public.view import View
from printables.drawing.faces import team_colour


@dataclass(frozen=True)
class Lane:
    team: TeamTag
    paint: str
    rank: int | None  # None until some team has a score, or while totals are secret
    score: Decimal | None
    reach: int  # as a percentage of the leader's score


def lanes(view: View) -> list[Lane]:
    rows = view.team_standings()
    begun, best = any(row.exact for row in rows), max((row.exact for row in rows), default=0)

    def lane(row: TeamStanding) -> Lane:
        tag, paint = team_tag(row.team), team_colour(row.team.colour)
        if not view.shows_team_rank(row.rank):
            return Lane(tag, paint, None, None, 0)
        reach = round(100 * row.exact / best) if row.exact > 0 else 0
        return Lane(tag, paint, row.rank if begun else None, row.score, reach)

    return list(map(lane, rows))
