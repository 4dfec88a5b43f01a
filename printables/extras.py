"""What the host handed out: prizes, and bonuses and penalties with their reasons."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables import typed
from printables.page import INK, TINT, WIDTH, Page
from printables.portrait import Team, draw_emblem, draw_portrait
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
    page.text(_NAME, _TOP - 2, _("Player or team"), 3.7, display=True, room=56)
    page.text(_WHAT, _TOP - 2, _("Points"), 3.7, align="centre", display=True, room=18)
    page.text(
        _REASON,
        _TOP - 2,
        pgettext("column heading: the reason for a prize or bonus", "For"),
        3.7,
        display=True,
        room=60,
    )
    for place, extra in enumerate(extras):
        with page.moved(0, _TOP + place * _HEIGHT):
            page.box(0, 0, WIDTH, _HEIGHT, fill=TINT if place % 2 else None)
            _draw_row(page, extra)
    page.line((0, _TOP), (WIDTH, _TOP), weight=0.6, colour=INK)


def _draw_row(page: Page, extra: Extra) -> None:
    middle = _HEIGHT / 2
    if extra.number:
        draw_portrait(page, 1, middle - 4.5, 9, extra.number, team=extra.team and extra.team.colour)
    elif extra.team:
        draw_emblem(page, 1, middle - 4.5, 9, extra.team.colour)
    name = typed.identified(page, extra.name, extra.number)
    for left, right, text in ((_NAME, _WHAT - 10, name), (_REASON, WIDTH - 1, extra.reason)):
        room = (right - left, _HEIGHT - 2)
        typed.draw_block(page, ((left + right) / 2, middle), text, 4.2, room, flush_left=True)
    what = _("Prize") if extra.points is None else f"{extra.points:+}"
    page.text(_WHAT, middle + 2, what, 5.5, align="centre", display=True, room=18)
