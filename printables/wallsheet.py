"""The score sheet for a room with no projector: one A1 sheet, or eight office pages to join."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from printables.drawing import typed
from printables.drawing.branding import UNBRANDED, Branding, draw_logo
from printables.drawing.page import GREY, HEIGHT, INK, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.scoresheet import Row
from printables.sheet import Drawing, Sheet, chunks
from printables.wording import _

A1 = (841.0, 594.0)
ACROSS, DOWN = 4, 2  # office pages
_WIDTH, _HEIGHT = ACROSS * WIDTH, DOWN * HEIGHT
_A1_SCALE = 1.12
_ROWS, _ROUNDS = 20, 5
# The names fill the first page across, and the join between pages falls on a line.
_TOP, _ROW, _NAMES, _TOTAL = 80.0, 20.0, WIDTH, 60.0
_NAME, _POINTS = _NAMES - 50, 24.0


def sheet(
    rows: list[Row], rounds: int, *, tiled: bool = False, branding: Branding = UNBRANDED
) -> Sheet:
    boards: list[Drawing] = [
        partial(_draw, rows=some, rounds=numbers, branding=branding)
        for numbers in chunks(range(1, max(1, rounds) + 1), _ROUNDS)
        for some in list(chunks(rows, _ROWS)) or [[]]
    ]
    if not tiled:
        pages: list[Drawing] = [partial(_enlarged, board=board) for board in boards]
        area = (_WIDTH * _A1_SCALE, _HEIGHT * _A1_SCALE)
        return Sheet(_("Angrygrams wall sheet"), pages, paper=A1, area=area)
    pages = [
        partial(_tile, board=board, number=number, row=row, column=column)
        for number, board in enumerate(boards, 1)
        for row, column in product(range(DOWN), range(ACROSS))
    ]
    return Sheet(_("Angrygrams wall sheet"), pages)


def _enlarged(page: Page, board: Drawing) -> None:
    with page.moved(0, 0, scale=_A1_SCALE):
        board(page)


def _tile(page: Page, board: Drawing, number: int, row: int, column: int) -> None:
    with page.moved(0, 0):
        window = page.canvas.beginPath()
        window.rect(-0.5, -HEIGHT - 0.5, WIDTH + 1, HEIGHT + 1)  # a little over, to trim into
        page.canvas.clipPath(window, stroke=0)
        with page.moved(-column * WIDTH, -row * HEIGHT):
            board(page)
    for (x, out), (y, up) in product(((0, -1), (WIDTH, 1)), ((0, -1), (HEIGHT, 1))):
        page.line((x + out, y), (x + 4 * out, y), colour=INK)
        page.line((x, y + up), (x, y + 3.5 * up), colour=INK)
    place = _(
        "Sheet {sheet}, row {row} of {rows}, column {column} of {columns}.",
        sheet=number,
        row=row + 1,
        rows=DOWN,
        column=column + 1,
        columns=ACROSS,
    )
    advice = _("Trim to the corner marks, and tape edge to edge.")
    page.text(3, -3, f"{place} {advice}", 3, colour=GREY, room=WIDTH - 6)


def _draw(page: Page, rows: Sequence[Row], rounds: Sequence[int], branding: Branding) -> None:
    page.tiles(1, 1, 31, "ANGRYGRAMS", hot=5)
    right = _WIDTH - 2
    if branding.logo:
        draw_logo(page, branding.logo, (right - _TOTAL + 4, 1, _TOTAL - 4, 36), "right")
        right -= _TOTAL + 2
    if branding.title:
        typed.draw(page, right, 25, branding.title, 22, right - _WIDTH / 2 - 6, "right")
    page.headline(2, 58, _("Scores"), 24, _NAMES - 6)
    page.text(2, 73, _("A point a letter, ×2 on theme"), 9, room=_NAMES - 6)
    column = (_WIDTH - _NAMES - _TOTAL) / len(rounds)
    lefts = [_NAMES + place * column for place in range(len(rounds))]
    for left, number in zip(lefts, rounds, strict=True):
        page.headline(left + 4, 54, _("Round {round}", round=number), 15, column - 8)
        page.text(left + 4, 61, _("Theme"), 4.5, colour=GREY, room=column - 8)
        page.line((left + column - _POINTS, _TOP), (left + column - _POINTS, _HEIGHT), weight=0.3)
    page.headline(_WIDTH - _TOTAL / 2, 73, _("Total"), 17, _TOTAL - 6, "centre")
    # Spare rows are left for latecomers.
    for place in range(_ROWS + 1):
        y = _TOP + place * _ROW
        page.line((0, y), (_WIDTH, y), weight=0.6, colour=INK)
    for x in (0, *lefts, _WIDTH - _TOTAL, _WIDTH):
        page.line((x, _TOP if x == 0 else 40), (x, _HEIGHT), weight=0.9, colour=INK)
    for place, row in enumerate(rows):
        top = _TOP + place * _ROW
        page.headline(13, top + 14.5, str(row.label), 13, 21, "centre")
        draw_portrait(page, 26, top + 2, 16, row.label)
        if row.name:
            centre, room = (46 + _NAME / 2, top + _ROW / 2 - 0.5), (_NAME, _ROW - 2)
            typed.draw_block(page, centre, row.name, 14, room, flush_left=True)
