"""The chart of totals by round: the leaders, labelled, against everyone else in grey."""

from collections.abc import Mapping
from itertools import pairwise

from reportlab.lib.colors import Color, HexColor

from printables.drawing import typed
from printables.drawing.page import GREY, HOT, INK, TINT, WHITE, WIDTH, Page
from printables.drawing.portrait import draw_portrait
from printables.scoresheet import Row
from printables.wording import N_, _, pgettext

_LEFT, _RIGHT, _TOP, _BOTTOM = 9, 112, 24, 158
_LABEL_GAP = 11
_FIELD = HexColor("#c9c6cd")
# A leader's marker as its corner radius, turn and fill, so that none is known by colour alone.
_MARKERS = [(1.5, 0, INK), (0, 0, WHITE), (0, 45, INK), (1.5, 0, WHITE), (0, 0, INK)]
LEADERS = len(_MARKERS)
_COUNTED = {
    0: N_("{theme} (practice)"),
    2: N_("{theme} (double points)"),
    3: N_("{theme} (triple points)"),
}
Point = tuple[float, float]


def draw(page: Page, themes: list[str], rows: list[Row], multipliers: Mapping[int, int]) -> None:
    page.heading(
        pgettext("heading in letter tiles: capitals, 12 at most", "THE RACE"),
        _("The leaders' totals by round"),
    )
    rounds = len(themes)
    totals = [row.running for row in rows]
    least, most = min(0, *map(min, totals)), max(1, *map(max, totals))
    span = most - least

    def point(played: int, total: int) -> Point:
        up = (_BOTTOM - _TOP) * (total - least) / span
        return _LEFT + (_RIGHT - _LEFT) * played / rounds, _BOTTOM - up

    step = next(
        (step for step in (2, 5, 10, 20, 50, 100) if span / step <= 10), 500 * (1 + span // 10_000)
    )
    for total in range(least + -least % step, most + 1, step):
        colour = GREY if least < total == 0 else TINT
        page.line(point(0, total), point(rounds, total), colour=colour, weight=0.4)
        _scale_mark(page, _LEFT - 5, point(0, total)[1] + 1.1, total)
    for played in range(1, rounds + 1, 1 + rounds // 20):
        _scale_mark(page, point(played, 0)[0], _BOTTOM + 5, played)
    middle = (_LEFT + _RIGHT) / 2
    page.text(middle, _BOTTOM + 10, _("Round"), 3.4, align="centre", colour=GREY, room=60)
    leaders, rest = rows[:LEADERS], totals[LEADERS:]
    # A large room repeats the same few steps, so each is drawn once.
    for start, end in sorted({leg for running in rest for leg in pairwise(enumerate(running))}):
        page.line(
            point(*start), point(*end), colour=_FIELD, weight=0.2 if len(rest) < 100 else 0.08
        )
    paths = [[point(*at) for at in enumerate(running)] for running in totals[: len(leaders)]]
    labels = [float(_TOP - _LABEL_GAP)]
    for path in paths:
        lowest = _BOTTOM - _LABEL_GAP * len(leaders)
        labels.append(max(labels[-1] + _LABEL_GAP, min(path[-1][1], lowest)))
    for row, path, y, marker in reversed(
        list(zip(leaders, paths, labels[1:], _MARKERS, strict=False))
    ):
        _leader(page, row, path, y, marker)
    if rest:
        y = labels[-1] + _LABEL_GAP
        page.line((_RIGHT + 6, y), (_RIGHT + 18, y), colour=_FIELD, weight=0.5)
        page.text(
            _RIGHT + 20, y + 1.2, _("Everyone else"), 3.6, colour=GREY, room=WIDTH - _RIGHT - 20
        )
    _list_themes(page, themes, multipliers)


def _scale_mark(page: Page, x: float, y: float, value: int) -> None:
    page.text(x, y, str(value), 3.4, align="centre", colour=GREY, display=True, room=8)


def _leader(
    page: Page, row: Row, path: list[Point], y: float, marker: tuple[float, int, Color]
) -> None:
    colour, weight = (HOT, 1.5) if row.label == 1 else (INK, 0.5)
    page.line(*path, colour=colour, weight=weight)
    key = (_RIGHT + 8, y)
    page.line(path[-1], key, dashed=True)
    radius, turn, fill = marker
    for at in (*path[: 0 : -1 - len(path) // 12], key):
        with page.moved(*at, turn=turn, scale=0.85):
            page.box(-1.5, -1.5, 3, 3, radius=radius, fill=fill, weight=0.45)
    page.headline(_RIGHT + 15, y + 1.7, str(row.total or 0), 5, 8, "centre")
    left = _RIGHT + 20.0
    if row.number:
        draw_portrait(page, left, y - 4, 8, row.number, team=row.team and row.team.colour)
        left += 9.5
    typed.draw(page, left, y + 1.4, typed.identified(page, row.name, row.number), 4.2, WIDTH - left)


def _list_themes(page: Page, themes: list[str], multipliers: Mapping[int, int]) -> None:
    columns = 1 if len(themes) <= 8 else 3
    down = -(-len(themes) // columns)
    gap = min(7.5, 60 / down)
    for place, theme in enumerate(themes):
        x, y = place // down * WIDTH / columns, 182 + place % down * gap
        page.headline(x + 6, y, str(place + 1), gap * 0.6, 6, "right")
        times = multipliers.get(place + 1, 1)
        label = theme if times == 1 else _(_COUNTED[times], theme=theme)
        typed.draw(page, x + 9, y, label, gap * 0.6, WIDTH / columns - 10)
