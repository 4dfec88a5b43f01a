"""Half a page for each player, with their badge and a dealt hand; then the cards for the bag."""

from collections.abc import Mapping, Sequence
from functools import partial

from printables import letters
from printables.badges import Badge
from printables.drawing import typed
from printables.drawing.branding import UNBRANDED, Branding, draw_logo
from printables.drawing.page import GREY, HEIGHT, INK, WIDTH, Page
from printables.drawing.portrait import Team, draw_portrait
from printables.sheet import Drawing, Sheet, chunks
from printables.wording import _

_ACROSS, _DOWN = 4, 2  # in half a page
_CARD = WIDTH / _ACROSS, HEIGHT / 2 / _DOWN


def sheet(
    dealt: list[tuple[Badge, str]],
    bag: str,
    branding: Branding = UNBRANDED,
    teams: Mapping[int, Team] | None = None,
) -> Sheet:
    """`dealt` pairs each badge with its letters. `teams` are by badge number."""
    draw = partial(_draw, branding=branding, teams=teams or {})
    pages: list[Drawing] = [partial(draw, pair=pair) for pair in chunks(dealt, 2)]
    pages += [partial(_for_the_bag, cards=cards) for cards in letters.sheet(bag).pages]
    return Sheet(_("Angrygrams hands"), pages)


def _draw(
    page: Page, pair: Sequence[tuple[Badge, str]], branding: Branding, teams: Mapping[int, Team]
) -> None:
    _note(page, _("Cut along the thick line. Each player cuts or tears their own half apart."))
    for half, (badge, hand) in enumerate(pair):
        with page.moved(0, half * HEIGHT / 2):
            _badge(page, badge, branding, teams.get(badge.number))
            for place, letter in enumerate(hand, 1):
                with page.moved(place % _ACROSS * _CARD[0], place // _ACROSS * _CARD[1]):
                    letters.draw_card(page, letter)
    page.cut_lines(_ACROSS, 2 * _DOWN)
    page.line((-4, HEIGHT / 2), (WIDTH + 4, HEIGHT / 2), weight=0.9, colour=INK)


def _for_the_bag(page: Page, cards: Drawing) -> None:
    _note(page, _("For the bag. Cut these out before the game."))
    cards(page)


def _note(page: Page, words: str) -> None:
    page.text(0, -1.8, words, 3.6, bold=True, room=WIDTH)


def _badge(page: Page, badge: Badge, branding: Branding, team: Team | None) -> None:
    """The size of a card. A code needs the lower half, so the rest of the text stands beside it."""
    draw_portrait(page, 2.5, 2.5, 14, badge.number, team=team and team.colour)
    page.headline(30.5, 14.8, str(badge.number), 16, 24, "centre")
    if badge.name:
        typed.draw_block(page, (22.5, 22.5), badge.name, 6.5, (41, 9.5))
    else:
        page.text(3, 26, _("Name"), 2.6, colour=GREY, room=8)
        page.line((11.5, 26), (42, 26))
    about = " · ".join(filter(None, [team and team.name, branding.title]))
    if badge.url:
        page.qr(10, 31.5, 25, badge.url)
        with page.moved(42.8, 44, turn=90):
            page.text(0, 0, _("Scan to join"), 3, align="centre", colour=GREY, room=29)
        if about:
            with page.moved(3.5, 44, turn=90):
                typed.draw_block(page, (0, 0), team.name if team else about, 3, (29, 5))
        return
    if about:
        typed.draw_block(page, (22.5, 33.5), about, 3.8, (41, 9))
    if branding.logo:
        draw_logo(page, branding.logo, (4, 40, 37, 11))
    page.tiles(22.5, 53, 3.6, "ANGRYGRAMS", align="centre", hot=5, room=40)
