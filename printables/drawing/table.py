"""What the tables of teams, extras and a season share: headings over striped rows."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from printables.drawing.page import INK, TINT, WIDTH, Align, Page

T = TypeVar("T")


def draw_heading(
    page: Page, x: float, top: float, title: str, room: float, align: Align = "left"
) -> None:
    """Just above `top`, where the rows begin."""
    page.headline(x, top - 2, title, 3.7, room, align)


def draw_rows(
    page: Page, rows: Sequence[T], top: float, height: float, draw: Callable[[Page, T, float], None]
) -> None:
    """`draw` is given each row and the height, with the row's top left corner as the origin."""
    for place, row in enumerate(rows):
        with page.moved(0, top + place * height):
            page.box(0, 0, WIDTH, height, fill=TINT if place % 2 else None)
            draw(page, row, height)
    page.line((0, top), (WIDTH, top), weight=0.6, colour=INK)
