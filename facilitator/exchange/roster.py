"""Reads the names from a guest list: pasted lines, CSV, TSV or a workbook. Nothing else is kept."""

import csv
import re
from collections import Counter
from io import StringIO
from itertools import islice
from typing import NamedTuple

from facilitator.angrygrams.planning import MOST_PLAYERS
from facilitator.exchange import decoding, headers, workbook
from facilitator.refusal import BadInput, TooLarge
from facilitator.text import clean_name, counted, fold, tidy

LIMIT = 5 * 1024**2
_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 40  # rows
_TITLE_LINES = 4  # above a header of one column, where anything lower is likelier a person
_MOST_COLUMNS = 300
_MOST_ROWS = MOST_PLAYERS + _HEADER_WITHIN
_TITLE = re.compile(r"(?i).*\b(guest ?list|list of|(attendee|player|participant)s? list)\b.*|.*:")
_FURNITURE = re.compile(  # totals, comments, rules and code fences
    r"(?i)(grand )?totals?(:.*| \d.*| \w+:.*)?|\(?\d+ (rows?|records?|guests|people)\b.*"
    r"|#\s.*|[-=_*]{3,}|```\w*"
)
_NOT_A_NAME = re.compile(r"(?i)[\W\d]*|\S+@\S+|https?:\S+|yes|no|true|false")
_BULLET = re.compile(r"^(\d+[.)]|[-*•–])\s+")

Rows = list[tuple[int, list[str]]]  # with their numbers in the file


class Roster(NamedTuple):
    names: list[str]
    source: str  # how it was read, for the preview


def read(data: bytes, column: str | None = None) -> Roster:
    """`column` is a heading or a column's number, for when the file alone is ambiguous."""
    if len(data) > LIMIT:
        raise TooLarge("too_large", "That guest list is over the limit of 5 MB.")
    if workbook.is_workbook(data):
        sheet, rows = _choose_sheet(workbook.read_sheets(data), column)
        origin = f"sheet “{sheet}”"
    else:
        text, origin = decoding.decode(data)
        rows = _split(text, column)
    names, how = _names(rows, column)
    if not names:
        raise BadInput("empty_roster", "That guest list has no names in it.")
    return Roster(names, f"{how} ({origin})")


def _keep(row_number: int, cells: list[str], rows: Rows) -> None:
    if any(cell.strip() for cell in cells):
        rows.append((row_number, [tidy(cell[:200]) for cell in cells[:_MOST_COLUMNS]]))
    if len(rows) > _MOST_ROWS:
        raise TooLarge(
            "too_large", f"That list has more than the limit of {MOST_PLAYERS:,} players."
        )


def _choose_sheet(sheets: dict[str, list[list[str]]], column: str | None) -> tuple[str, Rows]:
    filled: dict[str, Rows] = {}
    for name, cells in sheets.items():
        for number, row in enumerate(cells, 1):
            if any(row):
                _keep(number, row, filled.setdefault(name, []))
    headed = [name for name, rows in filled.items() if _header_at(rows, column) is not None]
    options = headed or list(filled)
    if len(options) > 1:
        raise BadInput(
            "ambiguous_roster",
            f"The sheets “{options[0]}” and “{options[1]}” could both be the guest list. "
            "Save the right one on its own.",
        )
    return (options[0], filled[options[0]]) if options else ("", [])


def _split(text: str, column: str | None) -> Rows:
    text = re.sub("\r\n?|[\u2028\u2029]", "\n", text)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text):
        return _parse(text[declared.end() :], declared[1])
    sample = "\n".join(islice(filter(str.strip, StringIO(text[:200_000])), 4 * _HEADER_WITHIN))

    def evidence(separator: str) -> tuple[bool, float]:
        rows = _parse(sample, separator, strict=False)
        at = _header_at(rows, column)
        # Under a heading that stands alone, "Smith, Ann" is one name.
        if at is not None:
            return len(rows[at][1]) > 1, len(rows[at][1]) - 1
        widths = Counter(len(cells) for _, cells in rows if len(cells) > 1)
        share = max(widths.values(), default=0) / max(1, len(rows))
        return False, share if share > 0.5 else 0

    separator = max(_SEPARATORS, key=evidence)
    alone = _header_at(_parse(sample, "\0", strict=False), column) is not None
    headed, strength = evidence(separator)
    return _parse(text, separator if headed or (strength and not alone) else "\0")


def _parse(text: str, separator: str, *, strict: bool = True) -> Rows:
    rows: Rows = []
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    started, odd_quotes = 1, text.count('"') % 2
    try:
        for cells in reader:
            if strict and odd_quotes and reader.line_num > started:
                raise csv.Error("a quotation mark is never closed")
            _keep(started, cells, rows)
            started = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise BadInput("unreadable_roster", f"Cannot read line {started}: {error}.") from error
    return rows


def _header_at(rows: Rows, column: str | None) -> int | None:
    """The widest row near the top that names a column, since a title may say "Guests" too."""
    found = []
    for at, (_, cells) in enumerate(rows[:_HEADER_WITHIN]):
        named = headers.name_columns(cells)
        # Further down, "Guest" is a ticket type or a person, unless the table widens there.
        plain = bool(named) and named[0].preference != 2
        certain = (plain and (at <= _TITLE_LINES or len(cells) > 1)) or (
            named and _is_wider_than_above(rows, at)
        )
        if certain or (column and fold(column) in map(fold, cells)):
            found.append((not plain, -sum(map(bool, cells)), at))
    return min(found)[-1] if found else None


def _is_wider_than_above(rows: Rows, at: int) -> bool:
    width = sum(map(bool, rows[at][1]))
    return all(sum(map(bool, cells)) < width for _, cells in rows[:at])


def _names(rows: Rows, column: str | None) -> tuple[list[str], str]:
    at = _header_at(rows, column)
    width = max((len(cells) for _, cells in rows), default=0)
    header = [] if at is None else rows[at][1]
    rows = rows[0 if at is None else at + 1 :]
    if at is None and rows and _TITLE.fullmatch(" ".join(rows[0][1]).strip()):
        rows = rows[1:]
    rows = [(n, cells + [""] * (width - len(cells))) for n, cells in rows if cells != header]
    places = _places(header, [cells for _, cells in rows], column, width)
    names, nameless = [], 0
    for number, cells in rows:
        name = " ".join(filter(None, (cells[place] for place in places)))
        if _FURNITURE.fullmatch(cells[0] if _NOT_A_NAME.fullmatch(name) else name):
            continue
        if header and any(cells[len(header) :]):
            raise BadInput(
                "ambiguous_roster",
                f"Row {number} has more values than the header has columns. If a name holds a "
                "comma, put it in quotation marks.",
            )
        if not name:
            nameless += 1
            continue
        try:
            # An apostrophe is how our own export, like a spreadsheet, keeps text as text.
            names.append(clean_name(re.sub(r"^'(?=[=+\-@\d])", "", _BULLET.sub("", name))))
        except BadInput as problem:
            raise BadInput(problem.code, f"Row {number}: {problem.message}") from None
    used = " and ".join(f"“{header[p]}”" if header else f"{p + 1}" for p in places)
    how = f"column {used}" if header or width > 1 else "one name a line"
    how += f" below {counted(at, 'title row')}" if at else ""
    return names, how + (f", skipping {counted(nameless, 'row')} with no name" if nameless else "")


def _places(header: list[str], body: list[list[str]], column: str | None, width: int) -> list[int]:
    if column:
        folded = [fold(cell) for cell in header]
        if fold(column) in folded:
            return [folded.index(fold(column))]
        if column in map(str, range(1, len(header or range(width)) + 1)):
            return [int(column) - 1]
        raise BadInput("unknown_column", f"That guest list has no column “{column}”.")
    if header:
        return headers.choose(header, body)
    texts = [
        place
        for place in range(width)
        if sum(not _NOT_A_NAME.fullmatch(row[place]) for row in body) > len(body) / 2
    ]
    # A first row with words above numbers or emails is a header in words that we do not know.
    unknown_header = bool(body) and any(
        not _NOT_A_NAME.fullmatch(cell) for place, cell in enumerate(body[0]) if place not in texts
    )
    if width > 1 and (len(texts) != 1 or unknown_header):
        raise BadInput(
            "ambiguous_roster",
            "Cannot tell which column holds the names in "
            f"“{', '.join(body[0])[:80] if body else ''}”. Put a header row on top, with “Name”, "
            "or “First name” and “Last name”.",
        )
    return texts or [0]
