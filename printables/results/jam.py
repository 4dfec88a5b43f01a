"""Letter Jam's games, ranked by the points for each player."""

from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from typing import NamedTuple

from printables import wording
from printables.drawing import table, typed
from printables.drawing.page import WIDTH, Page
from printables.results import teams
from printables.sheet import Drawing, chunks
from printables.wording import _, pgettext

_ROWS = 10
_TOP, _HEIGHT = 33.0, 20.0
_NAME, _SCORE, _EACH = 15.0, 146.0, 168.0


class Row(NamedTuple):
    rank: int | None  # None, like the score, for a loss
    heading: str
    names: list[str]
    words: list[str]
    score: int | None
    each: Decimal


def pages(rows: list[Row]) -> list[Drawing]:
    return [partial(_draw, rows=some) for some in chunks(rows, _ROWS)]


def _draw(page: Page, rows: Sequence[Row]) -> None:
    page.heading("LETTER JAM", "Angrygrams")
    page.text(0, 19, _("Tables are ranked by their points for each player."), 4, room=WIDTH)
    for x, title in (
        (6.5, _("Rank")),
        (_SCORE, pgettext("column heading", "Score")),
        (_EACH, pgettext("column heading: points for each player", "Each")),
    ):
        table.draw_heading(page, x, _TOP, title, 18, "centre")
    table.draw_rows(page, rows, _TOP, _HEIGHT, _draw_row)


def _draw_row(page: Page, row: Row, height: float) -> None:
    middle, room = height / 2, _SCORE - 12 - _NAME
    typed.draw(page, _NAME, 5.8, row.heading, 4.6, room, display=True)
    teams.draw_members(page, (_NAME, 7, room, 7.6), row.names, 3.4)
    typed.draw(page, _NAME, height - 1.8, "  ".join(row.words), 3.4, room)
    if row.score is None:
        page.text(_SCORE, middle + 1.5, _("Lost"), 4, align="centre", room=20)
        return
    page.headline(6.5, middle + 2.8, str(row.rank), 8, 11, "centre")
    page.text(_SCORE, middle + 1.8, str(row.score), 5, align="centre", room=18)
    page.headline(_EACH, middle + 2.8, wording.number(row.each), 8, 20, "centre")
