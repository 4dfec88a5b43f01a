"""One numbered badge a player, whose code joins them under that number."""

from typing import NamedTuple

from printables import typed
from printables.page import GREY, Page
from printables.portrait import draw_portrait
from printables.sheet import Sheet, card_pages


class Badge(NamedTuple):
    number: int
    name: str  # empty for a line to write on
    url: str


def sheet(badges: list[Badge]) -> Sheet:
    return Sheet("Angrygrams badges", card_pages(badges, 2, 4, _draw))


def _draw(page: Page, badge: Badge) -> None:
    page.tiles(5, 5, 4.1, "ANGRYGRAMS", hot=5)
    typed.draw(page, 27.5, 32.5, str(badge.number), 27, 44, "centre")
    page.qr(56, 5, 29, badge.url)
    page.text(70.5, 40.6, "Scan to join", 3, align="centre", colour=GREY)
    draw_portrait(page, 4.5, 38.5, 17.5, badge.number)
    if badge.name:
        typed.draw_block(page, (54.5, 49.5), badge.name, 11, (61, 14))
    else:
        page.text(25, 54, "Name", 3, colour=GREY)
        page.line((34, 54), (85, 54))
