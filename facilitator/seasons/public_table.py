"""A season's table, and Letter Jam's records, as the wall and paper may show them."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from facilitator.angrygrams.players import names
from facilitator.angrygrams.standings import lowest_top_rank
from facilitator.event import Event
from facilitator.languages import _
from facilitator.public import board
from facilitator.public.jam import Record
from facilitator.public.people import Person
from facilitator.public.view import View
from facilitator.seasons import season
from facilitator.seasons.season import Row, Season
from facilitator.seasons.summary import JamGame, Summary, jam_records
from facilitator.storage.background import Pace


class Named(NamedTuple):
    number: int
    name: str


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
        return Named(player.number, _("Player {number}", number=player.number))
    return Named(player.number, f"{player.name} ({row.which})" if row.which else player.name)


def jam_record_holders(games: list[JamGame], served: Event) -> list[Record]:
    """A name that the served event would hide is left out, whichever event it is from."""
    view = View(served)
    return [
        Record(game.result, [n for n in game.public_names if n and not view.withholds(n)], game.day)
        for game in jam_records([one for one in games if not served.jam.is_secret(one.result)])
    ]


@dataclass(frozen=True)
class Line:
    person: Person
    rank: int
    total: int
    events: int
    wins: int


@dataclass(frozen=True)
class SeasonBoard:
    name: str  # empty if there is no season
    events: int
    withheld: bool  # the event being served is left out for now
    page: board.Page[Line]


def season_board(
    events: list[Summary], served_id: str, served: Event, wanted: str, turn: int, pace: Pace
) -> SeasonBoard:
    name, view = season.usual_name(events, served_id, wanted), View(served)
    members = season.members(events, name)
    in_suspense = served.game.finished and not view.finale.podium_is_out
    secret = in_suspense or not view.shows_totals
    shown = [event for event in members if not (secret and event.id == served_id)]
    table = season.season_of(name, shown, pace)
    rows = shown_rows(table, top_ranks_only=view.top_ranks_only)
    page = board.page_of(rows, board.ROWS, turn)
    hidden = {names.key(p.name) for p in served.game.players.values() if view.name(p) != p.name}
    lines = [
        Line(Person(*named(row, hidden), False), row.rank, row.total, row.events, row.wins)
        for row in page.items
    ]
    return SeasonBoard(
        name,
        sum(event.rounds > 0 for event in shown),
        len(shown) < len(members),
        board.Page(lines, page.number, page.count, page.size),
    )
