"""The drawings on the Angrygrams rules, each from the top left corner of its frame."""

import math

from reportlab.lib.colors import HexColor

from printables.drawing.page import GREY, INK, TINT, WHITE, Page
from printables.drawing.portrait import draw_portrait
from printables.wording import _, pgettext

_TAPE = HexColor("#f7e7b4")


def tape_loop(page: Page) -> None:
    """A short tube, seen through its open end. The dots and bristles are the glue."""

    def rim(angle: float, depth: float, out: float = 0) -> tuple[float, float]:
        turn = math.radians(angle)
        return 9.5 + depth + (5.5 + out) * math.cos(turn), 13 + (8 + out) * math.sin(turn)

    def ring(depth: float) -> list[tuple[float, float]]:
        return [rim(angle, depth) for angle in range(0, 361, 12)]

    for depth in range(1, 7):
        page.line(*ring(depth), weight=1.3, colour=_TAPE)
    for depth in (0, 7):
        page.line(*ring(depth), weight=0.45, colour=INK)
    # The near wall hides part of the far rim.
    for depth in range(2, 13):
        wall = [rim(angle, depth / 2) for angle in range(-84, 85, 12)]
        page.line(*wall, weight=1, colour=_TAPE)
    page.line(*ring(0), weight=0.45, colour=INK)
    for edge in (-90, 90):
        page.line(rim(edge, 0), rim(edge, 7), weight=0.45, colour=INK)
    for angle in range(-60, 61, 20):
        page.line(rim(angle, 7, 0.8), rim(angle, 7, 2.2), weight=0.35, colour=INK)
        for along in (2, 4.5):
            page.box(*rim(angle + along * 3 - 12, along), 0.6, 0.6, radius=0.3, fill=INK)


def taped_card(page: Page) -> None:
    page.box(5, 2.5, 15.75, 21, fill=WHITE, weight=0.45)
    with page.moved(5.2, 4, scale=0.55):
        tape_loop(page)


def worn_cards(page: Page) -> None:
    page.box(3, 11.5, 20, 12.5, radius=3.5, fill=TINT, weight=0.45)
    draw_portrait(page, 8, 1.5, 10, 4)
    page.tiles(4.4, 13.4, 4, "RETA")
    page.tiles(6.6, 18.4, 4, "LOB")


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
    page.headline(25, 29.5, _("Room to mill about"), 3.6, 44, "centre")
    page.line((51, 2), (51, 30), colour=GREY, dashed=True)
    draw_portrait(page, 61.5, 1.5, 8, 11)
    page.box(54, 10, 23, 6, radius=1, fill=TINT, weight=0.4)
    page.headline(65.5, 14.2, pgettext("on the floor plan", "Scorer"), 3.6, 21, "centre")
    for place in range(3):
        draw_portrait(page, 54.5 + place * 7.5, 18, 7, 12 + place)
    page.headline(65.5, 29.5, pgettext("on the floor plan", "Queue"), 3.6, 24, "centre")
