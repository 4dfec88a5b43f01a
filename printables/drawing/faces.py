"""Each player's face, worked out from their number, as plain shapes for a screen or a page.

A face is 100 units square, with y downwards. The server uses this, so it loads no ReportLab.
"""

import math
from itertools import cycle
from typing import Literal, NamedTuple

COLOURS = ("#4cc9f0", "#ffd23f", "#ff8fb8", "#a3e635", "#3ddc97", "#b79bff", "#7fe8e0", "#ffb38a")
TEAM_COLOURS = (*COLOURS, "#ff6b6b", "#f4f1ea", "#6f9bff", "#c9a56b")
PAINTS = {"ink": "#1a0f2e", "white": "#ffffff", "red": "#e5304f"}
SHADE = 0.3  # how much ink darkens the tile's lower edge
EMBLEM_AT = 81, 80  # the centre of a team's emblem, on a face

Paint = Literal["ink", "white", "red", "tile", "shade"]
Step = tuple[float, ...]  # a point to go straight to, or the three points of a curve


class Shape(NamedTuple):
    steps: list[Step]  # from the first point
    fill: Paint | None = None
    line: float = 0  # the width of its outline, in ink


class Face(NamedTuple):
    colour: str
    tilt: int  # degrees clockwise
    parts: list[str]  # in `PARTS`, bottom first
    scowl: str
    grin: str
    emblem: str = ""  # a team's, drawn last


def _box(x: float, y: float, width: float, height: float, radius: float) -> list[Step]:
    right, bottom, r, k = x + width, y + height, radius, radius * 0.45
    return [
        (x + r, y), (right - r, y), (right - k, y, right, y + k, right, y + r),
        (right, bottom - r), (right, bottom - k, right - k, bottom, right - r, bottom),
        (x + r, bottom), (x + k, bottom, x, bottom - k, x, bottom - r),
        (x, y + r), (x, y + k, x + k, y, x + r, y),
    ]  # fmt: skip


def _dot(x: float, y: float, radius: float, fill: Paint | None, line: float = 0) -> Shape:
    return Shape(_box(x - radius, y - radius, 2 * radius, 2 * radius, radius), fill, line)


def _line(width: float, *steps: Step) -> Shape:
    return Shape(list(steps), None, width)


def _solid(fill: Paint, *steps: Step) -> Shape:
    return Shape(list(steps), fill)


def _pair(*left: Shape) -> list[Shape]:
    def mirrored(step: Step) -> Step:
        return tuple(value if place % 2 else 100 - value for place, value in enumerate(step))

    return [*left, *(shape._replace(steps=list(map(mirrored, shape.steps))) for shape in left)]


_EDGE = _box(5, 12, 90, 86, 20)
_KINDS: dict[str, list[list[Shape]]] = {
    "eyes": [
        _pair(_dot(33, 41, 11, "white"), _dot(36, 43, 5.5, "ink")),
        _pair(
            _solid("white", (20, 34), (45, 41), (44, 55, 20, 55, 20, 34)), _dot(35, 43, 4.5, "ink")
        ),
        [
            _dot(32, 41, 13, "white"),
            _dot(35, 43, 5, "ink"),
            _dot(68, 43, 8, "white"),
            _dot(66, 44, 4, "ink"),
        ],
        [
            *_pair(_dot(33, 42, 11.5, "white", 3.5), _dot(35, 43, 4.5, "ink")),
            _line(3.5, (45, 42), (55, 42)),
        ],
        [
            _dot(33, 41, 11, "white"),
            _dot(38, 42, 5.5, "ink"),
            _dot(67, 41, 11, "white"),
            _dot(72, 42, 5.5, "ink"),
        ],
    ],
    "brows": [
        _pair(_line(7, (19, 23), (45, 34))),
        _pair(_solid("ink", (17, 16), (48, 30), (46, 38), (15, 27))),
        [_line(7, (18, 23), (50, 35), (82, 23))],
        _pair(_line(6.5, (17, 28), (26, 18, 38, 24, 45, 35))),
        [_line(7, (19, 26), (45, 34)), _line(7, (56, 31), (62, 19, 74, 16, 82, 22))],
    ],
    "mark": [
        [],
        _pair(Shape([(14, 9), (10, 1), (29, 7)], "white", 2.5)),
        _pair(_dot(15, 56, 1.8, "ink"), _dot(22, 58, 1.8, "ink"), _dot(16, 63, 1.8, "ink")),
        _pair(_solid("ink", (50, 52), (42, 48, 36, 58, 25, 55), (31, 64, 46, 62, 50, 57))),
        [_line(4, (41, 11), (37, 2)), _line(4, (50, 12), (50, 2)), _line(4, (59, 11), (63, 2))],
        _pair(_dot(16, 60, 6.5, "red")),
        [
            _line(2.5, (84, 52), (78, 68)),
            _line(2.5, (78, 55), (87, 59)),
            _line(2.5, (76, 61), (85, 65)),
        ],
        [_dot(50, 54, 6, "red")],
        [Shape([(87, 44), (80, 56, 81, 62, 87, 62), (93, 62, 94, 56, 87, 44)], "white", 2)],
    ],
    "scowl": [
        [_line(6, (32, 77), (40, 63, 60, 63, 68, 77))],
        [
            Shape(_box(29, 64, 42, 15, 6), "white", 3.5),
            *(_line(2.5, (x, 65), (x, 78)) for x in (40, 50, 60)),
        ],
        [_line(5, (28, 75), (37, 67), (45, 75), (54, 67), (63, 75), (72, 67))],
        [Shape(_box(39, 62, 22, 21, 10), "ink"), Shape(_box(43, 75, 14, 7, 3.5), "red")],
        [
            *_pair(Shape([(33, 74), (37, 63), (43, 71)], "white", 2)),
            _line(5, (29, 77), (42, 70, 58, 70, 71, 77)),
        ],
        [_line(6, (33, 76), (67, 67))],
        [
            _solid("ink", (28, 81), (31, 57, 69, 57, 72, 81)),
            _solid("white", (37, 69), (44, 64, 56, 64, 63, 69), (63, 71), (37, 71)),
        ],
    ],
    "grin": [
        [
            _solid("ink", (25, 61), (75, 61), (71, 90, 29, 90, 25, 61)),
            _solid("white", (31, 64), (69, 64), (66, 71), (34, 71)),
        ],
        [
            _solid("ink", (27, 64), (75, 59), (74, 89, 34, 92, 27, 64)),
            Shape(_box(42, 73, 20, 9, 4.5), "red"),
        ],
        [
            Shape([(25, 62), (40, 66, 60, 66, 75, 62), (69, 88, 31, 88, 25, 62)], "white", 3.5),
            _line(2.5, (42, 66), (42, 80)),
            _line(2.5, (58, 66), (58, 80)),
        ],
    ],
}


def _star(points: int, outer: float, inner: float, turn: float = 0) -> list[Step]:
    angles = ((n + turn) * math.pi / points for n in range(2 * points))
    return [
        (round(radius * math.sin(angle), 1), round(-radius * math.cos(angle), 1))
        for angle, radius in zip(angles, cycle((outer, inner)))
    ]


_EMBLEMS: list[list[Step]] = [
    _box(-11, -11, 22, 22, 11),
    [(0, -14), (13, 9), (-13, 9)],
    _box(-10.5, -10.5, 21, 21, 1),
    _star(5, 16, 6.5),
    [(-4, -14), (4, -14), (4, -4), (14, -4), (14, 4), (4, 4), (4, 14),
     (-4, 14), (-4, 4), (-14, 4), (-14, -4), (-4, -4)],
    [(0, 14), (-24, -3, -9, -19, 0, -6), (9, -19, 24, -3, 0, 14)],
    [(5, -16), (-11, 3), (-2, 3), (-5, 16), (11, -3), (2, -3)],
    [(4, -14), (-19, -13, -19, 13, 4, 14), (-6, 8, -6, -8, 4, -14)],
    [(0, -16), (10, 0), (0, 16), (-10, 0)],
    _box(-14, -4.5, 28, 9, 1),
    [(-11, -12), (11, -12), (-11, 12), (11, 12)],
    [(-13, 10), (-13, -9), (-6, -1), (0, -12), (6, -1), (13, -9), (13, 10)],
]  # fmt: skip


def _badge(emblem: list[Step], reverse: bool) -> list[Shape]:
    x, y = EMBLEM_AT
    moved = [tuple(n + (y if at % 2 else x) for at, n in enumerate(step)) for step in emblem]
    if reverse:
        return [_dot(x, y, 20, "ink"), Shape(moved, "white")]
    return [_dot(x, y, 19, "white", 2.5), Shape(moved, "ink")]


PARTS = {
    "tile": [Shape(_EDGE, "tile"), Shape(_EDGE, "shade"), Shape(_box(5, 6, 90, 84, 20), "tile")],
    **{f"{kind}{n}": shapes for kind, kinds in _KINDS.items() for n, shapes in enumerate(kinds)},
    **{
        f"team{n + reverse * len(_EMBLEMS)}": _badge(emblem, reverse)
        for reverse in (False, True)
        for n, emblem in enumerate(_EMBLEMS)
    },
}


def team_colour(team: int) -> str:
    return TEAM_COLOURS[team % len(TEAM_COLOURS)]


def face(number: int, team: int | None = None) -> Face:
    """The counts of colours, eyes, marks and scowls share no factor, so 2,520 faces all differ.

    `team` is a team's colour, from 0. It brings an emblem, so that colour is never the only sign.
    """

    def part(kind: str, index: int = number) -> str:
        return f"{kind}{index % len(_KINDS[kind])}"

    parts = ["tile", part("eyes"), part("brows", number + number // 5), part("mark")]
    tilt = (number * 3 % 7 - 3) * 2
    own = Face(COLOURS[number % len(COLOURS)], tilt, parts, part("scowl"), part("grin"))
    return own if team is None else own._replace(colour=team_colour(team), emblem=f"team{team}")
