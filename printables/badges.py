"""One numbered badge a player, whose code joins them under that number."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from printables.drawing import typed
from printables.drawing.branding import UNBRANDED, Branding, draw_logo
from printables.drawing.page import GREY, Page
from printables.drawing.portrait import Team, draw_emblem, draw_portrait
from printables.sheet import Sheet, card_pages
from printables.wording import _


class Badge(NamedTuple):
    number: int
    name: str  # empty for a line to write on
    url: str  # empty for a badge with no code


def sheet(
    badges: list[Badge], branding: Branding = UNBRANDED, teams: Mapping[int, Team] | None = None
) -> Sheet:
    """`teams` are by badge number."""
    draw = partial(_draw, branding=branding, teams=teams or {})
    return Sheet(_("Angrygrams badges"), card_pages(badges, 2, 4, draw))


def _draw(page: Page, badge: Badge, branding: Branding, teams: Mapping[int, Team]) -> None:
    page.tiles(5, 4.5, 4.1, "ANGRYGRAMS", hot=5, room=46)
    if branding.title:
        typed.draw_block(page, (27.5, 12.6), branding.title, 3.8, (45, 6))
    (_with_code if badge.url else _without_code)(
        page, badge, branding.logo, teams.get(badge.number)
    )


def _with_code(page: Page, badge: Badge, logo: bytes, team: Team | None) -> None:
    if logo:
        draw_logo(page, logo, (32, 17, 19, 18))
    middle, room = (17.5, 25) if logo else (27.5, 44)
    page.headline(middle, 35, str(badge.number), 26, room, "centre")
    page.qr(56, 5, 29, badge.url)
    page.text(70.5, 41, _("Scan to join"), 3, align="centre", colour=GREY, room=30)
    draw_portrait(page, 4.5, 38.5, 17.5, badge.number, team=team and team.colour)
    _name(page, badge.name, 24, team)


def _without_code(page: Page, badge: Badge, logo: bytes, team: Team | None) -> None:
    if logo:
        draw_logo(page, logo, (55, 3.5, 30, 11.5), "right")
    draw_portrait(page, 9, 16.5, 25, badge.number, team=team and team.colour)
    page.headline(61, 40.5, str(badge.number), 33, 48, "centre")
    _name(page, badge.name, 5, team)


def _name(page: Page, name: str, left: float, team: Team | None) -> None:
    if team:
        typed.draw_block(page, ((left + 85) / 2, 46.8), name, 7.5, (85 - left, 8.8))
        _team(page, team, left)
    elif name:
        typed.draw_block(page, ((left + 85) / 2, 50), name, 11, (85 - left, 14))
    else:
        page.text(left + 1, 54, _("Name"), 3, colour=GREY, room=8.5)
        page.line((left + 10, 54), (85, 54))


def _team(page: Page, team: Team, left: float) -> None:
    """Its emblem and name, centred together."""
    room = min(85 - left - 7.5, 4.6 * (typed.width(typed.drawable(team.name)) or 5))
    start = (left + 85 - room - 7.5) / 2
    draw_emblem(page, start, 51.6, 6, team.colour)
    typed.draw(page, start + 7.5, 56.2, team.name, 4.6, room)
