"""A page to draw on, in millimetres, measured from the top left of the 180 × 240 mm grid."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Literal

import qrcode
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import Paragraph

from printables.drawing.fonts import BOLD, CAP_HEIGHT, DISPLAY, REGULAR

WIDTH, HEIGHT = 180.0, 240.0
BLACK = HexColor("#000000")
INK = HexColor("#17141c")
GREY = HexColor("#77727d")
TINT = HexColor("#f1eee8")
WHITE = HexColor("#ffffff")
HOT = HexColor("#ff6a3d")

Align = Literal["left", "centre", "right"]
ANCHOR: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
# What a translation may hold and our fonts lack, such as French's narrow space.
STAND_INS = str.maketrans({"\u202f": "\u00a0", "\u2011": "-", "ẞ": "SS", "ᵉ": "e", "ʳ": "r"})


class Page:
    """Sizes of text are font sizes in millimetres, and `y` is its baseline."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.unprintable: list[str] = []

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        *,
        bold: bool = False,
        align: Align = "left",
        colour: Color = INK,
        display: bool = False,
        room: float = math.inf,
    ) -> None:
        """One line, shrunk if it is wider than `room`."""
        font, words = DISPLAY if display else BOLD if bold else REGULAR, words.translate(STAND_INS)
        size = min(size, room / max(stringWidth(words, font, 1), 0.01))
        self.canvas.setFont(font, size)
        self.canvas.setFillColor(colour)
        self.canvas.drawString(x - ANCHOR[align] * stringWidth(words, font, size), -y, words)

    def headline(
        self, x: float, y: float, words: str, size: float, room: float, align: Align = "left"
    ) -> None:
        self.text(x, y, words, size, align=align, display=True, room=room)

    def paragraph(
        self,
        x: float,
        y: float,
        width: float,
        markup: str,
        size: float = 3.9,
        *,
        height: float = math.inf,
    ) -> float:
        """Wrapped, and shrunk to `height` and so that no word is split; returns where it ends.

        Only for our own sentences: `Paragraph` obeys markup.
        """
        while True:
            style = ParagraphStyle("", fontName=REGULAR, fontSize=size, leading=size * 1.3)
            block = Paragraph(markup.translate(STAND_INS), style)
            longest_word = block.minWidth()
            _, needed = block.wrap(width, HEIGHT)
            if needed <= height and longest_word <= width:
                block.drawOn(self.canvas, x, -y - needed)
                return y + needed
            size *= 0.97

    def line(
        self,
        *points: tuple[float, float],
        weight: float = 0.2,
        colour: Color = GREY,
        dashed: bool = False,
    ) -> None:
        self._pen(weight, colour, None, dashed)
        self._trace(points, fill=False)

    def shape(self, *points: tuple[float, float], fill: Color) -> None:
        self._pen(0.4, INK, fill, False)
        self._trace((*points, points[0]), fill=True)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        *,
        radius: float = 0,
        fill: Color | None = None,
        weight: float = 0,
        colour: Color = INK,
        dashed: bool = False,
    ) -> None:
        self._pen(weight, colour, fill, dashed)
        paint = {"stroke": int(weight > 0), "fill": int(fill is not None)}
        if radius:
            self.canvas.roundRect(x, -y - height, width, height, radius, **paint)
        else:
            self.canvas.rect(x, -y - height, width, height, **paint)

    def tile(self, x: float, y: float, size: float, face: str, *, hot: bool = False) -> None:
        """The motif: a rounded square with a heavy lower edge."""
        edge, radius = size * 0.08, size * 0.16
        self.box(x, y + edge, size, size - edge, radius=radius, fill=INK, weight=size * 0.03)
        fill = HOT if hot else WHITE
        self.box(x, y, size, size - edge, radius=radius, fill=fill, weight=size * 0.03)
        font_size = size * (0.72 if len(face) < 2 else 0.56)
        baseline = y + (size - edge + font_size * CAP_HEIGHT) / 2
        self.text(x + size / 2, baseline, face, font_size, bold=True, align="centre", room=size)

    def tiles(
        self,
        x: float,
        y: float,
        size: float,
        word: str,
        *,
        align: Align = "left",
        hot: int = 0,
        room: float = math.inf,
    ) -> None:
        """A word in tiles, of which the first `hot` are in the accent colour."""
        size = min(size, room / max(1.1 * len(word), 1))
        step = size * 1.1
        x -= ANCHOR[align] * (step * len(word) - size * 0.1)
        for place, letter in enumerate(word):
            if letter != " ":
                self.tile(x + place * step, y, size, letter, hot=place < hot)

    def heading(self, word: str, note: str, *, hot: int = 0) -> float:
        """Returns where its tiles end."""
        self.tiles(0.3, 0.3, 11, word, hot=hot, room=125)
        end = min(125, 12.1 * len(word))
        self.text(WIDTH, 8, note, 5, bold=True, align="right", room=WIDTH - end - 4)
        return end

    def qr(self, x: float, y: float, size: float, content: str) -> None:
        """The symbol alone is `size` wide. Leave four modules clear around it."""
        # Any mask scans, and searching for the best one is most of the cost of 1,000 badges.
        code = qrcode.QRCode(error_correction=qrcode.ERROR_CORRECT_M, border=0, mask_pattern=2)
        code.add_data(content)
        rows = code.get_matrix()
        runs = []
        for down, row in enumerate(rows, 1):
            across = 0
            for dark, run in groupby(row):
                length = len(list(run))
                if dark:
                    runs.append(f"{across} {-down} {length} 1 re")
                across += length
        with self.moved(x, y, scale=size / len(rows)):
            self.canvas.setFillColor(BLACK)
            self.canvas.addLiteral(" ".join(runs) + " f")

    def cut_lines(self, columns: int, rows: int) -> None:
        """Shared between cards, and across the whole grid, so that a stack cuts at once."""
        for column in range(columns + 1):
            self.line((column * WIDTH / columns, 0), (column * WIDTH / columns, HEIGHT))
        for row in range(rows + 1):
            self.line((0, row * HEIGHT / rows), (WIDTH, row * HEIGHT / rows))

    @contextmanager
    def moved(self, x: float, y: float, *, turn: float = 0, scale: float = 1) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        self.canvas.rotate(turn)
        self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    def _trace(self, points: tuple[tuple[float, float], ...], *, fill: bool) -> None:
        path = self.canvas.beginPath()
        path.moveTo(points[0][0], -points[0][1])
        for x, y in points[1:]:
            path.lineTo(x, -y)
        self.canvas.drawPath(path, fill=int(fill))

    def _pen(self, weight: float, colour: Color, fill: Color | None, dashed: bool) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.setStrokeColor(colour)
        self.canvas.setDash([1.5, 1.5] if dashed else [])
        if fill is not None:
            self.canvas.setFillColor(fill)
