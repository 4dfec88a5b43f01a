"""The letter cards that players wear."""

from printables.drawing.fonts import CAP_HEIGHT
from printables.drawing.page import BLACK, Page
from printables.sheet import Sheet, card_pages
from printables.wording import _

_CAPITAL = 30
_MARKED_CAPITAL = 26  # so that the dots of Ä stay well clear of the scissors


def sheet(letters: str, *, large: bool = False) -> Sheet:
    def draw(page: Page, letter: str) -> None:
        with page.moved(0, 0, scale=2 if large else 1):
            draw_card(page, letter)

    across = 2 if large else 4
    return Sheet(_("Angrygrams letters"), card_pages(letters, across, across, draw))


def draw_card(page: Page, letter: str) -> None:
    """A 45 × 60 mm face. The bar keeps a turned M, N or H from reading as W, Z or I."""
    baseline, capital = 40, _CAPITAL if letter.isascii() else _MARKED_CAPITAL
    page.text(22.5, baseline, letter, capital / CAP_HEIGHT, bold=True, align="centre", colour=BLACK)
    page.box(8.5, baseline + 8, 28, 3, radius=1.5, fill=BLACK)
