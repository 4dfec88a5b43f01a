"""Recognises the columns of a guest list that hold names."""

import re
from typing import NamedTuple

from facilitator.refusal import BadInput
from facilitator.text import fold

_PARTS = {
    "first": "first ?names?|first|fname|given ?names?|forenames?|vorname|prenom|voornaam",
    "last": "last ?names?|last|lname|surnames?|family ?name|nachname|apellidos?|achternaam|cognome"
    "|nom de famille",
    "full": "(?:full ?|display ?|what is your |what s your )?names?|nom|nom complet|nombre|naam"
    "|nome|first (?:and )?last name|name surname|имя|姓名|名前|氏名",
}
_PLAYER = "attendee|guest|player|participant|ticket ?holder|registrant|invitee|teilnehmer"
_ANYONE = "your|member|student|employee|person"
_BUYER = "buyer|purchaser|customer|contact|order|billing"
_BARE = re.compile(f"(?:{_PLAYER}|{_ANYONE})s?|people|who")


class Column(NamedTuple):
    preference: int  # lower is likelier to be the player
    part: str
    place: int


def _classify(heading: str, place: int) -> Column | None:
    words = " ".join(re.findall(r"[^\W_]+", re.sub(r"\(.*\)|['’]s\b", "", fold(heading))))
    for preference, owner in (
        (0, f"(?:{_PLAYER})s? ?"),
        (1, f"(?:(?:{_ANYONE}) )?"),
        (3, f"(?:{_BUYER}) "),
    ):
        for part, pattern in _PARTS.items():
            if re.fullmatch(f"{owner}(?:{pattern})", words):
                return Column(preference, part, place)
    if re.fullmatch(f"name of (?:{_PLAYER})", words):
        return Column(0, "full", place)
    return Column(2, "full", place) if _BARE.fullmatch(words) else None


def name_columns(row: list[str]) -> list[Column]:
    """The likeliest to name a player: an attendee's name comes before a buyer's."""
    found = [column for place, cell in enumerate(row) if (column := _classify(cell[:80], place))]
    best = min((column.preference for column in found), default=0)
    return [column for column in found if column.preference == best]


def choose(header: list[str], body: list[list[str]]) -> list[int]:
    """The places of the one or two columns that make up a name."""
    places: dict[str, int] = {}
    for _, part, place in name_columns(header):
        if part in places:
            raise BadInput(
                "ambiguous_roster",
                f"Both “{header[places[part]]}” (column {places[part] + 1}) and “{header[place]}” "
                f"(column {place + 1}) could hold the names. Say which column to use, or remove "
                "one.",
            )
        places[part] = place
    if len(places) == 2 and "full" in places:
        # Beside "Vorname", "Name" is the surname; beside "Surname", it may be the first name.
        (part,) = places.keys() - {"full"}
        pairs = [(row[places[part]], row[places["full"]]) for row in body if row[places["full"]]]
        if sum(piece in whole for piece, whole in pairs) <= len(pairs) / 2:
            places["last" if part == "first" else "first"] = places.pop("full")
    if "full" in places:
        return [places["full"]]
    return [places[part] for part in ("first", "last") if part in places]
