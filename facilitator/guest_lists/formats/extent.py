"""Measures a zipped workbook before it is opened.

A sheet opens as a full rectangle, with a copy of the text in every cell that repeats it. So a tiny
file can fill the memory.
"""

import re
from typing import IO
from xml.parsers import expat
from zipfile import ZipFile

from facilitator import languages
from facilitator.languages import _
from facilitator.refusal import TooLarge

_UNPACKED_LIMIT = 50 * 1024**2
_MOST_CELLS = 2_000_000  # in all the sheets together
_PARTS = re.compile(r"(?i)xl/(?:worksheets/)?[^/]+\.xml|content\.xml")


def check_archive(archive: ZipFile) -> None:
    _check_unpacked(sum(member.file_size for member in archive.infolist()))
    meter = _Meter()
    parts = [name for name in archive.namelist() if _PARTS.fullmatch(name)]
    for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
        with archive.open(name) as part:
            meter.measure(part)


def check_cells(cells: int) -> None:
    if cells > _MOST_CELLS:
        raise TooLarge(
            "too_large",
            _(
                "That workbook has values far out of the list: its sheets span over "
                "{most_cells} cells. Copy the names out.",
                most_cells=languages.number(_MOST_CELLS),
            ),
        )


def _check_unpacked(size: int) -> None:
    if size > _UNPACKED_LIMIT:
        raise TooLarge("too_large", _("That workbook unpacks to more than the limit of 50 MB."))


class _Meter:
    """Follows the rows and cells of Excel's XML and of OpenDocument's."""

    def __init__(self) -> None:
        self.shared_lengths: list[int] = []
        self.text = ""  # the latest piece
        self.length = 0  # of all text since the latest cell or shared string began
        self.characters = self.earlier_cells = self.height = self.width = 0
        self.row = self.column = 0
        self.row_copies = self.column_copies = 1
        self.cell: dict[str, str] = {}

    def measure(self, part: IO[bytes]) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._add_text
        parser.ParseFile(part)

    def _add_text(self, text: str) -> None:
        self.length += len(text)
        self.text = text

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self.earlier_cells += self.height * self.width
                self.height = self.width = self.row = self.column = 0
            case "row" | "table-row":
                self.row_copies = _count(attributes, "table:number-rows-repeated")
                self.row = int(attributes.get("r", self.row + self.row_copies))
                self.column = 0
            case "c" | "table-cell" | "covered-table-cell":
                self.column_copies = _count(attributes, "table:number-columns-repeated")
                self.column += self.column_copies
                if address := re.fullmatch(r"([A-Z]+)(\d+)", attributes.get("r", "").upper()):
                    self.column, self.row = _column_number(address[1]), int(address[2])
                self.cell, self.length = attributes, len(attributes.get("office:string-value", ""))
            case "si":
                self.length = 0
            case "s":  # a run of spaces
                self.length += _count(attributes, "text:c")

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self.shared_lengths.append(self.length)
            case "c" | "table-cell" | "covered-table-cell":
                if self.length or any("value" in attribute for attribute in self.cell):
                    self._count_cell()

    def _count_cell(self) -> None:
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        check_cells(self.earlier_cells + self.height * self.width)
        is_shared = self.cell.get("t") == "s" and self.text.isdecimal()
        length = self.shared_lengths[int(self.text)] if is_shared else self.length
        self.characters += length * self.row_copies * self.column_copies
        _check_unpacked(self.characters)


def _count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[::-1][:8]))
