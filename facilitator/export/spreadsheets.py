"""Tables as CSV or as a workbook. In both, what people typed stays text."""

import csv
import re
from datetime import date
from io import BytesIO, StringIO

from facilitator.export.tables import Cell, Columns

# A spreadsheet would run these as formulas, or turn them into numbers and dates.
_NOT_LEFT_ALONE = re.compile(r"[=+\-@＝＋－＠].*|\d[\d\s.,:/%eE+-]*")
_WIDEST = 50  # characters


def as_csv(columns: Columns) -> bytes:
    text = StringIO()
    rows = zip(*(map(_as_text, cells) for cells in columns.values()), strict=True)
    # Quoted, so that a semicolon in a name cannot start a new cell in a European Excel.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([list(columns), *rows])
    return text.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles accents


def _as_text(cell: Cell) -> Cell:
    return f"'{cell}" if isinstance(cell, str) and _NOT_LEFT_ALONE.fullmatch(cell) else cell


def as_workbook(tables: dict[str, Columns]) -> bytes:
    """A sheet a table."""
    from xlsxwriter import Workbook  # a server seldom needs it

    with Workbook(made := BytesIO(), {"in_memory": True}) as book:
        bold = book.add_format({"bold": True, "bottom": 1})
        text = book.add_format({"num_format": "@"})  # or editing the cell would make it a formula
        day = book.add_format({"num_format": 14})  # the reader's own short date
        for title, columns in tables.items():
            sheet = book.add_worksheet(title)
            sheet.freeze_panes(1, 0)
            for across, (heading, cells) in enumerate(columns.items()):
                widest = max(len(str(cell)) for cell in (heading, *cells))
                sheet.set_column(across, across, min(widest * 1.1 + 2, _WIDEST))
                sheet.write_string(0, across, heading, bold)
                for down, cell in enumerate(cells, 1):
                    if isinstance(cell, date):
                        sheet.write_datetime(down, across, cell, day)
                    elif not isinstance(cell, str):
                        sheet.write_number(down, across, cell)
                    elif cell:
                        sheet.write_string(down, across, cell, text)
    return made.getvalue()
