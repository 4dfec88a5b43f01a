"""The results: the score sheet, a chart of totals by round, and certificates."""

from collections.abc import Iterable
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from printables import scoresheet, typed
from printables.page import GREY, HEIGHT, HOT, INK, TINT, WIDTH, Page
from printables.scoresheet import Row
from printables.sheet import Sheet

_CHARTED = 8


class Certificate(NamedTuple):
    honour: str
    name: str
    reason: str
    word: str = ""


def sheet(title: str, themes: list[str], rows: list[Row], certificates: list[Certificate]) -> Sheet:
    """`rows` are best first, labelled by rank."""
    pages = scoresheet.pages(rows, len(themes), "RESULTS", "Rank", title)
    if themes and rows:
        pages.append(partial(_chart, themes=themes, rows=rows[:_CHARTED]))
    pages += [partial(_certificate, title=title, award=award) for award in certificates]
    return Sheet("Angrygrams results", pages)


def _chart(page: Page, themes: list[str], rows: list[Row]) -> None:
    page.heading("THE RACE", "The leaders' totals by round")
    left, right, top, bottom = 9, 124, 24, 158
    most = max(1, *(row.total or 0 for row in rows))
    step = next(step for step in (2, 5, 10, 20, 50, 100) if most / step <= 10)

    def point(played: int, total: int) -> tuple[float, float]:
        return left + (right - left) * played / len(themes), bottom - (bottom - top) * total / most

    for total in range(0, most + 1, step):
        page.line(point(0, total), point(len(themes), total), colour=TINT, weight=0.4)
        page.text(left - 2, point(0, total)[1] + 1.1, str(total), 3.2, align="right", colour=GREY)
    for played in range(1, len(themes) + 1, 1 + len(themes) // 20):
        page.text(point(played, 0)[0], bottom + 5, str(played), 3.2, align="centre", colour=GREY)
    page.text((left + right) / 2, bottom + 10, "Round", 3.4, align="centre", colour=GREY)
    labels = [top - 7.0]
    for row in rows:
        labels.append(max(labels[-1] + 7, min(point(0, row.total or 0)[1], bottom - 7 * len(rows))))
    for row, label in reversed(list(zip(rows, labels[1:], strict=True))):
        points = [point(n, total) for n, total in enumerate(_running(row, len(themes)))]
        colour, weight = (
            (HOT, 1.3) if row.label == 1 else (INK, 0.7) if row.label < 4 else (GREY, 0.3)
        )
        page.line(*points, colour=colour, weight=weight)
        page.line(points[-1], (right + 6, label), dashed=True)
        page.text(right + 13, label + 1.4, str(row.total), 4, align="right")
        typed.draw(page, right + 15, label + 1.4, row.name, 4, WIDTH - right - 15)
    _list_themes(page, themes)


def _running(row: Row, rounds: int) -> Iterable[int]:
    """Programs written for 1.0 give no running totals, and still get their chart."""
    scores = (row.words[n].points if n in row.words else 0 for n in range(rounds + 1))
    return row.running or accumulate(scores)


def _list_themes(page: Page, themes: list[str]) -> None:
    columns = 1 if len(themes) <= 8 else 3
    down = -(-len(themes) // columns)
    gap = min(7.5, 60 / down)
    for place, theme in enumerate(themes):
        x, y = place // down * WIDTH / columns, 182 + place % down * gap
        page.text(x + 6, y, str(place + 1), gap * 0.6, align="right", colour=GREY)
        typed.draw(page, x + 9, y, theme, gap * 0.6, WIDTH / columns - 10)


def _certificate(page: Page, title: str, award: Certificate) -> None:
    middle = WIDTH / 2
    page.box(1, 6, WIDTH - 2, HEIGHT - 7, radius=12, fill=INK, weight=1.4)
    page.box(1, 1, WIDTH - 2, HEIGHT - 8, radius=12, fill=TINT, weight=1.4)
    page.tiles(middle, 18, 12, "ANGRYGRAMS", align="centre", hot=5)
    typed.draw(page, middle, 66, award.honour, 24, 156, "centre")
    page.text(middle, 86, "awarded to", 6, align="centre")
    typed.draw_block(page, (middle, 116), award.name, 26, (156, 42))
    page.text(middle, 152, award.reason, 7, align="centre")
    page.tiles(middle, 162, 16, award.word, align="centre", hot=len(award.word))
    typed.draw(page, middle, 198, title, 7, 156, "centre")
    page.line((55, 218), (125, 218))
    page.text(middle, 223.5, "The host", 3.6, align="centre", colour=GREY)
