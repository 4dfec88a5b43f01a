"""Finds the numbers of a list that several people have typed, each in their own way."""

import re
from itertools import pairwise

_NUMBER = r"(?:N[or]?[.º°]\s?|[#(\[])?(\d{1,4})(?!\d)"
_MARKS = r"[\s.,;:/)\]_=>ºª°–—-]"
_START = re.compile(rf"{_NUMBER}({_MARKS}*)")
_LONGEST_STEP = 3  # people repeat a number, and skip one whose line was deleted


def names_after_numbers(column: list[str]) -> dict[int, str]:
    """By index, the rest of each cell whose number carries on the count. "50 Cent" does not."""
    starts = {at: found for at, cell in enumerate(column) if (found := _start_of(cell))}
    names: dict[int, str] = {}
    for (at, one), (next_at, other) in pairwise(starts.items()):
        if 0 <= int(other[1]) - int(one[1]) <= _LONGEST_STEP and column[at] != column[next_at]:
            names |= {at: column[at][one.end() :], next_at: column[next_at][other.end() :]}
    first = min(names, default=0)
    if first and int(starts[first][1]) == 2 and first - 1 not in starts:
        names[first - 1] = column[first - 1]  # whoever began the list gave no number
    return names


def is_number(cell: str) -> bool:
    return bool(_START.fullmatch(cell))


def _start_of(cell: str) -> re.Match[str] | None:
    """Not of a date or a time, nor of a class such as "6B"."""
    if not (found := _START.match(cell)):
        return None
    marks, rest = found[2], cell[found.end() :]
    if marks:
        return None if rest[:1].isdigit() and not marks[-1].isspace() else found
    return found if not rest or (rest[:2].isalpha() and rest[:2].istitle()) else None
