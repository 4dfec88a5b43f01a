"""The drawings on the Angrygrams rules, each from the top left corner of its frame."""

import math

from reportlab.lib.colors import HexColor

from printables.drawing.page import GREY, INK, TINT, WHITE, Page
from printables.drawing.portrait import draw_portrait
from printables.wording import _, pgettext

_TAPE, _INSIDE_TAPE = HexColor("#f7e7b4"), HexColor("#c9ab62")


def tape_loop(page: Page) -> None:
    """A wide ring, seen from a little above. The bristles are the glue."""
    _ring(page, 28.5, 12, 22, 4.5, 6)
    for place in range(11):
        x = 8.5 + place * 4
        y = 18 + 4.5 * math.sqrt(1 - ((x - 28.5) / 22) ** 2)
        page.line((x, y + 0.9), (x + (x - 28.5) / 25, y + 2.6), weight=0.35, colour=INK)


def worn_loop(page: Page, cards: str = "") -> None:
    page.box(6, 14, 45, 15, radius=6, fill=TINT, weight=0.45)
    draw_portrait(page, 22, 1.8, 13, 4, grin=bool(cards))
    _ring(page, 28.5, 18.5, 20.5, 1.6, 3.6)
    page.tiles(28.5, 20.6, 5, cards, align="centre")


def _ring(page: Page, x: float, y: float, across: float, down: float, width: float) -> None:
    """Its far side, and then its near side over that."""
    for side, fill in ((-1, _INSIDE_TAPE), (1, _TAPE)):
        turns = [math.radians(angle) for angle in range(0, 181, 6)]
        rim = [(x + across * math.cos(turn), y + side * down * math.sin(turn)) for turn in turns]
        page.shape(*rim, *((left, top + width) for left, top in reversed(rim)), fill=fill)


def _wanted() -> str:
    return pgettext("rules example: one rare letter that has a card in this deck, not T", "W")


def challenge(page: Page) -> None:
    with page.moved(19, 29, turn=8):
        page.box(0, -1.6, 13, 3.2, radius=1.6, fill=WHITE, weight=0.5)
    for x, letter, face in ((13, "T", 1), (44, _wanted(), 10)):
        page.box(x - 8.5, 23.5, 17, 16.5, radius=4.5, fill=TINT, weight=0.5)
        draw_portrait(page, x - 7.5, 9.5, 15, face)
        page.tile(x - 5.5, 26.5, 11, letter, hot=x == 44)
    page.headline(4, 7, _("“Your {letter}!”", letter=_wanted()), 5, 49)


def throws(page: Page) -> None:
    """A fist, a flat hand and two fingers, each drawn from the lengths of its four fingers."""
    hands = [
        (pgettext("rock, paper, scissors", "rock"), (3, 3.6, 3.4, 2.6), (0, 0, 0, 0), -55),
        (pgettext("rock, paper, scissors", "paper"), (11, 13, 12, 9), (0, 0, 0, 0), 28),
        (pgettext("rock, paper, scissors", "scissors"), (12, 13, 3.2, 2.6), (13, -7, 0, 0), -55),
    ]
    for place, (name, fingers, spread, thumb) in enumerate(hands):
        with page.moved(5.5 + place * 17.6, 21):
            for finger, length in enumerate(fingers):
                with page.moved(finger * 3 + 1.5, 3, turn=spread[finger]):
                    page.box(-1.5, -length - 3, 3, length + 5, radius=1.5, fill=WHITE, weight=0.5)
            page.box(0, 1, 12, 11, radius=3.4, fill=WHITE, weight=0.5)
            with page.moved(1.6, 8.5, turn=thumb):
                page.box(-1.5, -8, 3, 9, radius=1.5, fill=WHITE, weight=0.5)
            page.headline(6, 17.5, name, 4, 16, "centre")


def swap(page: Page) -> None:
    page.tile(4.5, 14.5, 15, "T")
    page.tile(37.5, 14.5, 15, _wanted(), hot=True)
    for y, tail, head in ((8, 13, 44), (36, 44, 13)):
        barb = head - 4 if head > tail else head + 4
        page.line((tail, y), (head, y), weight=1, colour=INK)
        page.line((barb, y - 3), (head, y), (barb, y + 3), weight=1, colour=INK)


def floor_plan(page: Page) -> None:
    """It is 80 × 32 mm."""
    for face, (x, y) in enumerate(((4, 4), (13, 6), (29, 3), (38, 7), (8, 16), (23, 14), (33, 17))):
        draw_portrait(page, x, y, 8, face + 1)
    page.headline(25, 29.5, _("Room to walk around"), 3.6, 44, "centre")
    page.line((51, 2), (51, 30), colour=GREY, dashed=True)
    draw_portrait(page, 61.5, 1.5, 8, 11)
    page.box(54, 10, 23, 6, radius=1, fill=TINT, weight=0.4)
    page.headline(65.5, 14.2, pgettext("on the floor plan", "Scorer"), 3.6, 21, "centre")
    for place in range(3):
        draw_portrait(page, 54.5 + place * 7.5, 18, 7, 12 + place)
    page.headline(65.5, 29.5, pgettext("on the floor plan", "Line"), 3.6, 24, "centre")
