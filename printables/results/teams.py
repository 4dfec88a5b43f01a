"""The table of teams: each one's rank, emblem, members and score."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from printables import wording
from printables.drawing import table, typed
from printables.drawing.page import ANCHOR, GREY, HEIGHT, INK, WIDTH, Align, Page
from printables.drawing.portrait import Team, draw_emblem
from printables.sheet import Drawing, chunks
from printables.wording import _, pgettext

_ROWS = 10
_TOP, _TALLEST = 33.0, 24.0
_EMBLEM, _NAME, _PLAYERS, _BONUS, _SCORE = 14.0, 31.0, 133.0, 149.0, 168.0
_MOST_NAMED = 24
_GAP, _LEADING = 0.35, 1.2  # between names and lines, at size 1


class Row(NamedTuple):
    rank: int | None  # None, like the bonus and the score, where it is secret
    team: Team
    members: list[str]
    bonus: int | None  # the team's own adjustments
    score: Decimal | None


def pages(rows: list[Row]) -> list[Drawing]:
    height = min(_TALLEST, (HEIGHT - _TOP) / max(1, min(len(rows), _ROWS)))
    return [partial(_draw, rows=some, height=height) for some in chunks(rows, _ROWS)]


def draw_members(
    page: Page,
    box: tuple[float, float, float, float],
    names: Sequence[str],
    size: float,
    align: Align = "left",
    *,
    in_middle: bool = False,
) -> None:
    """As many as stay legible. Each is drawn on its own, since no one font has every script."""
    left, top, room, depth = box
    pieces = [f"{name}," for name in names[:-1]] + list(names[-1:])
    if len(names) > _MOST_NAMED:
        pieces[_MOST_NAMED:] = [f"+{len(names) - _MOST_NAMED}"]
    widths = {piece: (typed.width(typed.drawable(piece)) or 3) + _GAP for piece in pieces}
    while True:
        lines: list[list[str]] = [[]]
        for piece in pieces:
            if lines[-1] and sum(widths[one] for one in (*lines[-1], piece)) * size > room:
                lines.append([])
            lines[-1].append(piece)
        if len(lines) * size * _LEADING <= depth and max([0, *widths.values()]) * size <= room:
            break
        size *= 0.95
    if in_middle:
        top += (depth - len(lines) * size * _LEADING) / 2
    for down, line in enumerate(lines):
        x = left + ANCHOR[align] * (room - sum(widths[piece] for piece in line) * size)
        for piece in line:
            typed.draw(
                page, x, top + (down * _LEADING + 1) * size, piece, size, widths[piece] * size
            )
            x += widths[piece] * size


def _draw(page: Page, rows: Sequence[Row], height: float) -> None:
    page.heading(pgettext("heading in letter tiles: capitals, 12 at most", "TEAMS"), "Angrygrams")
    note = _("A team scores each round's average of the players who were there, plus any bonus.")
    page.text(0, 19, note, 4, room=WIDTH)
    table.draw_heading(page, _NAME, _TOP, _("Team"), 60)
    for x, title in (
        (6.5, _("Rank")),
        (_PLAYERS, _("Players")),
        (_BONUS, _("Bonus")),
        (_SCORE, pgettext("column heading", "Score")),
    ):
        table.draw_heading(page, x, _TOP, title, 14, "centre")
    table.draw_rows(page, rows, _TOP, height, _draw_row)


def _draw_row(page: Page, row: Row, height: float) -> None:
    middle, room = height / 2, _PLAYERS - 8 - _NAME
    draw_emblem(page, _EMBLEM, middle - 7, 14, row.team.colour)
    typed.draw(page, _NAME, 7.5, row.team.name, 6, room, display=True)
    draw_members(page, (_NAME, 9.5, room, height - 10.5), row.members, 3.2)
    page.text(_PLAYERS, middle + 1.8, str(len(row.members)), 5, align="centre", room=14)
    if row.score is None:
        return
    page.headline(6.5, middle + 2.8, str(row.rank), 8, 11, "centre")
    bonus, colour = (f"{row.bonus:+}", INK) if row.bonus else ("–", GREY)
    page.text(_BONUS, middle + 1.8, bonus, 5, align="centre", colour=colour, room=14)
    score = wording.number(row.score)
    page.headline(_SCORE, middle + 2.8, score, 8, 20, "centre")
