"""Decides which columns of a table hold names, and which of those make up one guest."""

from collections.abc import Sequence

from facilitator.guest_lists import headers, vocabulary
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.formats.table import Table
from facilitator.guest_lists.vocabulary import plain
from facilitator.languages import _
from facilitator.refusal import BadInput
from facilitator.text import fold, tidy


def places_of(table: Table, columns: Sequence[str]) -> list[int]:
    """Each of `columns` is a column's number or its heading."""
    numbers = [str(place + 1) for place in range(len(table.header))]
    folded = [fold(heading) for heading in table.header]
    places = []
    for column in columns:
        if column in numbers:
            places.append(numbers.index(column))
        elif fold(tidy(column)) in filter(None, folded):
            places.append(folded.index(fold(tidy(column))))
        else:
            raise BadInput(
                "unknown_column",
                _(
                    "That guest list has no column “{column}”. {describe}",
                    column=column,
                    describe=describe(table),
                ),
            )
    return list(dict.fromkeys(places))


def describe(table: Table) -> str:
    labels = [
        f"{place + 1} “{label[:30]}”"
        for place, heading in enumerate(table.header)
        if (label := heading or next((row[place] for row in table.body if row[place]), ""))
    ]
    return _("The columns are {labels}.", labels=", ".join(labels))


def guess(table: Table) -> list[int]:
    """Raises `ambiguous_roster` if the headings and the contents leave real doubt."""
    header, body = table.header, table.body
    if len(header) == 1 or not body:
        return [0]
    if len(seated := [p for p, heading in enumerate(header) if cells.is_group_label(heading)]) > 1:
        seated = [place for place in seated if cells.mostly(_is_seat, cells.filled(body, place))]
        if seated:
            return seated
    chosen = headers.choose(header, body)
    places = _checked(table, chosen) if chosen else _by_content(table)
    return places + [place for place in headers.companions(header, body) if place not in places]


def guests_in_a_row(table: Table, places: list[int], join: bool | None) -> list[list[int]]:
    """`places` in groups, one a guest. `join` makes them all one name, or one name each."""
    if join is None:
        meanings = [meant for place in places if (meant := headers.meaning(table.header[place]))]
        if len(meanings) == len(places):
            return _by_owner(table, places, meanings)
        columns = [cells.filled(table.body, place) for place in places]
        join = not (
            all(cells.is_group_label(table.header[place]) for place in places)
            or all(cells.mostly(cells.is_full_name, values) for values in columns if values)
        )
    return [headers.in_order(table.header, places)] if join else [[place] for place in places]


def _by_owner(table: Table, places: list[int], meanings: list[headers.Meaning]) -> list[list[int]]:
    owners: dict[tuple[str, int], dict[int, str]] = {}
    for place, meant in zip(places, meanings, strict=True):
        owner = meant.companion, 0 if meant.companion else meant.preference
        owners.setdefault(owner, {})[place] = meant.part
    groups = []
    for parts in owners.values():
        if set(parts.values()) == {"full"}:
            groups += [[place] for place in parts]
        else:
            groups.append(headers.in_order(table.header, list(parts)))
    return groups


def _is_seat(cell: str) -> bool:
    return cells.is_name_like(cell) or cells.is_group_label(cell) or cell.islower()


def _checked(table: Table, chosen: list[int]) -> list[int]:
    """Holds what the headings say against what is in the columns."""
    meant = headers.meaning(table.header[chosen[0]])
    assert meant
    names = [" ".join(row[place] for place in chosen).strip() for row in table.body]
    names = list(filter(None, names))
    others = [place for place in _candidates(table) if place not in chosen]
    rivals = [place for place in others if _holds_full_names(table, place)]
    if meant.preference == headers.LOOSE and (rivals or not cells.mostly(_is_seat, names)):
        raise _unsure()
    is_buyer = meant.preference == headers.BUYER or len(set(names)) == 1 < len(names)
    if is_buyer or cells.is_repetitive(names):
        varied = [
            place
            for place in range(len(table.header))
            if len({row[place] for row in table.body} - {""}) > len(set(names))
            and _holds_full_names(table, place)
        ]
        if is_buyer and len(varied) == 1 and varied[0] in rivals:
            return varied
        if varied:
            raise _unsure()
    if any(_may_belong(table, place, chosen, meant) for place in others):
        raise _unsure()
    return chosen


def _may_belong(table: Table, place: int, chosen: list[int], meant: headers.Meaning) -> bool:
    """Whether a column that was passed over may hold more guests, or the rest of the name."""
    other = headers.meaning(table.header[place])
    if not other:
        return len(chosen) == 1 and meant.part != "full" and abs(place - chosen[0]) == 1
    if other.part != "full":
        return False
    if other.preference == headers.BARE:  # "Name" and "Guest"
        return _holds_full_names(table, place) and any(
            row[chosen[0]] not in row[place] for row in table.body if row[place]
        )
    # "Your name" in every row, and "Guest's name" in some.
    is_fuller = any(row[place] and not row[chosen[0]] for row in table.body)
    return is_fuller and (other.preference, meant.preference) == (headers.ANYONE, headers.PLAYER)


def _by_content(table: Table) -> list[int]:
    texts = [
        place
        for place in range(len(table.header))
        if cells.holds_text(cells.filled(table.body, place)) and not _is_about_else(table, place)
    ]
    if len(texts) == 1 and not any(table.header):
        return texts
    candidates = _candidates(table)
    if len(candidates) != 1 or not _holds_full_names(table, candidates[0]):
        raise _unsure()
    first = table.body[0][candidates[0]]
    if not any(table.header) and not cells.is_full_name(first) and all(table.body[0]):
        raise _unsure()  # the first row may be headings
    return candidates


def _candidates(table: Table) -> list[int]:
    """The columns that look like different people's names, whole or in part."""
    found = []
    for place in range(len(table.header)):
        values = cells.filled(table.body, place)
        if cells.is_repetitive(values) or _is_about_else(table, place):
            continue
        if cells.mostly(cells.is_name_like, values):
            found.append(place)
    return found


def _is_about_else(table: Table, place: int) -> bool:
    heading = table.header[place]
    if meant := headers.meaning(heading):
        return bool(meant.companion) or meant.part == "middle"
    words = plain(heading)
    return bool(vocabulary.OTHER.search(words) or vocabulary.ATTENDANCE.search(words))


def _holds_full_names(table: Table, place: int) -> bool:
    return cells.mostly(cells.is_full_name, cells.filled(table.body, place))


def _unsure() -> BadInput:
    return BadInput("ambiguous_roster", _("Cannot tell which column holds the names."))
