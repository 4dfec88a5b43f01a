"""Headings, steps and checklists for the rules pages. Each returns where it ends."""

from printables.page import INK, WIDTH, Page


def subheading(page: Page, y: float, text: str) -> float:
    page.text(0, y + 7, text, 5.4, bold=True)
    page.line((0, y + 9.2), (WIDTH, y + 9.2), weight=0.5, colour=INK)
    return y + 12


def steps(page: Page, y: float, items: list[str], *, first: int = 1, size: float = 4.4) -> float:
    for number, item in enumerate(items, first):
        page.tile(0.2, y, 7, str(number))
        y = max(y + 7, page.paragraph(10.5, y + 0.4, WIDTH - 10.5, item, size)) + 2.4
    return y


def checklist(page: Page, y: float, items: list[str]) -> float:
    half = (len(items) + 1) // 2
    for place, item in enumerate(items):
        x, top = place // half * WIDTH / 2, y + place % half * 7.4
        page.box(x + 0.2, top + 0.5, 3.8, 3.8, radius=0.7, weight=0.35)
        page.paragraph(x + 6.5, top, WIDTH / 2 - 7, item, 4.2)
    return y + half * 7.4
