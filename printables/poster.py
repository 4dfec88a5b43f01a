"""The poster that people scan to join, after an optional one for the Wi-Fi."""

import re
from functools import partial

from printables.drawing import typed
from printables.drawing.branding import UNBRANDED, Branding, draw_logo
from printables.drawing.page import WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.sheet import Drawing, Sheet
from printables.wording import _, pgettext


def sheet(
    join_url: str, wifi_name: str = "", wifi_password: str = "", branding: Branding = UNBRANDED
) -> Sheet:
    """One code a page, so that a camera cannot pick the wrong one."""
    draw = partial(_draw, branding=branding)
    join = partial(draw, content=join_url, caption=join_url.removeprefix("http://"))
    if not wifi_name:
        return Sheet(
            _("Angrygrams poster"),
            [partial(join, heading=pgettext("headline in capitals", "SCAN TO JOIN"))],
        )
    caption = wifi_name
    if wifi_password:
        caption = _("{network} · password: {password}", network=wifi_name, password=wifi_password)
    content = wifi_code(wifi_name, wifi_password)
    pages: list[Drawing] = [
        partial(
            draw,
            heading=pgettext("headline in capitals", "1. GET WIFI"),
            content=content,
            caption=caption,
        ),
        partial(join, heading=pgettext("headline in capitals", "2. SCAN TO JOIN")),
    ]
    return Sheet(_("Angrygrams poster"), pages)


def wifi_code(name: str, password: str) -> str:
    def escaped(text: str) -> str:
        return re.sub(r'([\\;,:"])', r"\\\1", text)

    if not password:
        return f"WIFI:T:nopass;S:{escaped(name)};;"
    return f"WIFI:T:WPA;S:{escaped(name)};P:{escaped(password)};;"


def _draw(page: Page, heading: str, content: str, caption: str, branding: Branding) -> None:
    with page.moved(0, -6):  # into the margin, since the code needs all the rest
        _draw_code(page, heading, content, caption, branding)
    # Android sends even local traffic over mobile data when the Wi-Fi has no internet.
    advice = _("No internet on this Wi-Fi? Stay on it, and turn mobile data off.")
    page.text(WIDTH / 2, 241.6, advice, 5.4, align="centre", room=WIDTH)


def _draw_code(page: Page, heading: str, content: str, caption: str, branding: Branding) -> None:
    draw_portrait(page, 0.5, 0.5, 21, 1)
    if branding.logo:
        draw_logo(page, branding.logo, (WIDTH - 32, 0, 32, 22), "right")
    else:
        draw_portrait(page, WIDTH - 21.5, 0.5, 21, 4)
    left, right = 25, WIDTH - (35 if branding.logo else 25)
    middle = (left + right) / 2
    if branding.title:
        page.tiles(left, 1, 5, "ANGRYGRAMS", hot=5, room=55)
        title_room = right - left - 57
        typed.draw_block(page, (right - title_room / 2, 3.6), branding.title, 6, (title_room, 8))
    else:
        page.tiles(middle, 0.3, 6.5, "ANGRYGRAMS", align="centre", hot=5, room=right - left)
    size = 18 if heading.isascii() else 15  # an accent needs room under the tiles
    page.headline(middle, 22, heading, size, right - left, "centre")
    # Even the smallest code that fits an address keeps four clear modules above and below.
    page.qr(10, 48.3, 160, content)
    if typed.is_whole(caption):
        typed.draw(page, WIDTH / 2, 240.3, caption, 8, WIDTH, "centre")
    else:  # or people would type in a password that is missing a character
        typed.draw(page, 0, 240.3, caption, 8, WIDTH - 50)
        page.text(WIDTH, 240.3, _("Incomplete: scan the code"), 4, align="right", room=47)
