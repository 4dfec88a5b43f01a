"""The season's table as the room may see it, a page at a time."""

from dataclasses import dataclass

from facilitator.angrygrams import names
from facilitator.angrygrams.pace import Pace
from facilitator.audience import board
from facilitator.audience.people import Person
from facilitator.event import Event
from facilitator.history import public_table, season
from facilitator.history.summary import Summary
from facilitator.lens import Lens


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
    members = season.members(events, name)
    in_suspense = served.game.finale_shows is not None and not lens.winner_revealed
    secret = in_suspense or not lens.shows_totals
    shown = [event for event in members if not (secret and event.id == served_id)]
    table = season.season_of(name, shown, pace)
    rows = public_table.shown_rows(table, top_ranks_only=lens.top_ranks_only)
    page = board.page_of(rows, board.ROWS, turn)
    hidden = {names.key(p.name) for p in served.game.players.values() if lens.name(p) != p.name}
    lines = [
        Line(Person(*public_table.named(r, hidden)), r.rank, r.total, r.events, r.wins)
        for r in page.items
    ]
    return SeasonBoard(
        name,
        sum(event.rounds > 0 for event in shown),
        len(shown) < len(members),
        board.Page(lines, page.number, page.count, page.size),
    )
