"""Reads the visible sheets of an Excel or OpenDocument workbook, within bounds."""

import zlib
from io import BytesIO
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from facilitator.guest_lists.formats import extent
from facilitator.languages import _
from facilitator.refusal import BadInput

_DAMAGE = (
    CalamineError,
    BadZipFile,
    ExpatError,
    zlib.error,
    RuntimeError,
    EOFError,
    ValueError,
    LookupError,
)


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def read_sheets(data: bytes) -> dict[str, list[list[str]]]:
    try:
        if data.startswith(b"PK"):
            extent.check_archive(ZipFile(BytesIO(data)))
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets, cells = {}, 0
        for listed in book.sheets_metadata:
            if listed.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(listed.name)
                # The binary formats cannot be measured until a sheet is open.
                last_row, last_column = sheet.end or (0, 0)
                cells += (last_row + 1) * (last_column + 1)
                extent.check_cells(cells)
                rows = sheet.to_python(skip_empty_area=False)
                sheets[listed.name] = [[_text(cell) for cell in row] for row in rows]
        return sheets
    except _DAMAGE as error:
        raise BadInput(
            "unreadable_roster",
            _(
                "That is not a workbook that can be read. It may be damaged, have a password, "
                "or be another kind of document. Save it as .xlsx or CSV."
            ),
        ) from error


def _text(cell: object) -> str:
    return str(int(cell)) if isinstance(cell, float) and cell.is_integer() else str(cell)
