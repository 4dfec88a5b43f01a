"""The themes, one a page, to hold up."""

from functools import partial

from printables.drawing import typed
from printables.drawing.page import WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.sheet import Drawing, Sheet
from printables.wording import _, pgettext


def sheet(themes: list[str]) -> Sheet:
    pages: list[Drawing] = [partial(_draw, theme=theme, place=n) for n, theme in enumerate(themes)]
    return Sheet(_("Angrygrams themes"), pages)


def _draw(page: Page, theme: str, place: int) -> None:
    draw_portrait(page, 2, 1.5, 32, 2 * place + 1)
    draw_portrait(page, WIDTH - 34, 1.5, 32, 2 * place + 2)
    page.tiles(WIDTH / 2, 3, 7, "ANGRYGRAMS", align="centre", hot=5, room=100)
    page.headline(WIDTH / 2, 31, pgettext("headline in capitals", "THEME"), 22, 100, "centre")
    typed.draw_block(page, (WIDTH / 2, 126), theme, 50, (WIDTH, 170), display=True)
    page.tile(33, 221, 18, "×2", hot=True)
    page.headline(56, 233, _("for a word that fits"), 11.5, WIDTH - 56)
