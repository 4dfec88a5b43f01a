"""Draws text that people typed, in any script, exactly as typed and never as markup."""

import re
import unicodedata
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from typing import Any

from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfbase.ttfonts import shapeStr

from printables.drawing import fonts
from printables.drawing.page import ANCHOR, INK, Align, Page
from printables.wording import _


def is_whole(text: str) -> bool:
    """Whether every character of it will be printed."""
    return width(unicodedata.normalize("NFC", text)) is not None


@lru_cache(maxsize=2048)
def drawable(text: str) -> str:
    """As much of it as one font can draw."""
    text = unicodedata.normalize("NFC", text)
    if is_whole(text):
        return text
    parts = (_only(text, covered) for covered in fonts.coverages(text))
    return max(parts, key=lambda part: (sum(map(str.isalnum, part)), len(part)))


def identified(page: Page, name: str, number: int) -> str:
    """A name to draw. One that loses characters gains the player's number, if that is known."""
    if is_whole(name) or not number:
        return name
    return _("{name} (no. {number})", name=_reported(page, name) or "_" * 10, number=number)


def draw(
    page: Page,
    x: float,
    y: float,
    text: str,
    size: float,
    room: float,
    align: Align = "left",
    *,
    display: bool = False,
) -> None:
    """One bold line, shrunk to fit `room`. If none of it can be drawn, a line to write on."""
    given, text = text, _reported(page, text)
    if given and not text:
        start = x - ANCHOR[align] * room
        page.line((start, y), (start + room, y))
        return
    if display and fonts.covers(fonts.DISPLAY, text):
        page.headline(x, y, text, size, room, align)
        return
    natural = width(text) or 0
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
    page: Page,
    centre: tuple[float, float],
    text: str,
    size: float,
    room: tuple[float, float],
    *,
    display: bool = False,
    flush_left: bool = False,
) -> None:
    """Wrapped and centred, as large as fits the width and height of `room`, up to `size`."""
    kept = _reported(page, text)
    display = display and fonts.covers(fonts.DISPLAY, kept)

    def measure(line: str) -> float:
        return stringWidth(line, fonts.DISPLAY, 1) if display else width(line) or 0

    lines = [text]
    while kept:
        lines = _wrap(kept, room[0] / size, measure)
        too_wide = max(map(measure, lines)) * size > room[0]
        if len(lines) * size * 1.15 <= room[1] and not too_wide:
            break
        size *= 0.95
    top = centre[1] - (len(lines) - 1) * size * 1.15 / 2 + size * fonts.CAP_HEIGHT / 2
    align: Align = "left" if flush_left else "centre"
    x = centre[0] - room[0] / 2 if flush_left else centre[0]
    for number, line in enumerate(lines):
        y = top + number * size * 1.15
        draw(page, x, y, line, size, room[0], align, display=display)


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


def _reported(page: Page, text: str) -> str:
    """What can be drawn of it, noting the whole text if that is not all."""
    text = unicodedata.normalize("NFC", text)
    kept = drawable(text)
    if kept != text:
        page.unprintable.append(text)
    return kept


def _only(text: str, covered: set[str]) -> str:
    """Accents and joiners go with the character that they follow."""
    kept, follows_kept = "", False
    for char in text:
        attached = unicodedata.category(char) in ("Mn", "Mc", "Me", "Cf")
        keep = char in covered and (follows_kept or not attached)
        kept += " " if char.isspace() else char if keep else ""
        if not attached:
            follows_kept = keep
    return " ".join(kept.split())


def _run_width(run: str, whole: str) -> float:
    font = fonts.embedded_font_for(whole)
    if font == fonts.BOLD:
        return stringWidth(run, font, 1)
    if font:
        shaped = shapeStr(run, font, 1)
        glyphs = getattr(shaped, "__shapeData__", None)
        return sum(g.x_advance for g in glyphs) / 1000 if glyphs else stringWidth(shaped, font, 1)
    machine: Any = fonts.machine_font_for(whole)
    return float(sum(advance for *__, advance in fonts.shape(machine, run)) / machine.face.upem)


def _runs(text: str) -> list[str]:
    """Stretches of words in one script, from left to right, since each is shaped on its own."""

    def script(word: str) -> str:
        letters = (unicodedata.name(char, "?").split()[0] for char in word if char.isalpha())
        return next(letters, "LATIN")

    runs = [" ".join(words) for __, words in groupby(text.split(), script)]
    first = next((char for char in text if char.isalpha()), "a")
    return runs[::-1] if unicodedata.bidirectional(first) in ("R", "AL") else runs


def _wrap(text: str, room: float, measure: Callable[[str], float]) -> list[str]:
    lines = [""]
    for piece in re.split(r"(?<=[ -])", text):
        if measure(lines[-1] + piece) > room and lines[-1]:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]
