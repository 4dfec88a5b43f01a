"""Recognises the log of a call or a door, which has a row each time that someone comes or goes."""

import re

from facilitator.guest_lists import vocabulary
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.formats.table import Table
from facilitator.guest_lists.vocabulary import plain


def is_log(table: Table) -> bool:
    if any(vocabulary.JOIN_TIME.search(plain(cell)) for cell in table.header):
        return True
    columns = [cells.filled(table.body, place) for place in range(len(table.header))]
    is_timed = any(cells.mostly(re.compile(r"\d:\d\d").search, values) for values in columns)
    return len(columns) > 1 and any(_holds_actions(values, is_timed) for values in columns)


def _holds_actions(values: list[str], is_timed: bool) -> bool:
    """With no time and no leaver, "Joined" may be a member's status."""
    joined = sum(bool(vocabulary.JOINED.match(plain(value))) for value in values)
    left = sum(bool(vocabulary.LEFT.match(plain(value))) for value in values)
    return bool(joined and (left or is_timed)) and joined + left > len(values) / 2
