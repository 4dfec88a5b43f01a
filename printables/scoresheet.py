"""The score sheet: blank for when the laptop dies, or filled in with the results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from printables.drawing import typed
from printables.drawing.page import GREY, INK, TINT, WIDTH, Page
from printables.drawing.portrait import Team, draw_portrait
from printables.sheet import Drawing, Sheet, chunks
from printables.wording import _, pgettext

_COLUMNS = 5
_ROWS, _PEN_ROWS = 20, 10  # handwriting needs taller rows than print
_TOP, _DEPTH = 32.0, 208.0
_POINTS = 14.0, 11.0  # the box to write a round's points in
_NUMBER, _NAME, _BONUS, _TOTAL = 10.0, 37.0, 12.0, 13.0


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
    number: int = 0  # in the results, the player's number
    team: Team | None = None
    bonus: int | None = None  # the sum of their adjustments, if they had any


def sheet(rows: list[Row], rounds: int) -> Sheet:
    note = _("A point a letter, doubled on theme. One word a round. Put the points in the corner.")
    return Sheet(
        _("Angrygrams score sheet"),
        pages(
            rows,
            rounds,
            pgettext("heading in letter tiles: capitals, 12 at most", "SCORES"),
            pgettext("column heading: a player's number", "No."),
            note,
            _PEN_ROWS,
        ),
    )


def pages(
    rows: list[Row],
    rounds: int,
    heading: str,
    label: str,
    note: str,
    per_page: int = _ROWS,
    multipliers: Mapping[int, int] | None = None,
) -> list[Drawing]:
    """`multipliers` are by round, for those that do not count once."""
    has_bonus = any(row.bonus is not None for row in rows)
    draw = partial(_draw, heading=heading, label=label, note=note, height=_DEPTH / per_page)
    return [
        partial(
            draw,
            rows=some,
            rounds={n: (multipliers or {}).get(n, 1) for n in numbers},
            has_bonus=has_bonus,
        )
        for numbers in chunks(range(1, max(1, rounds) + 1), _COLUMNS)
        for some in list(chunks(rows, per_page)) or [[]]
    ]


def _draw(
    page: Page,
    rows: Sequence[Row],
    rounds: Mapping[int, int],
    has_bonus: bool,
    heading: str,
    label: str,
    note: str,
    height: float,
) -> None:
    page.heading(heading, "Angrygrams")
    typed.draw(page, 0, 19, note, 4, WIDTH)
    bonus = _BONUS if has_bonus else 0
    bonus_left = WIDTH - _TOTAL - bonus
    column = (bonus_left - _NUMBER - _NAME) / len(rounds)
    lefts = {number: _NUMBER + _NAME + place * column for place, number in enumerate(rounds)}
    titles = [
        (0.0, _NUMBER, label),
        (_NUMBER, _NAME, _("Name")),
        (WIDTH - _TOTAL, _TOTAL, _("Total")),
    ]
    titles += [(x, column, _round_title(n, rounds[n])) for n, x in lefts.items()]
    for x, room, title in titles + [(bonus_left, bonus, _("Bonus"))] * has_bonus:
        page.headline(x + 1.2, _TOP - 2, title, 3.7, room - 1.8)
    for place, row in enumerate(rows):
        with page.moved(0, _TOP + place * height):
            page.box(
                0, 0, WIDTH, height, fill=TINT if place % 2 and row.total is not None else None
            )
            _draw_player(page, row, height)
            _draw_scores(page, row, lefts, rounds, column, height)
            if row.bonus is not None:
                x, given = bonus_left + bonus / 2, f"{row.bonus:+}"
                page.headline(x, 6.8, given, 4.4, bonus - 2, "centre")
    for place in range(1, len(rows) + 1):
        page.line((0, _TOP + place * height), (WIDTH, _TOP + place * height))
    for x in (0, _NUMBER, *lefts.values(), *[bonus_left] * has_bonus, WIDTH - _TOTAL, WIDTH):
        page.line((x, _TOP), (x, _TOP + len(rows) * height))
    page.line((0, _TOP), (WIDTH, _TOP), weight=0.6, colour=INK)


def _round_title(number: int, multiplier: int) -> str:
    title = _("Round {round}", round=number)
    if multiplier == 1:
        return title
    return (
        f"{title} ×{multiplier}"
        if multiplier
        else pgettext("column heading: a practice round", "Practice")
    )


def _working(played: Word, multiplier: int) -> str:
    """Every factor is shown, so that the sum can be checked against the letters."""
    factors = ["×2"] * played.themed + [f"×{multiplier}"] * (multiplier > 1)
    return (
        f"{' '.join(factors)} = {played.points}" if factors and multiplier else str(played.points)
    )


def _draw_player(page: Page, row: Row, height: float) -> None:
    middle, left = height / 2, _NUMBER + 1.2
    page.headline(_NUMBER / 2, middle + 1.8, str(row.label), 5.2, _NUMBER - 2, "centre")
    if row.number:
        draw_portrait(
            page, left - 0.4, middle - 3.2, 6.4, row.number, team=row.team and row.team.colour
        )
        left += 7
    name, room = typed.identified(page, row.name, row.number), _NUMBER + _NAME - 1.2 - left
    if row.team:
        centre = (left + room / 2, middle - 1.5)
        typed.draw_block(page, centre, name, 3.8, (room, 6.4), flush_left=True)
        typed.draw(page, left, middle + 4.1, _shortened(row.team.name), 2.5, room)
    elif (typed.width(typed.drawable(name)) or 0) * 3.2 < room:
        typed.draw(page, left, middle + 1.5, name, 4.2, room)
    else:
        centre = (left + room / 2, middle)
        typed.draw_block(page, centre, name, 3.6, (room, height - 1.4), flush_left=True)


def _shortened(team: str) -> str:
    """A long name, shrunk to fit, could not be read at all."""
    return team if len(team) <= 24 else f"{team[:22].rstrip()}…"


def _draw_scores(
    page: Page,
    row: Row,
    lefts: dict[int, float],
    multipliers: Mapping[int, int],
    column: float,
    height: float,
) -> None:
    room = column - 2.4
    for number, left in lefts.items():
        if played := row.words.get(number):
            typed.draw(page, left + 1.2, 4.6, played.word, 3.8, room)
            score = _working(played, multipliers[number])
            page.headline(left + 1.2, 8.8, score, 3.4, room)
        elif row.total is None:
            right = left + column
            x, y = right - _POINTS[0], max(0, height - _POINTS[1])
            page.line((x, height), (x, y), (right, y))
        else:
            page.text(left + 1.2, 6.5, "–", 3.8, colour=GREY, room=room)
    if row.total is not None:
        x = WIDTH - _TOTAL / 2
        page.headline(x, 7.1, str(row.total), 5.5, _TOTAL - 2, "centre")
