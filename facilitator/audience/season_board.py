"""The season's table as the room may see it, a page at a time."""

from dataclasses import dataclass

from facilitator.angrygrams import names
from facilitator.angrygrams.pace import Pace
from facilitator.audience import board
from facilitator.audience.people import Person
from facilitator.event import Event
from facilitator.history import season
from facilitator.history.summary import Summary
from facilitator.lens import Lens
from printables.wording import _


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
    name, lens = season.usual_name(events, served_id, wanted), Lens(served)
    members = season.members(events, name, served_id)
    in_suspense = served.game.finale_shows is not None and not lens.winner_revealed
    secret = in_suspense or not lens.shows_totals
    shown = [event for event in members if not (secret and event.id == served_id)]
    table = season.season_of(name, shown, pace)
    rows = [row for row in table.rows if lens.is_top_rank(row.rank)]
    page = board.page_of(rows, board.ROWS, turn)
    # A name that is hidden tonight must not come back by way of an earlier event.
    hidden = {names.key(p.name) for p in served.game.players.values() if lens.name(p) != p.name}
    lines = [Line(_person(r, hidden), r.rank, r.total, r.events, r.wins) for r in page.items]
    return SeasonBoard(
        name,
        sum(event.rounds > 0 for event in shown),
        len(shown) < len(members),
        board.Page(lines, page.number, page.count, page.size),
    )


def _person(row: season.Row, hidden: set[str]) -> Person:
    player = row.person.known_as
    if player.name_on_wall != player.name or names.key(player.name) in hidden:
        return Person(player.number, _("Player {number}", number=player.number), False)
    return Person(player.number, player.name, row.has_namesake)
