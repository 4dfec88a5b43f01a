"""A season's table as the wall and paper may show it."""

from collections.abc import Collection
from typing import NamedTuple

from facilitator.angrygrams import names
from facilitator.angrygrams.standings import lowest_top_rank
from facilitator.history.season import Row, Season
from printables.wording import _


class Named(NamedTuple):
    number: int
    name: str
    has_namesake: bool


def shown_rows(season: Season, *, top_ranks_only: bool = False) -> list[Row]:
    """One event that keeps its low ranks secret is enough, since the table would tell them."""
    if not (top_ranks_only or any(event.top_ranks_only for event in season.events)):
        return season.rows
    lowest = lowest_top_rank(season.rows)
    return [row for row in season.rows if row.rank <= lowest]


def named(row: Row, hidden: Collection[str]) -> Named:
    """`hidden` are the keys of names hidden now, which an earlier event must not bring back."""
    player = row.person.known_as
    if player.hidden or names.key(player.name) in hidden:
        return Named(player.number, _("Player {number}", number=player.number), False)
    return Named(player.number, player.name, row.has_namesake)
