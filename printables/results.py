"""The results: the score sheet, a chart of totals by round, and certificates."""

from functools import partial
from typing import NamedTuple

from printables import chart, scoresheet, typed
from printables.branding import UNBRANDED, Branding
from printables.logo import draw_logo
from printables.page import GREY, HEIGHT, INK, WHITE, WIDTH, Page
from printables.portrait import draw_portrait
from printables.scoresheet import Row
from printables.sheet import Drawing, Sheet


class Certificate(NamedTuple):
    honour: str
    name: str
    reason: str
    word: str = ""
    number: int = 0  # the player's, for their face


def sheet(
    title: str,
    themes: list[str],
    rows: list[Row],
    certificates: list[Certificate],
    branding: Branding = UNBRANDED,
) -> Sheet:
    """`rows` are best first, labelled by rank."""
    title = title or branding.title
    pages = scoresheet.pages(rows, len(themes), "RESULTS", "Rank", title)
    texts = [title, *themes, *(row.name for row in rows), *(each.name for each in certificates)]
    if not all(map(typed.is_whole, texts)):
        pages[0] = partial(with_warning, draw=pages[0])
    if themes and rows:
        pages.append(partial(chart.draw, themes=themes, rows=rows))
    pages += [
        partial(_certificate, title=title, award=award, branding=branding) for award in certificates
    ]
    return Sheet("Angrygrams results", pages)


def with_warning(page: Page, draw: Drawing) -> None:
    """On the page itself, since a download has nowhere else to say it."""
    draw(page)
    note = (
        "Some characters, such as emoji, could not be printed and were left out. "
        "A name that lost any has the player's number."
    )
    page.text(0, 24.2, note, 3.1, room=WIDTH)


def _certificate(page: Page, title: str, award: Certificate, branding: Branding) -> None:
    middle, room = WIDTH / 2, 156
    page.box(1, 6, WIDTH - 2, HEIGHT - 7, radius=12, fill=INK, weight=1.4)
    page.box(1, 1, WIDTH - 2, HEIGHT - 5, radius=12, fill=WHITE, weight=1.4)
    page.tiles(middle, 12, 10, "ANGRYGRAMS", align="centre", hot=5, room=room)
    typed.draw(page, middle, 48, award.honour, 25, room, "centre", display=True)
    if award.number:
        draw_portrait(page, middle - 23, 57, 46, award.number, grin=True)
    page.text(middle, 114 if award.number else 90, "awarded to", 6, align="centre", room=room)
    name = typed.identified(page, award.name, award.number)
    typed.draw_block(page, (middle, 134), name, 22, (room, 33))
    page.text(middle, 160, award.reason, 7.5, align="centre", display=True, room=room)
    page.tiles(middle, 166, 13, award.word, align="centre", hot=len(award.word), room=room)
    typed.draw(page, middle, 191, title, 7, room, "centre")
    typed.draw(page, middle, 199, branding.date, 5, room, "centre", display=True)
    signed = middle
    if branding.logo:
        draw_logo(page, branding.logo, (20, 205, 60, 24))
        signed += 38
    page.line((signed - 35, 222), (signed + 35, 222))
    page.text(signed, 227.5, "The host", 3.6, align="centre", colour=GREY, room=70)
