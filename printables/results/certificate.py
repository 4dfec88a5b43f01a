"""A certificate, for a player or a team."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from printables.drawing import typed
from printables.drawing.branding import Branding, draw_logo
from printables.drawing.page import GREY, HEIGHT, INK, WHITE, WIDTH, Page
from printables.drawing.portrait import Team, draw_emblem, draw_portrait
from printables.results import teams
from printables.sheet import Drawing, Sheet
from printables.wording import _, pgettext

_ONE_LINE = 20  # characters of an honour; the host may name a longer one


class Certificate(NamedTuple):
    """It has a player's face on it or, given no number, a team's emblem."""

    honour: str
    name: str
    reason: str
    word: str = ""
    number: int = 0
    team: Team | None = None
    members: Sequence[tuple[int, str]] = ()  # of the team: numbers and names


def sheet(certificates: Sequence[Certificate], branding: Branding) -> Sheet:
    pages: list[Drawing] = [partial(_draw, given=one, branding=branding) for one in certificates]
    return Sheet(_("Certificates"), pages, footer="none")


def _draw(page: Page, given: Certificate, branding: Branding) -> None:
    middle, room = WIDTH / 2, 156
    page.box(1, 6, WIDTH - 2, HEIGHT - 7, radius=12, fill=INK, weight=1.4)
    page.box(1, 1, WIDTH - 2, HEIGHT - 5, radius=12, fill=WHITE, weight=1.4)
    page.tiles(middle, 12, 10, "ANGRYGRAMS", align="centre", hot=5, room=room)
    if len(given.honour) <= _ONE_LINE:
        typed.draw(page, middle, 48, given.honour, 25, room, "centre", display=True)
    else:
        typed.draw_block(page, (middle, 39.5), given.honour, 18, (room, 28), display=True)
    if given.number:
        colour = given.team.colour if given.team else None
        draw_portrait(page, middle - 23, 57, 46, given.number, grin=True, team=colour)
    elif given.team:
        _line_up(page, given.team, given.members, room)
    page.text(
        middle,
        114,
        pgettext("on a certificate, above the name", "awarded to"),
        6,
        align="centre",
        room=room,
    )
    name = typed.identified(page, given.name, given.number)
    typed.draw_block(page, (middle, 134), name, 22, (room, 33))
    page.headline(middle, 160, given.reason, 7.5, room, "centre")
    page.tiles(middle, 166, 13, given.word, align="centre", hot=len(given.word), room=room)
    typed.draw(page, middle, 191, branding.title, 7, room, "centre")
    typed.draw(page, middle, 199, branding.date, 5, room, "centre", display=True)
    signed = middle
    if branding.logo:
        draw_logo(page, branding.logo, (20, 205, 60, 24))
        signed += 38
    page.line((signed - 35, 222), (signed + 35, 222))
    page.text(
        signed,
        227.5,
        pgettext("on a certificate, under the line to sign on", "The host"),
        3.6,
        align="centre",
        colour=GREY,
        room=70,
    )


def _line_up(page: Page, team: Team, members: Sequence[tuple[int, str]], room: float) -> None:
    middle = WIDTH / 2
    draw_emblem(page, middle - 20, 61, 40, team.colour)
    for (number, __), across in zip(members, (-37, 37, -64, 64), strict=False):
        draw_portrait(page, middle + across - 12.5, 72, 25, number, grin=True, team=team.colour)
    names = [name for __, name in members]
    teams.draw_members(page, (middle - room / 2, 164, room, 18), names, 4.4, "centre")
