"""Draws text that people typed, in any script, exactly as typed and never as markup."""

import re
import unicodedata
from itertools import groupby
from typing import Any

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfbase.ttfonts import shapeStr

from printables import fonts
from printables.page import ANCHOR, INK, Align, Page


def draw(
    page: Page, x: float, y: float, text: str, size: float, room: float, align: Align = "left"
) -> None:
    """One bold line, shrunk to fit `room`. If no font has it, a line to write on."""
    text = unicodedata.normalize("NFC", text)
    natural = width(text)
    if natural is None:
        page.unprintable.append(text)
        start = x - ANCHOR[align] * room
        page.line((start, y), (start + room, y))
        return
    size = min(size, room / max(natural, 0.01))
    x -= ANCHOR[align] * natural * size
    page.canvas.setFillColor(INK)
    font = fonts.embedded_font_for(text)
    for run in _runs(text):
        if font:
            page.canvas.setFont(font, size)
            page.canvas.drawString(x, -y, run if font == fonts.BOLD else shapeStr(run, font, size))
        else:
            draw_outlines(page, x, y, run, size, fonts.machine_font_for(text))
        x += (_run_width(run, text) + _run_width(" ", text)) * size


def draw_block(
    page: Page, centre: tuple[float, float], text: str, size: float, room: tuple[float, float]
) -> None:
    """Wrapped and centred, as large as fits the width and height of `room`, up to `size`."""
    text = unicodedata.normalize("NFC", text)
    lines = [text]
    while width(text) is not None:
        lines = _wrap(text, room[0] / size)
        too_wide = max(width(line) or 0 for line in lines) * size > room[0]
        if len(lines) * size * 1.15 <= room[1] and not too_wide:
            break
        size *= 0.95
    top = centre[1] - (len(lines) - 1) * size * 1.15 / 2 + size * fonts.CAP_HEIGHT / 2
    for number, line in enumerate(lines):
        draw(page, centre[0], top + number * size * 1.15, line, size, room[0], "centre")


def width(text: str) -> float | None:
    """At size 1, or None if no font can draw it."""
    if not (fonts.embedded_font_for(text) or fonts.machine_font_for(text)):
        return None
    runs = _runs(text)
    return sum(_run_width(run, text) for run in runs) + _run_width(" ", text) * (len(runs) - 1)


def draw_outlines(page: Page, x: float, y: float, text: str, size: float, font: Any) -> None:
    """As shapes, not text: ReportLab cannot embed the CFF fonts that most machines have for CJK."""
    with page.moved(x, y, scale=size / font.face.upem):
        for glyph, across, up, advance in fonts.shape(font, text):
            with page.moved(across, -up):
                path = page.canvas.beginPath()
                for step, points in fonts.outline(font, glyph):
                    getattr(path, step)(*points)
                page.canvas.drawPath(path, stroke=0, fill=1, fillMode=1)
            page.canvas.translate(advance, 0)


def _run_width(run: str, whole: str) -> float:
    font = fonts.embedded_font_for(whole)
    if font == fonts.BOLD:
        return stringWidth(run, font, 1)
    if font:
        shaped = shapeStr(run, font, 1)
        glyphs = getattr(shaped, "__shapeData__", None)
        return sum(g.x_advance for g in glyphs) / 1000 if glyphs else stringWidth(shaped, font, 1)
    machine: Any = fonts.machine_font_for(whole)
    return float(sum(advance for *_, advance in fonts.shape(machine, run)) / machine.face.upem)


def _runs(text: str) -> list[str]:
    """Stretches of words in one script, from left to right, since each is shaped on its own."""

    def script(word: str) -> str:
        letters = (unicodedata.name(char, "?").split()[0] for char in word if char.isalpha())
        return next(letters, "LATIN")

    runs = [" ".join(words) for _, words in groupby(text.split(), script)]
    first = next((char for char in text if char.isalpha()), "a")
    return runs[::-1] if unicodedata.bidirectional(first) in ("R", "AL") else runs


def _wrap(text: str, room: float) -> list[str]:
    lines = [""]
    for piece in re.split(r"(?<=[ -])", text):
        if (width(lines[-1] + piece) or 0) > room and lines[-1]:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]
