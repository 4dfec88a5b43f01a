"""Who spelt each word of a word list."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.drawing import table, typed
from printables.drawing.page import GREY, WIDTH, Page
from printables.results import teams
from printables.sheet import Drawing, chunks
from printables.wording import _, pgettext

_ROWS = 16
_TOP, _HEIGHT = 32.0, 13.0
_COUNT, _NAMES = 52.0, 64.0


class Row(NamedTuple):
    word: str
    players: int
    names: list[str]  # none where they would tell a low rank


def pages(theme: str, rows: list[Row]) -> list[Drawing]:
    return [partial(_draw, theme=theme, rows=some) for some in chunks(rows, _ROWS)]


def _draw(page: Page, theme: str, rows: Sequence[Row]) -> None:
    heading = pgettext("heading in letter tiles: capitals, 12 at most", "WORD LIST")
    page.heading(heading, _("Who spelt which"))
    typed.draw(page, 0, 19, theme, 4, WIDTH)
    table.draw_heading(page, 1, _TOP, _("Word"), 40)
    table.draw_heading(page, _COUNT, _TOP, _("How many"), 20, "centre")
    if any(row.players and not row.names for row in rows):
        page.text(
            WIDTH, _TOP - 2, _("The names are in the spreadsheet."), 3.2, align="right", room=110
        )
    table.draw_rows(page, rows, _TOP, _HEIGHT, _draw_row)


def _draw_row(page: Page, row: Row, height: float) -> None:
    page.tiles(1, height / 2 - 3, 6, row.word, room=42)
    if row.players:
        page.headline(_COUNT, height / 2 + 2, str(row.players), 5.5, 14, "centre")
    else:
        page.text(_COUNT, height / 2 + 1.5, "–", 4, align="centre", colour=GREY)
    box = (_NAMES, 1, WIDTH - _NAMES - 1, height - 2)
    teams.draw_members(page, box, row.names, 3.6, in_middle=True)
