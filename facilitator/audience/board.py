"""The wall's lists of players, a page at a time."""

import math
from dataclasses import dataclass
from typing import Generic, TypeVar

from facilitator.angrygrams import names
from facilitator.angrygrams.standings import Standing
from facilitator.angrygrams.state import Entry, Game
from facilitator.audience.people import Person, Play, person, play
from facilitator.lens import Lens

T = TypeVar("T")
ROWS = 24
ROUNDS = 5  # on a page of the sheet


@dataclass(frozen=True)
class Page(Generic[T]):
    items: list[T]
    number: int  # from 1
    count: int
    size: int  # of the fullest page, so that all are laid out alike


@dataclass(frozen=True)
class Row:
    person: Person
    rank: int | None  # None without a point, or while totals are secret
    total: int | None
    plays: list[Play | None]


@dataclass(frozen=True)
class Board:
    rows: list[Row]
    size: int
    page: str  # such as "Page 2 of 5: names F to K"; empty if there is only one
    rounds: list[int]


def page_of(items: list[T], most: int, turn: int) -> Page[T]:
    """Pages are of even length, so that none holds one lonely row."""
    count = max(1, math.ceil(len(items) / most))
    size, number = math.ceil(len(items) / count), turn % count
    start = number * size
    return Page(items[start : start + size], number + 1, count, size)


def of_round(lens: Lens, round_number: int, turn: int) -> Board:
    page = page_of(_order(lens), ROWS, turn)
    entries = [[row.player.entries.get(round_number)] for row in page.items]
    return _board(lens, page, entries, [round_number])


def of_best_words(lens: Lens, turn: int) -> Board:
    page = page_of(_order(lens), ROWS, turn)
    best: list[list[Entry | None]] = [
        [max(row.player.entries.values(), key=lambda entry: entry.points, default=None)]
        for row in page.items
    ]
    return _board(lens, page, best, [])


def of_all_rounds(lens: Lens, game: Game, turn: int) -> Board:
    """Every page of players for some rounds, and then for the next few."""
    page = page_of(_order(lens), ROWS, turn)
    played = [past.number for past in game.rounds if game.has_words_in(past.number)]
    rounds = page_of(played, ROUNDS, turn // page.count).items
    entries = [[row.player.entries.get(number) for number in rounds] for row in page.items]
    return _board(lens, page, entries, rounds)


def _order(lens: Lens) -> list[Standing]:
    """With no ranks to go by, people look for their name."""
    rows = lens.standings()
    if lens.shows_totals:
        return rows
    return sorted(rows, key=lambda row: names.key(lens.name(row.player)))


def _board(
    lens: Lens, page: Page[Standing], entries: list[list[Entry | None]], rounds: list[int]
) -> Board:
    shown = lens.shows_totals
    rows = [
        Row(
            person(lens, player),
            rank if shown and total else None,
            total if shown else None,
            [play(lens, entry) for entry in theirs],
        )
        for (rank, total, player), theirs in zip(page.items, entries, strict=True)
    ]
    if page.count == 1:
        return Board(rows, page.size, "", rounds)
    label = f"Page {page.number} of {page.count}"
    if not shown:
        first, last = (names.key(row.person.name)[0].upper() for row in (rows[0], rows[-1]))
        label += f": names {first} to {last}" if first != last else f": names in {first}"
    return Board(rows, page.size, label, rounds)
