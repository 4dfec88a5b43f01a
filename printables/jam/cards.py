"""Letter Jam's stand cards: folded once into a tent, with the letter facing the table."""

import math
from random import Random

from printables import letters
from printables.drawing import fonts, typed
from printables.drawing.page import BLACK, INK, Page
from printables.sheet import Sheet, card_pages
from printables.wording import _, pgettext

WILD = "*"
_BACK = "back"


def sheet(deck: str) -> Sheet:
    def draw(page: Page, letter: str) -> None:
        draw_card(page, letter, deck)

    return Sheet(_("Letter Jam cards"), card_pages(deck + WILD, 4, 2, draw))


def draw_card(page: Page, letter: str, deck: str) -> None:
    # Both halves have their top at the fold.
    with page.moved(45, 60, turn=180):
        draw_back(page, deck)
    page.line((0, 60), (45, 60), dashed=True)
    with page.moved(0, 60):
        draw_front(page, letter)


def draw_front(page: Page, letter: str) -> None:
    if letter == WILD:
        _draw_wild(page)
    else:
        letters.draw_face(page, letter, 25)


def draw_back(page: Page, deck: str) -> None:
    if not page.canvas.hasForm(_BACK):
        _define_back(page, "".join(sorted(set(deck))))
    page.canvas.doForm(_BACK)


def _draw_wild(page: Page) -> None:
    for spoke in range(3):
        across, down = (13 * f(math.radians(90 + spoke * 60)) for f in (math.cos, math.sin))
        page.line((22.5 - across, 25 - down), (22.5 + across, 25 + down), weight=5, colour=BLACK)
    page.text(
        22.5,
        50,
        pgettext("on Letter Jam's wild card", "wild"),
        8,
        bold=True,
        align="centre",
        room=39,
    )


def _define_back(page: Page, alphabet: str) -> None:
    """A jumble of letter shapes hides what shows through. It is one drawing, used on every card."""
    canvas, scatter = page.canvas, Random(7)
    canvas.beginForm(_BACK, 3, -57, 42, -3)
    canvas.setFillColor(INK)
    for y in range(7, 60, 9):
        for x in range(6, 45, 9):
            centre = (x + scatter.uniform(-2, 2), y + scatter.uniform(-2, 2))
            with page.moved(*centre, turn=scatter.uniform(0, 360)):
                size = scatter.uniform(15, 23)
                shape = scatter.choice(alphabet)
                typed.draw_outlines(page, -size / 3, size / 3, shape, size, fonts.bold_outlines())
    canvas.endForm()
