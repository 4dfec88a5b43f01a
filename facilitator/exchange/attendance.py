"""Finds in a row's other cells that its guest is not coming."""

import re

from facilitator.exchange import cells, headers, vocabulary
from facilitator.exchange.table import Table
from facilitator.exchange.vocabulary import plain


def absences(table: Table, name_places: list[int]) -> dict[int, str]:
    """Reasons, by the row's index in the body."""
    found = {}
    for place, heading in enumerate(table.header):
        if place in name_places or headers.meaning(heading):
            continue
        values = {row[place] for row in table.body} - {""}
        absent = _absent_values(plain(heading), values)
        for index, row in enumerate(table.body):
            if row[place] in absent:
                found[index] = f"{heading[:40].rstrip(':') or 'marked'}: {row[place][:40]}"
    return found


def _absent_values(heading: str, values: set[str]) -> set[str]:
    if vocabulary.DECLINED.fullmatch(heading):
        return {value for value in values if vocabulary.YES.fullmatch(plain(value))}
    is_asked = vocabulary.ATTENDANCE.search(heading)
    is_aside = vocabulary.NOT_ATTENDANCE.search(heading)
    if is_aside and not is_asked:
        return set()
    declined = {value for value in values if _is_declined(value, anywhere=bool(is_asked))}
    if is_aside or not is_asked:
        return declined
    refused = {value for value in values if _is_no(value)}
    unconfirmed = {value for value in values if vocabulary.UNCONFIRMED.fullmatch(plain(value))}
    # Where nobody has answered yet, the invited are the list.
    return declined | refused | (unconfirmed if values - declined - unconfirmed else set())


def _is_declined(value: str, *, anywhere: bool) -> bool:
    if cells.EMAIL.search(value) or "partial" in value.lower():
        return False
    look = vocabulary.DECLINED.search if anywhere else vocabulary.DECLINED.fullmatch
    return bool(look(plain(value)))


def _is_no(value: str) -> bool:
    """As in "No, sorry", but not "No reply" or "Non-member"."""
    opening = re.split(r"[,.!(]| [-–] |\b(?:thanks|thank you|I)\b", value)[0]
    return bool(vocabulary.NO.fullmatch(plain(opening)))
