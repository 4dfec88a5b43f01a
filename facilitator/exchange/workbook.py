"""Reads the visible sheets of an Excel or OpenDocument workbook, within bounds."""

import re
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from facilitator.refusal import BadInput, TooLarge

_UNPACKED_LIMIT = 50 * 1024**2
_MOST_CELLS = 5_000_000


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    try:
        if data.startswith(b"PK"):
            _check_size(ZipFile(BytesIO(data)))
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return {
            sheet.name: [
                [_text(cell) for cell in row]
                for row in book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
            ]
            for sheet in book.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, BadZipFile, RuntimeError, EOFError) as error:
        raise BadInput(
            "unreadable_roster",
            "That is not a workbook that can be read. It may be damaged, have a password, or be "
            "another kind of document. Save it as .xlsx or CSV.",
        ) from error


def _check_size(archive: ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > _UNPACKED_LIMIT:
        raise TooLarge("too_large", "That workbook unpacks to more than the limit of 50 MB.")
    for name in archive.namelist():
        # A sheet is read as a full rectangle, so one stray far-off value would fill the memory.
        if name.startswith("xl/worksheets/"):
            cells = re.findall(rb'\br="([A-Z]{1,3})(\d{1,7})"[^>]*(?<!/)>', archive.read(name))
            rows = max((int(row) for _, row in cells), default=0)
            if rows * max(map(_column_number, {c for c, _ in cells}), default=0) > _MOST_CELLS:
                raise TooLarge(
                    "too_large", "That workbook has values far out of the list. Copy the names out."
                )


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
