"""The host's corrections of who is who. Each moves one result, and leaves the rest as they were."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace

from facilitator.angrygrams.players.facts import PersonMatched
from facilitator.languages import _
from facilitator.refusal import AgainstRules, NotFound
from facilitator.seasons.people import Person, Place, Visit, identify, visits_to
from facilitator.seasons.season import Season
from facilitator.storage.background import Pace

Amendments = dict[str, list[PersonMatched]]  # by event id


def set_apart(season: Season, place: Place, fresh_token: str, pace: Pace = iter) -> Amendments:
    """This result is someone else's, whatever the name."""
    __, visit = _find(season, place)
    return _move(season, _as(visit, fresh_token, apart=True), None, pace)


def same_as(season: Season, place: Place, other: Place, pace: Pace = iter) -> Amendments:
    """This result belongs to the person who has the result at `other`."""
    (owner, visit), (person, __) = _find(season, place), _find(season, other)
    if person is owner:
        return {}
    if visit.event.id in person.played:
        raise AgainstRules(
            "both_played",
            _(
                "{name} also played in “{title}”, and cannot have two results there. If theirs "
                "is wrong, open their row and choose “Someone else” first.",
                name=person.known_as.name,
                title=visit.event.title,
            ),
        )
    return _move(season, _as(visit, person.token, apart=False), person, pace)


def confirm(season: Season, place: Place, pace: Pace = iter) -> Amendments:
    """The results in this person's row are all theirs, so it needs no more checking."""
    person, __ = _find(season, place)
    return _settle(season, [row.person for row in season.rows], _linked(person), place, pace)


def _find(season: Season, place: Place) -> tuple[Person, Visit]:
    for row in season.rows:
        for visit in row.person.counted:
            if visit.place == place:
                return row.person, visit
    raise NotFound(
        "unknown_player",
        _("The season has no result for no. {place} in that event.", place=place[1]),
    )


def _move(season: Season, moved: Visit, to: Person | None, pace: Pace) -> Amendments:
    rest = [
        Person(visit for visit in row.person.visits if visit.place != moved.place)
        for row in pace(season.rows)
        if row.person is not to
    ]
    home = Person([moved, *(to.visits if to else [])])
    changed = [moved]
    if to and not any(home.keys & person.keys for person in rest if person.counted):
        # With nobody left to be apart from, their name can find them in later events again.
        changed += [_as(visit, to.token, apart=False) for visit in to.visits if visit.player.apart]
        home = Person({visit.place: visit for visit in [*home.visits, *changed]}.values())
    return _settle(season, [home, *rest], changed, moved.place, pace)


def _settle(
    season: Season, wanted: list[Person], changed: list[Visit], last: Place, pace: Pace
) -> Amendments:
    """`changed`, and whatever else it takes for the people to come out as `wanted`.

    Moving a result can take away the name that joined two others, or make room for a namesake.
    """
    before = {visit.place: visit for visit in pace(visits_to(season.events, pace))}
    after = before | {visit.place: visit for visit in changed}
    while upset := _upset(wanted, after, pace):
        unlinked = [v for person in upset for v in _linked(person) if v != after[v.place]]
        # Keeping someone apart is the last resort, as their name then finds them no more.
        held = unlinked or [_kept_apart(next(p for p in upset if not p.apart), last)]
        after |= {visit.place: visit for visit in held}
    amendments: Amendments = defaultdict(list)
    for place in pace(after):
        if (player := after[place].player) != before[place].player:
            amendments[place[0]].append(PersonMatched(player.number, player.person, player.apart))
    return dict(amendments)


def _upset(wanted: list[Person], visits: dict[Place, Visit], pace: Pace) -> list[Person]:
    """Those of `wanted` whom these visits would split up or join to another, as they now stand."""
    found = {_results(person.visits) for person in pace(identify(visits.values(), pace))}
    return [
        Person(visits[visit.place] for visit in person.visits)
        for person in pace(wanted)
        if person.counted and _results(person.visits) not in found
    ]


def _results(visits: Iterable[Visit]) -> frozenset[Place]:
    return frozenset(visit.place for visit in visits if visit.counts)


def _linked(person: Person) -> list[Visit]:
    return [_as(visit, person.token, apart=visit.player.apart) for visit in person.visits]


def _kept_apart(person: Person, rather: Place) -> Visit:
    """By the corrected result if it is theirs, so that changing that back undoes this too."""
    visit = next((visit for visit in person.visits if visit.place == rather), person.counted[-1])
    return _as(visit, person.token, apart=True)


def _as(visit: Visit, token: str, *, apart: bool) -> Visit:
    return Visit(visit.event, replace(visit.player, person=token, apart=apart))
