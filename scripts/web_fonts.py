"""Cuts the screens' fonts into small WOFF2 files, and writes the style sheet that names them.

A browser fetches a part only for a page that has one of its letters.

uv run python -m scripts.web_fonts
"""

from itertools import groupby
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import fontpkg_atkinson_hyperlegible as atkinson
import fontpkg_fira_sans_condensed as fira
import fontpkg_lilita_one as lilita
from fontTools import subset
from fontTools.ttLib import TTFont

STATIC = Path(__file__).parent.parent / "facilitator/static"
_LATIN = {*range(0x180), *range(0x218, 0x21C), *range(0x2010, 0x2030), *map(ord, "ẞ‹›€←→−✓")}
_GREEK_AND_CYRILLIC = set(range(0x370, 0x492))
_EVERYTHING = set(range(0x10000))


class Font(NamedTuple):
    package: ModuleType
    file: str
    family: str
    weight: str
    parts: dict[str, set[int]]  # the commonest last, since a browser tries that first


_FONTS = [
    Font(atkinson, "AtkinsonHyperlegible-Regular", "Atkinson", "400", {"": _EVERYTHING}),
    Font(atkinson, "AtkinsonHyperlegible-Bold", "Atkinson", "700", {"": _EVERYTHING}),
    Font(lilita, "LilitaOne-Regular", "Lilita", "400 700", {}),  # its licence reserves its name
    Font(
        fira,
        "FiraSansCondensed-SemiBold",
        "Fira Condensed",
        "400 700",
        {"-rest": _EVERYTHING, "-eastern": _GREEK_AND_CYRILLIC, "-latin": _LATIN},
    ),
]


def _write(font: Font, part: str) -> str:
    """Gives its rule for the style sheet."""
    made = TTFont(font.package.ROOT / f"files/{font.file}.ttf", recalcTimestamp=False)
    if part in font.parts:
        cutter = subset.Subsetter(subset.Options(hinting=False, name_IDs=["*"]))
        cutter.populate(unicodes=font.parts[part])
        cutter.subset(made)
    made.flavor, name = "woff2", f"{font.file}{part}.woff2"
    made.save(STATIC / "fonts" / name)
    held = f"unicode-range:{_ranges(sorted(made.getBestCmap()))};" if part else ""
    return (
        f'@font-face{{font-family:"{font.family}";font-weight:{font.weight};font-display:swap;'
        f'{held}src:url("/fonts/{name}")}}\n'
    )


def _ranges(codes: list[int]) -> str:
    runs = (list(run) for _, run in groupby(enumerate(codes), lambda pair: pair[1] - pair[0]))
    return ",".join(f"U+{run[0][1]:X}-{run[-1][1]:X}" for run in runs)


if __name__ == "__main__":
    rules = "".join(_write(font, part) for font in _FONTS for part in font.parts or [""])
    (STATIC / "fonts/fonts.css").write_text(f"/* Made by scripts/web_fonts.py. */\n{rules}")
    licences = (
        (package.ROOT / "LICENSE").read_text("utf-8") for package in (atkinson, fira, lilita)
    )
    (STATIC / "fonts/NOTICE.txt").write_text("\n\n".join(licences), "utf-8")
