"""Logs, in which a name comes many times: a WhatsApp chat's, and a call's or a door's."""

import re
from collections.abc import Iterator

from facilitator.guest_lists import vocabulary
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.formats.table import Table
from facilitator.guest_lists.vocabulary import plain

_DATE = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{1,4})?"
_TIME = r"\d\d?[:.]\d\d(?:[:.]\d\d)?(?:\s?[AaPp]\.?\s?[Mm]\.?)?"
_WHEN = rf"(?:{_DATE},? {_TIME}|{_TIME},? {_DATE})"
_STAMP = rf"\u200e?(?:\[{_WHEN}\]|{_WHEN} -) "
# WhatsApp's own notices begin with a left-to-right mark, and come from the group's name.
_MESSAGE = re.compile(rf"{_STAMP}(?:~\s)?([^:]{{1,100}}): (?!\u200e)(.*)")


def is_chat(text: str) -> bool:
    """A title may come first."""
    return any(re.match(_STAMP, line) for line in text.lstrip()[:1000].splitlines()[:3])


def read_senders(text: str) -> Iterator[tuple[int, list[str]]]:
    """A row of headings, then each sender once, with their last message if it is a refusal."""
    last = {}
    for number, line in enumerate(text.splitlines(), 1):
        if message := _MESSAGE.match(line):
            last[message[1]] = number, message[2][:400]
    yield 0, ["Name", "Reply"]
    for sender, (number, said) in last.items():
        yield number, [sender, "not coming" if vocabulary.CANNOT_COME.search(plain(said)) else ""]


def is_call_log(table: Table) -> bool:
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
