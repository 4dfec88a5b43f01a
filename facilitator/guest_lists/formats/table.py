"""A guest list as rows of cells, and which of them is the row of headings."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from facilitator import languages
from facilitator.guest_lists import headers, vocabulary
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.vocabulary import plain
from facilitator.languages import _
from facilitator.refusal import TooLarge
from facilitator.settings.declared import MOST_PLAYERS
from facilitator.text import fold, tidy

HEADER_WITHIN = 40  # rows
_TITLE_LINES = 4  # above a header of one column, where anything lower is likelier a person
_MOST_COLUMNS = 300

Rows = list[tuple[int, list[str]]]  # with their numbers in the file


class Table(NamedTuple):
    titles: Rows  # above the headings
    header: list[str]  # as wide as the body, and all empty if there are no headings
    numbers: list[int]  # of the body's rows
    body: list[list[str]]
    overflowing: list[int]  # the numbers of rows that run past the headings


def tidy_rows(numbered: Iterable[tuple[int, list[str]]]) -> Rows:
    """Without the empty ones."""
    rows: Rows = []
    for number, row in numbered:
        if any(row) and any(kept := [cell and tidy(cell[:400]) for cell in row[:_MOST_COLUMNS]]):
            rows.append((number, kept))
            check_length(len(rows))
    return rows


def check_length(count: int) -> None:
    # Titles and declined guests take rows too.
    if count > MOST_PLAYERS + 500:
        raise TooLarge(
            "too_large",
            _(
                "That list has more than the limit of {most} players.",
                most=languages.number(MOST_PLAYERS),
            ),
        )


def arrange(rows: Rows, columns: Sequence[str]) -> Table:
    at = header_at(rows, columns)
    if at is None:
        at = _unknown_header_at(rows)
    titles, header, below = (
        ([], [], rows) if at is None else (rows[:at], rows[at][1], rows[at + 1 :])
    )
    width = max([len(header), *(len(row) for __, row in below)])
    return Table(
        titles,
        header + [""] * (width - len(header)),
        [number for number, __ in below],
        [row + [""] * (width - len(row)) for __, row in below],
        [number for number, row in below if header and any(row[len(header) :])],
    )


def header_at(rows: Rows, columns: Sequence[str]) -> int | None:
    """The widest row near the top that names a column, since a title may say "Guests" too."""
    asked = {fold(tidy(column)) for column in columns if not column.isdecimal()}
    found = []
    for at, (__, row) in enumerate(rows[:HEADER_WITHIN]):
        is_asked = not asked.isdisjoint(map(fold, row))
        named = headers.name_columns(row)
        if is_asked or (named and _heads_a_table(rows, at, named[0])):
            is_plain = bool(named) and named[0].preference <= headers.ANYONE
            found.append((not is_asked, not is_plain, -sum(map(bool, row)), at))
    return min(found)[-1] if found else None


def _heads_a_table(rows: Rows, at: int, named: headers.Column) -> bool:
    row = rows[at][1]
    heading, width = row[named.place], sum(map(bool, row))
    if named.preference == headers.LOOSE or any(map(cells.EMAIL.search, row)):
        return False
    if cells.NUMBERING.match(heading) and width == 1:
        return False
    if named.preference in (headers.BARE, headers.BUYER):
        # "Guest" is also a ticket type or a person, and "Guests" a title above a wider table.
        below = [other for __, other in rows[at + 1 : at + 1 + HEADER_WITHIN]]
        if any(other != row and heading in other for other in below):
            return False
        if width == 1 and (re.search(r"\d$", heading) or _unknown_header_at(rows[at + 1 :]) == 0):
            return False
        widens = all(sum(map(bool, above)) < width for __, above in rows[:at])
        return widens or (width > 2 and not any(cell.isdecimal() for cell in row))
    if len(row) > 1 or at == 0:
        return True
    # Some languages' word for "name" is a name in others.
    is_unmistakable = re.search("name|nom|naam| ", plain(heading))
    return at <= _TITLE_LINES and bool(is_unmistakable or not cells.is_name_like(rows[0][1][0]))


def _unknown_header_at(rows: Rows) -> int | None:
    """The first full row, if it has words above numbers or emails, or usual headings."""
    top = [row for __, row in rows[:HEADER_WITHIN]]
    widths = [sum(map(bool, row)) for row in top]
    usual = sorted(widths)[len(widths) // 2] if widths else 0
    at = next((at for at, width in enumerate(widths) if width >= max(2, usual - 1)), None)
    if at is None or any(map(cells.EMAIL.search, top[at])):
        return None
    if sum(map(cells.is_group_label, top[at])) > 1:
        return at
    if usual < 2:
        return None
    for place, cell in enumerate(top[at]):
        below = [row[place] for row in top[at + 1 :] if place < len(row) and row[place]]
        if cells.is_value(cell) or cell in below or not below or cells.is_group_label(cell):
            continue
        is_usual = headers.meaning(cell) or vocabulary.OTHER.fullmatch(plain(cell))
        if is_usual or cells.mostly(cells.is_value, below):
            return at
    return None
