"""The score sheet: blank for when the laptop dies, or filled in with the results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from printables import typed
from printables.page import GREY, INK, TINT, WIDTH, Page
from printables.sheet import Drawing, Sheet, chunks

_ROWS, _COLUMNS = 20, 5
_TOP, _ROW_HEIGHT = 32.0, 10.4
_NUMBER, _NAME, _TOTAL = 10.0, 37.0, 13.0


class Word(NamedTuple):
    word: str
    themed: bool
    points: int


@dataclass(frozen=True)
class Row:
    label: int  # the player's number, or their rank in the results
    name: str
    words: Mapping[int, Word] = field(default_factory=dict)  # by round
    total: int | None = None
    running: Sequence[int] = ()  # for the chart: the total before round 1, and after each round


def sheet(rows: list[Row], rounds: int) -> Sheet:
    note = "A point a letter, doubled on theme. One word a round. Put the points in the corner."
    return Sheet("Angrygrams score sheet", pages(rows, rounds, "SCORES", "No.", note))


def pages(rows: list[Row], rounds: int, heading: str, label: str, note: str) -> list[Drawing]:
    return [
        partial(_draw, rows=some, rounds=numbers, heading=heading, label=label, note=note)
        for numbers in chunks(range(1, max(1, rounds) + 1), _COLUMNS)
        for some in list(chunks(rows, _ROWS)) or [[]]
    ]


def _draw(
    page: Page, rows: Sequence[Row], rounds: Sequence[int], heading: str, label: str, note: str
) -> None:
    page.heading(heading, "Angrygrams")
    typed.draw(page, 0, 19, note, 4, WIDTH)
    column = (WIDTH - _NUMBER - _NAME - _TOTAL) / len(rounds)
    lefts = {number: _NUMBER + _NAME + place * column for place, number in enumerate(rounds)}
    titles = [(0.0, label), (_NUMBER, "Name"), (WIDTH - _TOTAL, "Total")]
    for x, title in titles + [(x, f"Round {number}") for number, x in lefts.items()]:
        page.text(x + 1.2, _TOP - 2.5, title, 3.4, bold=True)
    for place, row in enumerate(rows):
        with page.moved(0, _TOP + place * _ROW_HEIGHT):
            page.box(0, 0, WIDTH, _ROW_HEIGHT, fill=TINT if place % 2 else None)
            _draw_row(page, row, lefts, column)
    bottom = _TOP + len(rows) * _ROW_HEIGHT
    for place in range(1, len(rows) + 1):
        page.line((0, _TOP + place * _ROW_HEIGHT), (WIDTH, _TOP + place * _ROW_HEIGHT))
    for x in (0, _NUMBER, *lefts.values(), WIDTH - _TOTAL, WIDTH):
        page.line((x, _TOP), (x, bottom))
    page.line((0, _TOP), (WIDTH, _TOP), weight=0.6, colour=INK)


def _draw_row(page: Page, row: Row, lefts: dict[int, float], column: float) -> None:
    typed.draw(page, _NUMBER / 2, 6.7, str(row.label), 4.4, _NUMBER - 2, "centre")
    name_fits = (typed.width(row.name) or 0) * 3.2 < _NAME - 2.4
    if name_fits:
        typed.draw(page, _NUMBER + 1.2, 6.7, row.name, 4.2, _NAME - 2.4)
    else:
        typed.draw_block(page, (_NUMBER + _NAME / 2, 5.2), row.name, 3.4, (_NAME - 2.4, 9))
    for number, left in lefts.items():
        right = left + column
        if played := row.words.get(number):
            typed.draw(page, left + 1.2, 4.6, played.word, 3.8, column - 2.4)
            score = f"×2 = {played.points}" if played.themed else str(played.points)
            page.text(left + 1.2, 8.8, score, 3.2, bold=played.themed)
        elif row.total is None:
            page.line((right - 6, _ROW_HEIGHT), (right - 6, 5.6), (right, 5.6))
        else:
            page.text(left + 1.2, 6.5, "–", 3.8, colour=GREY)
    if row.total is not None:
        page.text(WIDTH - _TOTAL / 2, 7, str(row.total), 5, bold=True, align="centre")
