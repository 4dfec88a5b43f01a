"""A player's face on paper: pale and outlined, to spare ink and to read in black and white."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor, Whiter
from reportlab.pdfgen.pathobject import PDFPathObject

from printables.drawing import faces
from printables.drawing.page import INK, WHITE, Page

_TINT = 0.45  # how much of the tile's colour is printed
_OUTLINE = 2.2  # for shapes that on a screen stand out by colour alone


class Team(NamedTuple):
    name: str
    colour: int  # from 0; each has an emblem


def draw_portrait(
    page: Page,
    x: float,
    y: float,
    size: float,
    number: int,
    *,
    grin: bool = False,
    team: int | None = None,
) -> None:
    face = faces.face(number, team)
    parts = filter(None, (*face.parts, face.grin if grin else face.scowl, face.emblem))
    with page.moved(x + size / 2, y + size / 2, turn=-face.tilt, scale=size / 100):
        page.canvas.transform(1, 0, 0, -1, -50, 50)
        _draw_parts(page, parts, HexColor(face.colour))


def draw_emblem(page: Page, x: float, y: float, size: float, team: int) -> None:
    """The sign that a team's faces wear, alone on a tile of its colour."""
    face = faces.face(0, team)
    colour = HexColor(face.colour)
    page.box(x, y, size, size, radius=size / 5, fill=Whiter(colour, _TINT), weight=size / 40)
    with page.moved(x + size / 2, y + size / 2, scale=size / 50):
        page.canvas.transform(1, 0, 0, -1, -faces.EMBLEM_AT[0], faces.EMBLEM_AT[1])
        _draw_parts(page, [face.emblem], colour)


def _draw_parts(page: Page, parts: Iterable[str], colour: Color) -> None:
    canvas = page.canvas
    fills = {
        "ink": INK,
        "white": WHITE,
        "red": HexColor(faces.PAINTS["red"]),
        "tile": Whiter(colour, _TINT),
        "shade": colour,
    }
    canvas.setStrokeColor(INK)
    canvas.setDash([])
    canvas.setLineCap(1)
    canvas.setLineJoin(1)
    for part in parts:
        for shape, path in _paths(part):
            if shape.fill:
                canvas.setFillColor(fills[shape.fill])
            line = shape.line or (0 if shape.fill in ("ink", "red") else _OUTLINE)
            canvas.setLineWidth(line)
            canvas.drawPath(path, stroke=int(line > 0), fill=int(shape.fill is not None))


@cache
def _paths(part: str) -> list[tuple[faces.Shape, PDFPathObject]]:
    """Kept, since writing out the numbers is most of the cost of 1,000 faces."""
    paths = []
    for shape in faces.PARTS[part]:
        path = PDFPathObject()
        path.moveTo(*shape.steps[0])
        for step in shape.steps[1:]:
            (path.curveTo if len(step) > 2 else path.lineTo)(*step)
        if shape.fill:
            path.close()
        paths.append((shape, path))
    return paths
