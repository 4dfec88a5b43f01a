"""Splits text into rows and cells: a table, lines of names, or names run together in a line."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from io import StringIO
from itertools import islice, pairwise

from facilitator.guest_lists import headers, numbering
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.formats.table import (
    HEADER_WITHIN,
    Rows,
    check_length,
    header_at,
    tidy_rows,
)
from facilitator.languages import _
from facilitator.refusal import BadInput

_SEPARATORS = ",;\t|"
_UNSPLIT = "\0"  # the separator of a list with one column
_ADDRESS_LINE = re.compile(r"[^\t]*<[^<>@\s]+@[^<>\s]+>[;,]?")


def split(text: str, columns: Sequence[str]) -> Rows:
    text = re.sub("\r\n?|[\u2028\u2029\x0b\x0c]", "\n", text)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text):
        return _parse(text[declared.end() :], declared[1])
    lines = [line.strip() for line in _first_lines(text)]
    line = text.strip() if len(lines) == 1 and not columns else ""
    if names := _marked_off(line) or _run_together(line):
        return tidy_rows((1, [name]) for name in names)
    separator = _separator(text, columns)
    is_table = separator != _UNSPLIT and header_at(_sample(text, separator), columns) is not None
    if not is_table and cells.mostly(_holds_several, lines):
        return tidy_rows(_pieces(text))
    rows = _parse(text, separator)
    if separator == _UNSPLIT:
        rows = tidy_rows(
            (number, [name]) for number, (line, *__) in rows for name in _marked_off(line) or [line]
        )
    if separator == _UNSPLIT and any(_is_run_of_names(line) for _number, (line, *__) in rows):
        return tidy_rows(
            (number, [name])
            for number, (line, *__) in rows
            for name in _run_together(line) or [line]
        )
    return rows


def _marked_off(line: str) -> list[str]:
    """The names in "1. Ann 2. Bo" or "@Ann @Bo"."""
    # Numbers without a mark are weaker evidence, so it takes more of them.
    for mark, fewest in ((r"(?:\s?[-.):]\s?|\s)", 3), (r"[.)]\s?", 2)):
        pieces = re.split(rf"\s(?=\d{{1,4}}{mark}[^\W\d])", line)
        numbers = [int(found[1]) for p in pieces if (found := re.match(rf"(\d{{1,4}}){mark}", p))]
        if len(numbers) >= fewest and all(b == a + 1 for a, b in pairwise(numbers)):
            return pieces
    return re.split(r"\s(?=@\S)", line) if line.startswith("@") and " @" in line else []


def _is_run_of_names(line: str) -> bool:
    names = _run_together(line)
    return len(names) > 2 and all(map(cells.is_full_name, names))


def _run_together(line: str) -> list[str]:
    """The names in "Ann, Bo and Cy". Two single words may be "Smith, Ann", so they are not."""
    names = [name.strip() for name in re.split(r"[;,、]|\s(?:and|&)\s(?=[^;,]{1,60}$)", line)]
    names = list(filter(None, names))
    check_length(len(names))
    if len(names) < 2 or not re.search("[;,、]", line) or any(map(headers.meaning, names)):
        return []
    if len(names) == 2 or re.search("[@\t]", line):
        return names if all(map(cells.is_full_name, names)) and "@" not in line else []
    return [] if any(map(cells.is_value, names)) else names


def _holds_several(line: str) -> bool:
    """An email's recipients, or "Table 1: Ann, Bo"."""
    label, colon, __ = line.partition(":")
    return bool(_ADDRESS_LINE.fullmatch(line) or (colon and cells.is_group_label(label[:80])))


def _pieces(text: str) -> Iterator[tuple[int, list[str]]]:
    for number, line in enumerate(text.split("\n"), 1):
        label, colon, rest = line.partition(":")
        if colon and cells.is_group_label(label[:80]):
            pieces = [label, *re.split("[;,]", rest)]
        else:
            line = re.sub(r"(?i)^\s*(to|cc|bcc):", "", line)
            # A comma ends a recipient only after an address, since "Smith, Ann" has one too.
            pieces = re.sub(r"(@[\w.-]+>?)\s*,", r"\1;", line).split(";")
        yield from ((number, [piece]) for piece in pieces)


def _separator(text: str, columns: Sequence[str]) -> str:
    def evidence(separator: str) -> tuple[bool, float]:
        rows = _sample(text, separator)
        at = header_at(rows, columns)
        if at is not None and len(rows[at][1]) > 1:
            return True, len(rows[at][1])
        widths = Counter(len(row) for __, row in rows if len(row) > 1)
        # A tab is never part of a name, so rows of any length are evidence for it.
        alike = widths.total() if separator == "\t" else max(widths.values(), default=0)
        share = alike / max(1, len(rows))
        return False, share if share > 0.5 else 0

    separator = max(_SEPARATORS, key=evidence)
    if _only_follows_numbers(_sample(text, separator)):
        return _UNSPLIT
    headed, strength = evidence(separator)
    has_values = any(
        cell and cells.is_value(cell) for __, row in _sample(text, separator) for cell in row[1:]
    )
    # Under a heading that stands alone, "Smith, Ann" is one name.
    alone = not has_values and header_at(_sample(text, _UNSPLIT), columns) is not None
    return separator if headed or (strength and not alone) else _UNSPLIT


def _only_follows_numbers(rows: Rows) -> bool:
    """As in "1. Ann", "2, Bo" and "3, Cy", where the comma parts no columns."""
    whole = [row[0] for __, row in rows if len(row) == 1]
    parted = (row for __, row in rows if len(row) > 1)
    has_numbered_line = any(cells.NUMBERING.match(line) and cells.name_in(line) for line in whole)
    return has_numbered_line and all(len(r) == 2 and numbering.is_number(r[0]) for r in parted)


def _first_lines(text: str) -> Iterator[str]:
    """Enough to guess the layout from, without the blank ones."""
    return islice(filter(str.strip, StringIO(text[:200_000])), 4 * HEADER_WITHIN)


def _sample(text: str, separator: str) -> Rows:
    reader = csv.reader(_first_lines(text), delimiter=separator, skipinitialspace=True)
    try:
        return tidy_rows(enumerate(reader))
    except csv.Error:
        return []


def _parse(text: str, separator: str) -> Rows:
    return tidy_rows(_records(text, separator))


def _records(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(StringIO(text), delimiter=separator, skipinitialspace=True)
    started, odd_quotes = 1, text.count('"') % 2
    try:
        for row in reader:
            if odd_quotes and reader.line_num > started:
                raise csv.Error(_("a quotation mark is never closed"))
            yield started, row
            started = reader.line_num + 1
    except csv.Error as error:
        raise BadInput(
            "unreadable_roster",
            _("Cannot read line {started}: {error}.", started=started, error=error),
        ) from error
