"""A whole kit in one PDF, behind a cover that tells a copy shop what to do with each page."""

from functools import partial
from typing import NamedTuple

from printables.drawing import typed
from printables.drawing.branding import UNBRANDED, Branding
from printables.drawing.page import GREY, INK, TINT, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.sheet import Sheet
from printables.wording import _, pgettext

_COLUMNS = (19.0, 29.0, 36.0, 21.0, 16.0, 59.0)
_TOP, _BOTTOM = 72.0, 238.0
_TALLEST_ROW = 22.0


class Job(NamedTuple):
    name: str
    sheet: Sheet
    stock: str  # with the paper's size
    colour: bool
    copies: int
    cutting: str


def sheets(jobs: list[Job], branding: Branding = UNBRANDED) -> dict[str, Sheet]:
    """The cover and then each job, by bookmark, for `render_together`."""
    cover = Sheet(_("Angrygrams kit"), [partial(_cover, jobs=jobs, title=branding.title)])
    return {_("For the copy shop"): cover} | {job.name: job.sheet for job in jobs}


def _cover(page: Page, jobs: list[Job], title: str) -> None:
    page.heading("ANGRYGRAMS", "", hot=5)
    for place in range(3):
        draw_portrait(page, WIDTH - 14 * (place + 1), 0, 12, place + 1)
    page.headline(0, 27, _("For the copy shop"), 13, WIDTH)
    if title:
        typed.draw(page, 0, 36, title, 6, WIDTH)
    page.box(0.3, 41, WIDTH - 0.6, 20, radius=3, weight=0.6)
    page.paragraph(
        4,
        44,
        WIDTH - 8,
        _(
            "<b>Print every page at actual size, single-sided.</b> No “fit to page”, and no "
            "binding. The ruler at the foot of each page must measure 50 mm. This page need not "
            "be printed."
        ),
        4.4,
        height=15,
    )
    headings = [
        pgettext("column heading for a copy shop", "Pages"),
        pgettext("column heading for a copy shop", "What"),
        pgettext("column heading for a copy shop: the kind of paper", "Stock"),
        pgettext("column heading for a copy shop", "Colour"),
        pgettext("column heading for a copy shop", "Copies"),
        pgettext("column heading for a copy shop", "Cutting"),
    ]
    _row(page, _TOP - 7, 7, [f"<b>{heading}</b>" for heading in headings])
    page.line((0, _TOP), (WIDTH, _TOP), weight=0.6, colour=INK)
    height, first = min(_TALLEST_ROW, (_BOTTOM - _TOP) / max(1, len(jobs))), 2
    for place, job in enumerate(jobs):
        top, last = _TOP + place * height, first + len(job.sheet.pages) - 1
        page.box(0, top, WIDTH, height, fill=TINT if place % 2 else None)
        span = f"{first}–{last}" if last > first else f"{first}"
        colour = (
            pgettext("how a shop prints it", "Colour")
            if job.colour
            else pgettext("how a shop prints it", "Black and white")
        )
        cells = [f"<b>{span}</b>", f"<b>{job.name}</b>", job.stock, colour, f"{job.copies}"]
        _row(page, top, height, [*cells, job.cutting])
        page.line((0, top + height), (WIDTH, top + height), colour=GREY)
        first = last + 1


def _row(page: Page, top: float, height: float, cells: list[str]) -> None:
    left = 0.0
    for width, markup in zip(_COLUMNS, cells, strict=True):
        page.paragraph(left + 1.2, top + 1.2, width - 2, markup, 3.7, height=height - 2)
        left += width
