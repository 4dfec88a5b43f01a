"""Finds in a row's other cells that its guest is not coming."""

import re

from facilitator.guest_lists import headers, vocabulary
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.formats.table import Table
from facilitator.guest_lists.vocabulary import plain
from facilitator.languages import _
from facilitator.text import fold


def absences(table: Table, guests: list[list[int]]) -> list[dict[int, str]]:
    """For each guest in a row, the reasons by the row's index in the body."""
    asked = _questions(table, guests)

    def asked_of(seat: int | None) -> dict[int, str]:
        return {place: words for place, (owner, words) in asked.items() if owner == seat}

    whole_row = _reasons(table, asked_of(None), guests[0])
    found = []
    for seat, parts in enumerate(guests):
        own = asked_of(seat)
        # A guest's own answer overrules the row's.
        inherited = {
            index: reason
            for index, reason in whole_row.items()
            if not any(table.body[index][place] for place in own)
        }
        found.append(inherited | _reasons(table, own, parts))
    return found


def unread_answers(table: Table, guests: list[list[int]]) -> list[int]:
    """The columns of yes and no that might say who is coming, if no other does."""
    asked = {place: words for place, (__, words) in _questions(table, guests).items()}
    if any(map(_asks, asked.values())):
        return []
    return [
        place
        for place, words in asked.items()
        if not (vocabulary.NOT_ATTENDANCE.search(words) or vocabulary.OTHER.search(words))
        and not vocabulary.DECLINED.fullmatch(words)
        and _holds_answers(table, place)
    ]


def without_answer(name: str) -> tuple[str, bool]:
    """The name in "Bo - no", and whether the answer was no."""
    # In brackets, one letter is likelier an initial.
    found = re.fullmatch(r"(.+?)(?: [-–—=] |: | \((?=\w\w))(.+)", name)
    if found and (_is_yes(found[2]) or _is_no(found[2])):
        return found[1], _is_no(found[2])
    return name, False


def _questions(table: Table, guests: list[list[int]]) -> dict[int, tuple[int | None, str]]:
    """By place: whose answer a column holds (None for the whole row's), and what it asks."""
    seats = {place: seat for seat, parts in enumerate(guests) for place in parts}
    companions = {
        meant.companion: seat
        for place, seat in seats.items()
        if (meant := headers.meaning(table.header[place])) and meant.companion
    }
    found: dict[int, tuple[int | None, str]] = {}
    latest = 0  # the guest whose name is nearest on the left
    for place, heading in enumerate(table.header):
        latest = seats.get(place, latest)
        if place in seats or headers.meaning(heading):
            continue
        words = plain(heading.replace("+1", " plus one"))
        rest, is_partner = vocabulary.COMPANION.subn("", words)
        whose = "companion " + "".join(re.findall(r"\d+", rest))
        is_numbered = whose[-1].isdigit() and whose in companions
        if (is_partner or is_numbered) and _asks(rest) and not re.search(r"\byou\b", rest):
            if whose in companions:
                found[place] = companions[whose], rest
        elif latest and _asks(words) and heading in table.header[:place]:
            found[place] = latest, words
        else:
            found[place] = None, words
    if not any(_asks(words) for __, words in found.values()):
        bare = [place for place in found if not table.header[place]]
        if len(bare := [place for place in bare if _holds_answers(table, place)]) == 1:
            found[bare[0]] = None, "rsvp"
    return found


def _reasons(table: Table, questions: dict[int, str], name_places: list[int]) -> dict[int, str]:
    found, refusals = {}, set()
    for place, words in questions.items():
        absent = _absent_values(words, {row[place] for row in table.body} - {""})
        label = table.header[place][:40].rstrip(":") or _("marked")
        # A cancelled order is no answer: its buyer may hold another ticket.
        is_answer = _asks(vocabulary.STATUS.sub("", words))
        for index, row in enumerate(table.body):
            if (value := row[place]) in absent:
                found[index] = f"{label}: {value[:40]}"
                if _is_no(value) or (is_answer and _is_declined(value, anywhere=True)):
                    refusals.add(index)
    later: dict[tuple[str, frozenset[str]], int] = {}
    for index in reversed(range(max(refusals, default=-1) + 1)):
        row = table.body[index]
        name, emails = fold(" ".join(row[place] for place in name_places)), cells.emails_in(row)
        if (name, emails) in later:
            found.setdefault(index, _("answered no in row {row}", row=later[name, emails]))
        elif emails and index in refusals:
            later[name, emails] = table.numbers[index]
    return found


def _asks(words: str) -> bool:
    return bool(vocabulary.ATTENDANCE.search(words) and not vocabulary.NOT_ATTENDANCE.search(words))


def _holds_answers(table: Table, place: int) -> bool:
    values = cells.filled(table.body, place)
    is_mixed = any(map(_is_yes, values)) and any(map(_is_no, values))
    return is_mixed and cells.mostly(lambda value: _is_yes(value) or _is_no(value), values)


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
    return bool(vocabulary.NO.fullmatch(_opening(value)))


def _is_yes(value: str) -> bool:
    return bool(vocabulary.YES.fullmatch(_opening(value)))


def _opening(value: str) -> str:
    return plain(re.split(r"[,.!(]| [-–] |\b(?:thanks|thank you|please|I)\b", value)[0])
