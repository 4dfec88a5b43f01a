"""A season's table, to pin up: each person's rank, events, wins and total."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.drawing import table, typed
from printables.drawing.page import GREY, HEIGHT, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.results import jam
from printables.results.report import with_warning
from printables.sheet import Drawing, Sheet, chunks
from printables.wording import _, pgettext

_ROWS = 25
_TOP, _TALLEST = 33.0, 14.0
_NAME, _EVENTS, _WINS, _TOTAL = 15.0, 128.0, 147.0, 168.0


class Row(NamedTuple):
    rank: int
    name: str
    number: int  # for their face
    events: int
    wins: int
    total: int


def sheet(name: str, span: str, rows: list[Row], jam_rows: list[jam.Row]) -> Sheet:
    """`rows` are best first, and `span` says which events they cover."""
    height = min(_TALLEST, (HEIGHT - _TOP) / max(1, min(len(rows), _ROWS)))
    pages: list[Drawing] = [
        partial(_draw, name=name, span=span, rows=some, height=height)
        for some in list(chunks(rows, _ROWS)) or [[]]
    ]
    pages += jam.pages(jam_rows)
    names = [row.name for row in rows] + [one for row in jam_rows for one in row.names]
    if not all(map(typed.is_whole, [name, *names])):
        pages[0] = partial(with_warning, draw=pages[0])
    return Sheet(_("Angrygrams season"), pages, footer="page")


def _draw(page: Page, name: str, span: str, rows: Sequence[Row], height: float) -> None:
    page.heading(pgettext("heading in letter tiles: capitals, 12 at most", "SEASON"), "Angrygrams")
    typed.draw(page, 0, 19.5, name, 6.5, 100, display=True)
    page.text(WIDTH, 19.5, span, 3.6, align="right", room=76)
    table.draw_heading(page, _NAME, _TOP, _("Name"), 60)
    for x, title in (
        (6.5, _("Rank")),
        (_EVENTS, pgettext("column heading", "Events")),
        (_WINS, pgettext("column heading", "Wins")),
        (_TOTAL, _("Total")),
    ):
        table.draw_heading(page, x, _TOP, title, 13, "centre")
    if not rows:
        page.text(0, _TOP + 9, _("Nobody has scored a word yet."), 4.5, colour=GREY, room=WIDTH)
    table.draw_rows(page, rows, _TOP, height, _draw_row)


def _draw_row(page: Page, row: Row, height: float) -> None:
    size, picture = height * 0.52, height * 0.76
    baseline, inset = height / 2 + size * 0.35, (height - picture) / 2
    if row.rank <= 3:
        page.tile(6.5 - picture / 2, inset, picture, str(row.rank))
    else:
        page.headline(6.5, baseline, str(row.rank), size, 11, "centre")
    draw_portrait(page, _NAME, inset, picture, row.number, grin=row.wins > 0)
    left, name = _NAME + picture + 2.5, typed.identified(page, row.name, row.number)
    typed.draw(page, left, baseline, name, size * 0.92, _EVENTS - 9 - left)
    page.text(_EVENTS, baseline, str(row.events), size * 0.9, align="centre", room=14)
    page.text(_WINS, baseline, str(row.wins or "–"), size * 0.9, align="centre", room=14)
    page.headline(_TOTAL, baseline, str(row.total), size * 1.15, 20, "centre")
