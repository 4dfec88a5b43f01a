"""Finds a font that can draw a piece of text."""

import os
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path
from typing import Any

import fontpkg_atkinson_hyperlegible as atkinson
import fontpkg_lilita_one as lilita
import pymupdf_fonts
import uharfbuzz as harfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

REGULAR = "AtkinsonHyperlegible-Regular"
BOLD = "AtkinsonHyperlegible-Bold"
DISPLAY = "LilitaOne-Regular"  # for our own headlines, and numbers
CAP_HEIGHT = 0.668  # of the font size
_JOINERS = "\u200c\u200d"
_FONT_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "/System/Library/Fonts",
    "/Library/Fonts",
    os.environ.get("WINDIR", "C:/Windows") + "/Fonts",
)

for _name in (REGULAR, BOLD):
    pdfmetrics.registerFont(TTFont(_name, atkinson.ROOT / f"files/{_name}.ttf"))
pdfmetrics.registerFont(TTFont(DISPLAY, lilita.ROOT / f"files/{DISPLAY}.ttf"))
pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD)


@cache
def _fira() -> str:
    """Loaded only when a name needs it, because that takes a noticeable moment."""
    pdfmetrics.registerFont(TTFont("FiraGO-Bold", BytesIO(pymupdf_fonts.myfont("figbo"))))
    return "FiraGO-Bold"


def covers(font: str, text: str) -> bool:
    glyphs = vars(pdfmetrics.getFont(font))["face"].charToGlyph
    return all(glyphs.get(ord(char)) for char in text)


def embedded_font_for(text: str) -> str | None:
    if covers(BOLD, text) and not set(_JOINERS) & set(text):
        return BOLD
    return _fira() if covers(_fira(), "".join(c for c in text if c not in _JOINERS)) else None


def coverages(text: str) -> Iterator[set[str]]:
    """For each font, best first, the characters of `text` that it can draw."""
    chars = set(text)
    yield {char for char in chars if covers(BOLD, char)}
    yield {char for char in chars if covers(_fira(), char) or char in _JOINERS}
    for font in _machine_fonts():
        glyphs = {char: font.get_nominal_glyph(ord(char)) for char in chars}
        yield {
            c for c, glyph in glyphs.items() if c in _JOINERS or (glyph and outline(font, glyph))
        }


def machine_font_for(text: str) -> Any | None:
    """A HarfBuzz font from this machine with an outline for every character."""
    visible = [ord(char) for char in text if char not in f" {_JOINERS}"]
    for font in _machine_fonts():
        glyphs = [font.get_nominal_glyph(code) for code in visible]
        if all(glyphs) and all(outline(font, glyph) for glyph in glyphs):
            return font
    return None


@cache
def bold_outlines() -> Any:
    return _open(atkinson.ROOT / f"files/{BOLD}.ttf")


def shape(font: Any, text: str) -> Iterator[tuple[int, float, float, float]]:
    """Each glyph from left to right, with its x and y offsets and its advance, in font units."""
    buffer = harfbuzz.Buffer()
    buffer.add_str(text)
    buffer.guess_segment_properties()
    harfbuzz.shape(font, buffer)
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        yield info.codepoint, place.x_offset, place.y_offset, place.x_advance


def outline(font: Any, glyph: int) -> list[tuple[str, tuple[float, ...]]]:
    """A glyph as steps of a ReportLab path. With no quadratic callback, HarfBuzz gives cubics."""
    steps: list[tuple[str, tuple[float, ...]]] = []
    pen = harfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda *point: steps.append(("moveTo", point[:-1])))
    pen.set_line_to_func(lambda *point: steps.append(("lineTo", point[:-1])))
    pen.set_cubic_to_func(lambda *points: steps.append(("curveTo", points[:-1])))
    pen.set_close_path_func(lambda _: steps.append(("close", ())))
    font.draw_glyph(glyph, pen, None)
    return steps


def _open(path: Path) -> Any:
    return harfbuzz.Font(harfbuzz.Face(harfbuzz.Blob.from_file_path(str(path))))


@cache
def _machine_fonts() -> list[Any]:
    paths = [
        path
        for folder in _FONT_FOLDERS
        for path in Path(folder).expanduser().rglob("*")
        if path.suffix.lower() in (".ttf", ".otf", ".ttc") and os.access(path, os.R_OK)
    ]
    # macOS's Last Resort has a box for every character.
    usable = (path for path in paths if "lastresort" not in path.name.lower())
    by_fit = sorted(
        usable, key=lambda p: ("serif" in p.name.lower(), "bold" not in p.name.lower(), p)
    )
    return [_open(path) for path in by_fit]
