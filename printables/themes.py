"""The themes, one a page, to hold up."""

from functools import partial

from printables import typed
from printables.page import HEIGHT, WIDTH, Page
from printables.sheet import Sheet


def sheet(themes: list[str]) -> Sheet:
    return Sheet("Angrygrams themes", [partial(_draw, theme=theme) for theme in themes])


def _draw(page: Page, theme: str) -> None:
    page.tiles(WIDTH / 2, 0.5, 16, "THEME", align="centre")
    typed.draw_block(page, (WIDTH / 2, HEIGHT / 2), theme, 46, (WIDTH, 180))
    page.tile(33, 221, 18, "×2", hot=True)
    page.text(56, 232.5, "for a word that fits", 10.5, bold=True)
