"""Letter Jam's stand cards: folded once into a tent, with the letter facing the table."""

import math
from random import Random

from printables.drawing import fonts, typed
from printables.drawing.page import BLACK, INK, Page
from printables.sheet import Sheet, card_pages
from printables.wording import _, pgettext

WILD = "*"
FACE = 30  # the side of each square half
_CAPITAL = 18.0
_BACK = "back"


def sheet(deck: str) -> Sheet:
    def draw(page: Page, letter: str) -> None:
        draw_card(page, letter, deck)

    return Sheet(_("Letter Jam cards"), card_pages(deck + WILD, 6, 4, draw))


def draw_card(page: Page, letter: str, deck: str) -> None:
    # Both halves have their top at the fold.
    with page.moved(FACE, FACE, turn=180):
        draw_back(page, deck)
    page.line((0, FACE), (FACE, FACE), dashed=True)
    with page.moved(0, FACE):
        draw_front(page, letter)


def draw_front(page: Page, letter: str) -> None:
    if letter == WILD:
        _draw_wild(page)
    else:
        size = _CAPITAL / fonts.CAP_HEIGHT
        page.text(FACE / 2, 21.5, letter, size, bold=True, align="centre", colour=BLACK)
        # The bar keeps a turned M from reading as W.
        page.box(6, 24.5, 18, 1.8, radius=0.9, fill=BLACK)


def draw_back(page: Page, deck: str) -> None:
    if not page.canvas.hasForm(_BACK):
        _define_back(page, "".join(sorted(set(deck))))
    page.canvas.doForm(_BACK)


def _draw_wild(page: Page) -> None:
    for spoke in range(3):
        across, down = (7.5 * f(math.radians(90 + spoke * 60)) for f in (math.cos, math.sin))
        ends = (FACE / 2 - across, 11.5 - down), (FACE / 2 + across, 11.5 + down)
        page.line(*ends, weight=3, colour=BLACK)
    label = pgettext("on Letter Jam's wild card", "wild")
    page.text(FACE / 2, 26.5, label, 5.5, bold=True, align="centre", room=FACE - 4)


def _define_back(page: Page, alphabet: str) -> None:
    """A jumble of letter shapes hides what shows through. It is one drawing, used on every card."""
    canvas, scatter = page.canvas, Random(7)
    canvas.beginForm(_BACK, 2, 2 - FACE, FACE - 2, -2)
    canvas.setFillColor(INK)
    for y in range(3, 30, 6):
        for x in range(3, 30, 6):
            centre = (x + scatter.uniform(-1.4, 1.4), y + scatter.uniform(-1.4, 1.4))
            with page.moved(*centre, turn=scatter.uniform(0, 360)):
                size = scatter.uniform(10, 16)
                shape = scatter.choice(alphabet)
                typed.draw_outlines(page, -size / 3, size / 3, shape, size, fonts.bold_outlines())
    canvas.endForm()
