"""What the host handed out: prizes, and bonuses and penalties with their reasons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.drawing import table, typed
from printables.drawing.page import WIDTH, Page
from printables.drawing.portrait import Team, draw_emblem, draw_portrait
from printables.sheet import Drawing, chunks
from printables.wording import _, pgettext

_ROWS = 17
_TOP, _HEIGHT = 26.0, 12.5
_NAME, _WHAT, _REASON = 12.0, 80.0, 92.0


class Extra(NamedTuple):
    name: str
    number: int  # a player's; 0 when it is for the whole team
    team: Team | None
    points: int | None  # None for a prize
    reason: str  # or the prize's title


def pages(extras: list[Extra]) -> list[Drawing]:
    return [partial(_draw, extras=some) for some in chunks(extras, _ROWS)]


def _draw(page: Page, extras: Sequence[Extra]) -> None:
    page.heading(
        pgettext("heading in letter tiles: capitals, 12 at most", "EXTRAS"),
        _("Prizes, bonuses and penalties"),
    )
    table.draw_heading(page, _NAME, _TOP, _("Player or team"), 56)
    table.draw_heading(page, _WHAT, _TOP, _("Points"), 18, "centre")
    reason = pgettext("column heading: the reason for a prize or bonus", "For")
    table.draw_heading(page, _REASON, _TOP, reason, 60)
    table.draw_rows(page, extras, _TOP, _HEIGHT, _draw_row)


def _draw_row(page: Page, extra: Extra, height: float) -> None:
    middle = height / 2
    if extra.number:
        draw_portrait(page, 1, middle - 4.5, 9, extra.number, team=extra.team and extra.team.colour)
    elif extra.team:
        draw_emblem(page, 1, middle - 4.5, 9, extra.team.colour)
    name = typed.identified(page, extra.name, extra.number)
    for left, right, text in ((_NAME, _WHAT - 10, name), (_REASON, WIDTH - 1, extra.reason)):
        room = (right - left, height - 2)
        typed.draw_block(page, ((left + right) / 2, middle), text, 4.2, room, flush_left=True)
    what = _("Prize") if extra.points is None else f"{extra.points:+}"
    page.headline(_WHAT, middle + 2, what, 5.5, 18, "centre")
