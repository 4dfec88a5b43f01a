"""The teams' standings, as the room may see them."""

from dataclasses import dataclass

from facilitator.audience.people import TeamTag, team_tag
from facilitator.lens import Lens
from printables.faces import team_colour


@dataclass(frozen=True)
class Lane:
    team: TeamTag
    paint: str
    rank: int | None  # None until some team has a score, or while totals are secret
    score: float | None
    reach: int  # as a percentage of the leader's score


def lanes(lens: Lens) -> list[Lane]:
    rows, shown = lens.team_standings(), lens.shows_totals
    begun = shown and any(row.exact for row in rows)
    return [
        Lane(
            team_tag(row.team),
            team_colour(row.team.colour),
            row.rank if begun else None,
            row.score if shown else None,
            round(100 * row.exact / rows[0].exact) if shown and row.exact > 0 else 0,
        )
        for row in rows
    ]
