"""Recognises the columns of a guest list that hold names, by their headings."""

import re
from functools import lru_cache
from typing import NamedTuple

from facilitator.guest_lists import vocabulary
from facilitator.guest_lists.formats import cells
from facilitator.guest_lists.vocabulary import plain
from facilitator.languages import _
from facilitator.refusal import BadInput

# Preferences. A bare heading is one like "Guests"; a loose one has "name" among unknown words.
PLAYER, ANYONE, BARE, BUYER, LOOSE = range(5)
PARTS_IN_ORDER = ("first", "middle", "particle", "last", "full")
_ASIDE = re.compile(r"(?i)\((?!(?:first|middle|last)\)).*\)|\[.*\]|（.*）")


class Column(NamedTuple):
    preference: int  # lower is likelier to be the player
    part: str
    place: int


class Meaning(NamedTuple):
    preference: int
    part: str
    companion: str  # tells apart the further guests of a row; empty for the first


@lru_cache(maxsize=4096)
def meaning(heading: str) -> Meaning | None:
    rest = plain(_ASIDE.sub("", heading[:120]).replace("+1", "plus one"))

    def take(words: re.Pattern[str]) -> bool:
        nonlocal rest
        rest, found = words.subn(" ", rest)
        return bool(found)

    companion, buyer = take(vocabulary.COMPANION), take(vocabulary.BUYER)
    player, anyone = take(vocabulary.PLAYER), take(vocabulary.ANYONE)
    whole = take(vocabulary.WHOLE)
    rest = re.sub("名前", " name ", rest)  # or its first sign would pass for "first name"
    middle, particle = take(vocabulary.MIDDLE), take(vocabulary.PARTICLE)
    last, first = take(vocabulary.LAST), take(vocabulary.FIRST)
    # "Nom et prénom" is a whole name, but "Name: Vorname" is a part of one.
    whole = whole or (first and last)
    name = take(vocabulary.NAME)
    whole = whole or (name and (first or last) and not re.search(r"[:(]| - ", heading))
    if plain(heading) == "ticket name":
        return Meaning(LOOSE, "full", "")  # usually the kind of ticket
    take(vocabulary.QUALIFIER)
    number = "".join(re.findall(r"\d+", rest))
    rest = vocabulary.FILLER.sub("", re.sub(r"\d", "", rest)).strip()

    parts = {"full": whole, "middle": middle, "particle": particle, "first": first, "last": last}
    part = next((part for part, found in parts.items() if found), "full")
    named = name or any(parts.values())
    if rest:
        is_loose = named and not vocabulary.OTHER.search(rest) and (name or whole)
        return Meaning(LOOSE, part, "companion" if companion else "") if is_loose else None
    if companion or ((player or anyone) and number not in ("", "1")):
        return Meaning(PLAYER if named else BARE, part, f"companion {number}")
    if buyer:
        return Meaning(BUYER, part, "")
    if named:
        return Meaning(PLAYER if player else ANYONE, part, "")
    return Meaning(BARE, part, "") if player or anyone else None


def name_columns(row: list[str]) -> list[Column]:
    """The likeliest to name a player: an attendee's name comes before a buyer's."""
    found = [
        Column(meant.preference, meant.part, place)
        for place, meant in enumerate(map(meaning, row))
        if meant and not meant.companion and meant.part != "middle"
    ]
    best = min((column.preference for column in found), default=0)
    return [column for column in found if column.preference == best]


def choose(header: list[str], body: list[list[str]]) -> list[int]:
    """The places of the columns that make up a name. One with no text in it is passed over."""
    header = _over_text(header, body)
    places: dict[str, int] = {}
    for __, part, place in _without_variants(header, name_columns(header)):
        if part not in places:
            places[part] = place
        elif part == "last" and place == places[part] + 1:
            places["particle"], places[part] = places[part], place  # two surnames, as in Spain
        elif any(row[place] != row[places[part]] for row in body):
            raise BadInput(
                "ambiguous_roster",
                _(
                    "Both “{header}” (column {first}) and “{other}” (column {second}) could "
                    "hold the names.",
                    header=header[places[part]],
                    first=places[part] + 1,
                    other=header[place],
                    second=place + 1,
                ),
            )
    if places.keys() in ({"first"}, {"last"}) and name_columns(header)[0].preference == PLAYER:
        # As in "Guest first name" and "Surname".
        for place, meant in enumerate(map(meaning, header)):
            if meant and meant.preference == ANYONE and meant.part in ("first", "last"):
                places.setdefault(meant.part, place)
    halves = places.keys() & {"first", "last"}
    if len(halves) == 1 and "full" in places:
        # Beside "Vorname", "Name" is the surname; beside "Surname", it may be the first name.
        (part,) = halves
        pairs = [(row[places[part]], row[places["full"]]) for row in body if row[places["full"]]]
        is_whole = vocabulary.WHOLE.search(plain(header[places["full"]]))
        if not is_whole and sum(piece in whole for piece, whole in pairs) <= len(pairs) / 2:
            places["last" if part == "first" else "first"] = places.pop("full")
    if "full" in places:
        return [places["full"]]
    return in_order(header, [places[part] for part in PARTS_IN_ORDER if part in places])


def companions(header: list[str], body: list[list[str]]) -> list[int]:
    """The columns that name a partner, a plus-one or "Player 2"."""
    return [
        place
        for place, meant in enumerate(map(meaning, header))
        if meant and meant.companion and meant.preference != LOOSE and meant.part != "middle"
        if any(map(cells.is_name_like, cells.filled(body, place)))
    ]


def in_order(header: list[str], places: list[int]) -> list[int]:
    """The parts of one name, as it is said. Unless the headings tell, they stay as given."""
    parts = {place: meant.part for place in places if (meant := meaning(header[place]))}
    if len(parts) < len(places):
        return places
    if any(re.search("[姓名성]", header[place]) for place in places):
        return sorted(places, key=lambda place: parts[place] != "last")
    unsaid = "last" if "first" in parts.values() else "first"
    parts = {place: unsaid if part == "full" else part for place, part in parts.items()}
    return sorted(places, key=lambda place: PARTS_IN_ORDER.index(parts[place]))


def spare_parts(header: list[str], places: list[int]) -> list[int]:
    """The first and last name that stand in where a row's whole name is blank."""
    whole = meaning(header[places[0]])
    if len(places) > 1 or not whole or whole.part != "full":
        return []
    meanings = list(map(meaning, header))
    halves = [whole._replace(part=part) for part in ("first", "last")]
    return [meanings.index(half) for half in halves] if set(halves) <= set(meanings) else []


def _without_variants(header: list[str], columns: list[Column]) -> list[Column]:
    """A "Badge name" or a "Preferred name" counts only where there is no ordinary one."""
    ordinary = [c for c in columns if not vocabulary.QUALIFIER.search(plain(header[c.place]))]
    parts = {column.part for column in ordinary}
    if "full" in parts or {"first", "last"} <= parts:
        return ordinary
    return [column for column in columns if column in ordinary or column.part not in parts]


def _over_text(header: list[str], body: list[list[str]]) -> list[str]:
    return [
        heading if meaning(heading) and cells.holds_text(cells.filled(body, place)) else ""
        for place, heading in enumerate(header)
    ]
