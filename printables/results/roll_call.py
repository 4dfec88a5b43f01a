"""People with no rank: everyone, for results that rank only the top, and the no-shows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.drawing import typed
from printables.drawing.page import HEIGHT, WIDTH, Page
from printables.drawing.portrait import Team, draw_portrait
from printables.sheet import Drawing, chunks
from printables.wording import _, pgettext

_COLUMNS, _ROWS = 3, 12
_NO_SHOW_ROWS = 35
_TOP, _FACE = 27.0, 13.0


class Member(NamedTuple):
    name: str
    number: int
    team: Team | None


def pages(title: str, members: list[Member]) -> list[Drawing]:
    return [partial(_draw, title=title, members=some) for some in chunks(members, _COLUMNS * _ROWS)]


def no_show_pages(members: list[Member]) -> list[Drawing]:
    return [partial(_draw_no_shows, members=m) for m in chunks(members, _COLUMNS * _NO_SHOW_ROWS)]


def _draw_no_shows(page: Page, members: Sequence[Member]) -> None:
    page.headline(0, 9, _("Did not play"), 9, WIDTH)
    page.text(0, 19, _("On the list, but with no word and no check-in."), 4, room=WIDTH)
    width, height = WIDTH / _COLUMNS, (HEIGHT - _TOP) / _NO_SHOW_ROWS
    for place, (name, number, __) in enumerate(members):
        x, y = place % _COLUMNS * width, _TOP + (place // _COLUMNS + 1) * height
        typed.draw(page, x, y, typed.identified(page, name, number), 3.8, width - 4)


def _draw(page: Page, title: str, members: Sequence[Member]) -> None:
    heading = pgettext("praise in letter tiles: capitals, 12 at most", "WELL DONE")
    page.heading(heading, _("Everyone, by name"))
    typed.draw(page, 0, 19, title, 4, WIDTH)
    width, height = WIDTH / _COLUMNS, (HEIGHT - _TOP) / _ROWS
    room = width - _FACE - 5
    for place, (name, number, team) in enumerate(members):
        with page.moved(place % _COLUMNS * width, _TOP + place // _COLUMNS * height):
            draw_portrait(page, 0, 0, _FACE, number, grin=True, team=team and team.colour)
            centre, shown = (_FACE + 2 + room / 2, _FACE / 2), typed.identified(page, name, number)
            typed.draw_block(page, centre, shown, 4.6, (room, _FACE), flush_left=True)
