"""The wall's lists of players and of teams, a page at a time."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice
from typing import Generic, TypeVar

from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.players import names
from facilitator.angrygrams.standings import Standing
from facilitator.angrygrams.state import Entry, Game
from facilitator.angrygrams.teams.scores import TeamStanding
from facilitator.languages import _
from facilitator.public.people import Person, Play, TeamTag, person, play, team_tag
from facilitator.public.view import View
from printables.drawing.faces import team_colour

T = TypeVar("T")
ROWS = 24
ROWS_BESIDE_TEAMS = 10
_PINNED_RANKS = 3
ROUNDS = 5  # on a page of the sheet


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int  # from 1
    count: int
    size: int  # of the fullest page, so that all are laid out alike

    @property
    def label(self) -> str:
        """Empty if there is only one."""
        if self.count == 1:
            return ""
        return _("Page {page} of {pages}", page=self.number, pages=self.count)


@dataclass(frozen=True)
class Row:
    person: Person
    rank: int | None  # None without a point, or where it is secret
    total: int | None
    plays: list[Play | None]
    lit: bool  # and grinning
    extra: int | None  # from the host; None for nothing, or where the total is secret


@dataclass(frozen=True)
class Board:
    rows: list[Row]
    size: int
    page: str  # such as "Page 2 of 5: names F to K"; empty if there is only one
    rounds: list[int]
    pages: int = 1
    resting: bool = False  # some players are left out
    pinned: int = 0  # how many of the rows are on every page


def page_of(items: list[T], most: int, turn: int) -> Page[T]:
    """Pages are of even length, so that none holds one lonely row."""
    count = max(1, math.ceil(len(items) / most))
    size, number = math.ceil(len(items) / count), turn % count
    start = number * size
    return Page(items[start : start + size], number + 1, count, size)


def of_round(view: View, round_number: int, turn: int, only: set[int] | None = None) -> Board:
    everyone = _order(view)
    rows = [row for row in everyone if only is None or row.player.number in only]
    page, pinned = _under_the_leaders(view, rows, turn)
    shown = _board(view, page, _in_round(view, page.items, round_number), [round_number], pinned)
    return replace(shown, resting=len(rows) < len(everyone))


def of_best_words(view: View, turn: int) -> Board:
    page, pinned = _under_the_leaders(view, _order(view), turn)
    best = [
        [honours.own_best(row.player, view.masks) if view.shows_record(row.player) else None]
        for row in page.items
    ]
    return _board(view, page, best, [], pinned)


def leaders(view: View, round_number: int, most: int, only: set[int] | None) -> list[Row]:
    here = (row for row in view.standings() if only is None or row.player.number in only)
    top = [row for row in islice(here, most) if view.shows_rank(row.rank) and row.total > 0]
    return _rows(view, top, _in_round(view, top, round_number), by_round=True)


def latest(view: View, game: Game, most: int) -> list[Row]:
    """The open round's words, newest first."""
    words = game.scored_in(len(game.rounds))[: -most - 1 : -1]
    return [
        Row(person(view, game.players[one.player]), None, None, [play(view, one)], True, None)
        for one in words
    ]


def _in_round(view: View, rows: list[Standing], number: int) -> list[list[Entry | None]]:
    return [[view.entries(row.player).get(number)] for row in rows]


def _under_the_leaders(view: View, rows: list[Standing], turn: int) -> tuple[Page[Standing], int]:
    """A page, and how many of its first rows stay while the rest turn. A tie is never split."""
    most, pinned = _most_rows(view), 0
    for rank in range(1, _PINNED_RANKS + 1) if len(rows) > most else ():
        count = sum(row.rank <= rank and row.total > 0 for row in rows)
        if view.shows_rank(rank) and count <= most // 2:
            pinned = count
    rest = page_of(rows[pinned:], most - pinned, turn)
    return replace(rest, items=rows[:pinned] + rest.items, size=pinned + rest.size), pinned


def of_all_rounds(view: View, game: Game, turn: int) -> Board:
    """Every page of players for some rounds, and then for the next few."""
    everyone = _order(view)
    played = [past.number for past in game.rounds if game.has_words_in(past.number)]
    if view.top_ranks_only:
        # The others' rows would be empty. While no rank is shown, there are only names.
        top = [row for row in everyone if view.shows_rank(row.rank)]
        everyone, played = (top, played) if top else (everyone, [])
    page = page_of(everyone, ROWS, turn)
    rounds = page_of(played, ROUNDS, turn // page.count)
    entries = [[row.player.entries.get(number) for number in rounds.items] for row in page.items]
    return replace(_board(view, page, entries, rounds.items), pages=page.count * rounds.count)


def _most_rows(view: View) -> int:
    return ROWS_BESIDE_TEAMS if race(view) else ROWS


def _order(view: View) -> list[Standing]:
    """With no ranks to go by, people look for their name."""
    rows = view.standings()
    ranked = [row for row in rows if view.shows_rank(row.rank)]
    return ranked + sorted(rows[len(ranked) :], key=lambda row: names.key(view.name(row.player)))


def _is_lit(view: View, entries: Iterable[Entry | None]) -> bool:
    """Always where low ranks are secret: one dark row would single out a child with no word."""
    return view.top_ranks_only or any(entry and not entry.parked for entry in entries)


def _rows(
    view: View, standings: list[Standing], entries: list[list[Entry | None]], *, by_round: bool
) -> list[Row]:
    return [
        Row(
            person(view, player),
            rank if view.shows_rank(rank) and total else None,
            total if view.shows_rank(rank) else None,
            [play(view, entry) for entry in theirs],
            _is_lit(view, theirs if by_round else player.entries.values()),
            view.sum_of(player.adjustments) or None if view.shows_rank(rank) else None,
        )
        for (rank, total, player), theirs in zip(standings, entries, strict=True)
    ]


def _board(
    view: View,
    page: Page[Standing],
    entries: list[list[Entry | None]],
    rounds: list[int],
    pinned: int = 0,
) -> Board:
    rows, label = _rows(view, page.items, entries, by_round=bool(rounds)), page.label
    if label and rows[pinned:] and rows[pinned].total is None:
        first, last = (names.key(row.person.name)[0].upper() for row in (rows[pinned], rows[-1]))
        if first == last:
            label = _("{page_of_pages}: names in {letter}", page_of_pages=label, letter=first)
        else:
            label = _(
                "{page_of_pages}: names {first} to {last}",
                page_of_pages=label,
                first=first,
                last=last,
            )
    return Board(rows, page.size, label, rounds, page.count, pinned=pinned)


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


def race(view: View) -> list[Lane]:
    """With no scores to show, the teams give their half of the wall to the players."""
    return lanes(view) if view.shows_totals else []
