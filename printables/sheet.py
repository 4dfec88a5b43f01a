"""A sheet is a list of pages still to be drawn; `render` turns one into a PDF."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from typing import Literal, NamedTuple, TypeVar

from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from printables import wording
from printables.drawing.fonts import REGULAR
from printables.drawing.page import GREY, HEIGHT, WIDTH, Page
from printables.wording import _

PAPERS = {"a4": A4, "letter": LETTER}
T = TypeVar("T")
Drawing = Callable[[Page], None]


@dataclass(frozen=True)
class Sheet:
    title: str
    pages: list[Drawing]
    paper: tuple[float, float] | None = None  # in millimetres, if not the office paper
    area: tuple[float, float] = (WIDTH, HEIGHT)  # what is drawn on, in the middle of the paper
    footer: Literal["ruler", "page", "none"] = "ruler"  # a ruler comes with the page's number


class Rendered(NamedTuple):
    pdf: bytes
    unprintable: list[str]  # text that no font could draw in full


def chunks(items: Sequence[T], size: int) -> Iterator[Sequence[T]]:
    return (items[start : start + size] for start in range(0, len(items), size))


def card_pages(
    cards: Sequence[T], columns: int, rows: int, draw_card: Callable[[Page, T], None]
) -> list[Drawing]:
    """Cards in reading order, each drawn with its own top left corner as the origin."""

    def draw(page: Page, on_page: Sequence[T]) -> None:
        for place, card in enumerate(on_page):
            with page.moved(place % columns * WIDTH / columns, place // columns * HEIGHT / rows):
                draw_card(page, card)
        page.cut_lines(columns, rows)

    return [partial(draw, on_page=on_page) for on_page in chunks(cards, columns * rows)]


def render(sheet: Sheet, paper: str, on_page: Callable[[], None] = lambda: None) -> Rendered:
    return render_together(sheet.title, {"": sheet}, paper, on_page)


def render_together(
    title: str, sheets: dict[str, Sheet], paper: str, on_page: Callable[[], None] = lambda: None
) -> Rendered:
    """One PDF, numbered throughout. A sheet's name, if it has one, is its bookmark."""
    output, language = BytesIO(), wording.voice.get().code
    # Without an initial font, ReportLab refers to a Helvetica that is not embedded.
    canvas = Canvas(output, PAPERS[paper], initialFontName=REGULAR, invariant=True, lang=language)  # type: ignore[arg-type]
    canvas.setTitle(title)
    canvas.setAuthor("Angrygrams")
    canvas.setViewerPreference("PrintScaling", "None")
    page, total = Page(canvas), sum(len(sheet.pages) for sheet in sheets.values())
    for name, sheet in sheets.items():
        size = (sheet.paper[0] * mm, sheet.paper[1] * mm) if sheet.paper else PAPERS[paper]
        canvas.setPageSize(size)
        if name:
            canvas.bookmarkPage(name)
            canvas.addOutlineEntry(name, name)
            canvas.showOutline()
        for draw in sheet.pages:
            canvas.translate((size[0] - sheet.area[0] * mm) / 2, (size[1] + sheet.area[1] * mm) / 2)
            canvas.scale(mm, mm)
            draw(page)
            place = _("page {page} of {pages}", page=canvas.getPageNumber(), pages=total)
            _footer(page, sheet, place)
            canvas.showPage()
            on_page()
    canvas.save()
    return Rendered(output.getvalue(), list(dict.fromkeys(page.unprintable)))


def _footer(page: Page, sheet: Sheet, place: str) -> None:
    """It fits between the grid and the last 10 mm of US Letter, the shorter paper."""
    width, height = sheet.area
    y, start = height + 7, width - 50
    if sheet.footer != "none":
        page.text(0, y, f"{sheet.title} · {place}", 2.8, colour=GREY, room=72)
    if sheet.footer != "ruler":
        return
    ruler = _("At actual size this ruler is 50 mm")
    page.text(start - 2, y, ruler, 2.8, align="right", colour=GREY, room=52)
    page.line((start, y), (width, y))
    for tick in range(0, 51, 10):
        page.line((start + tick, y), (start + tick, y - (2.5 if tick % 50 == 0 else 1.5)))
