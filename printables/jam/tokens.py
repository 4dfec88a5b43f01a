"""Letter Jam's tokens. In black and white, red is round and dark, and green square and pale."""

from reportlab.lib.colors import Color, HexColor

from printables.drawing.page import INK, WHITE, Page
from printables.wording import pgettext

SIZE = 18.0
_RED, _GREEN = HexColor("#c8281e"), HexColor("#bfe8c0")


def red(page: Page) -> None:
    page.box(0, 0, SIZE, SIZE, radius=SIZE / 2, fill=_RED, weight=0.4)
    _glare(page, WHITE)
    page.text(
        SIZE / 2,
        14.3,
        pgettext("on a token", "red"),
        4.8,
        display=True,
        align="centre",
        colour=WHITE,
        room=11,
    )


def green(page: Page) -> None:
    page.box(0, 0, SIZE, SIZE, radius=1.5, fill=_GREEN, weight=0.4)
    _glare(page, INK)
    page.headline(SIZE / 2, 14.3, pgettext("on a token", "green"), 4.8, 15, "centre")


def numbered(page: Page, number: int) -> None:
    page.tile(0, 0, SIZE, "")
    page.headline(SIZE / 2, 13, str(number), 13.5, 14, "centre")


def _glare(page: Page, brows: Color) -> None:
    for side in (-1, 1):
        x = SIZE / 2 + side * 3
        page.box(x - 2, 5.2, 4, 4, radius=2, fill=WHITE, weight=0.3)
        page.box(x - 1 - side * 0.5, 6.4, 2, 2, radius=1, fill=INK)
        page.line((x + side * 2, 3.4), (x - side * 2.2, 5.2), weight=1.1, colour=brows)
