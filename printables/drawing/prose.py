"""Headings, steps and panels for the rules pages. Each block returns where it ends."""

from collections.abc import Callable
from io import BytesIO

from reportlab.pdfgen.canvas import Canvas

from printables.drawing.page import GREY, HEIGHT, INK, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.sheet import Drawing

Flow = Callable[[Page, float], float]  # draws with text of that size, and returns where it ends
_SMALLEST = 2.0


def size_to_fit(*flows: Flow, size: float, height: float = HEIGHT) -> float:
    """One size for them all, up to `size`. It is tried on scrap, as a page has no undo."""
    scrap = Page(Canvas(BytesIO()))
    for flow in flows:
        while size > _SMALLEST and flow(scrap, size) > height:
            size *= 0.96
    return size


def fitted(flow: Flow, size: float) -> Drawing:
    """A page of it, with text as large as fits, up to `size`."""

    def draw(page: Page) -> None:
        flow(page, size_to_fit(flow, size=size))

    return draw


def title(page: Page, word: str, note: str, face: int, *, hot: int = 0) -> None:
    x = page.heading(word, "", hot=hot) + 2
    draw_portrait(page, x, 0, 12, face)
    page.headline(WIDTH, 8.4, note, 7.5, WIDTH - x - 15, "right")


def subheading(page: Page, y: float, text: str) -> float:
    page.headline(0, y + 7, text, 6, WIDTH)
    page.line((0, y + 9.2), (WIDTH, y + 9.2), weight=0.5, colour=INK)
    return y + 12


def steps(page: Page, y: float, items: list[str], *, first: int = 1, size: float = 4.4) -> float:
    tile = size * 1.5
    for number, item in enumerate(items, first):
        page.tile(0.2, y, tile, str(number))
        y = max(y + tile, page.paragraph(10.5, y + 0.4, WIDTH - 10.5, item, size)) + size * 0.45
    return y


def checklist(page: Page, y: float, items: list[str], size: float = 4.2) -> float:
    half = (len(items) + 1) // 2
    for row in range(half):
        top = y
        for column, item in enumerate(items[row::half]):
            x = column * WIDTH / 2
            page.box(x + 0.2, top + 0.6, size * 0.9, size * 0.9, radius=0.7, weight=0.35)
            y = max(y, page.paragraph(x + 6.5, top, WIDTH / 2 - 8, item, size) + 1.2)
    return y


def panels(
    page: Page,
    y: float,
    captioned: list[tuple[Drawing, str]],
    size: float,
    *,
    height: float,
    caption_at: tuple[float, float],
) -> float:
    """Three drawings in frames 57 mm wide, with captions of one size."""
    left, top = caption_at

    def caption(words: str) -> Flow:
        return lambda on, size: on.paragraph(left, top, 55 - left, words, size)

    size = size_to_fit(*(caption(words) for _, words in captioned), size=size, height=height - 2)
    for place, (draw, words) in enumerate(captioned):
        with page.moved(place * 61.5, y):
            frame(page, 57, height)
            draw(page)
            caption(words)(page, size)
    return y + height + 4


def frame(page: Page, width: float, height: float) -> None:
    page.box(0, 0, width, height, radius=3, weight=0.3, colour=GREY)
