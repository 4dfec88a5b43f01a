"""Who is who across events: one person if linked, or else by name where that is possible."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from typing import NamedTuple

from facilitator.angrygrams.players import names
from facilitator.seasons.summary import Appearance, Summary
from facilitator.storage.background import Pace

Place = tuple[str, int]  # an event's id, and a player's number in it
_ERASED = re.compile(r"Player \d+")


class Visit(NamedTuple):
    event: Summary
    player: Appearance

    @property
    def place(self) -> Place:
        return self.event.id, self.player.number

    @property
    def counts(self) -> bool:
        return self.player.played or self.player.total != 0

    @property
    def is_named(self) -> bool:
        return not _ERASED.fullmatch(self.player.name)


class Person:
    def __init__(self, visits: Iterable[Visit]) -> None:
        self.visits = sorted(visits, key=lambda visit: (visit.event.at, visit.place))
        self.named = [visit for visit in self.visits if visit.is_named]
        self.keys = {names.key(visit.player.name) for visit in self.named}
        self.played = {visit.event.id for visit in self.visits if visit.player.played}

    @property
    def counted(self) -> list[Visit]:
        return [visit for visit in self.visits if visit.counts]

    @property
    def last_named(self) -> Visit:
        return (self.named or self.visits)[-1]

    @property
    def known_as(self) -> Appearance:
        """Their latest real name, as most carefully typed, and the number that went with it."""
        *_, latest = seen = [visit.player for visit in self.named or self.visits]
        alike = (p for p in reversed(seen) if names.key(p.name) == names.key(latest.name))
        name = next((p for p in alike if not (p.name.islower() or p.name.isupper())), latest).name
        hidden = latest.hidden or self.visits[-1].player.hidden  # even at an erased event
        return replace(latest, name=name, hidden=hidden)

    @property
    def token(self) -> str:
        """The latest, since that is the one that the next event carries over."""
        return self.visits[-1].player.person

    @property
    def apart(self) -> bool:
        return any(visit.player.apart for visit in self.visits)

    @property
    def matched_by_name(self) -> bool:
        return len({visit.player.person for visit in self.counted}) > 1


def visits_to(events: Iterable[Summary], pace: Pace) -> list[Visit]:
    return [Visit(event, player) for event in pace(events) for player in event.players]


def identify(visits: Iterable[Visit], pace: Pace) -> list[Person]:
    """Everyone with a word or points. The order of `visits` makes no difference."""
    by_token = defaultdict(list)
    for visit in pace(sorted(visits, key=lambda visit: (visit.event.at, visit.place))):
        by_token[visit.player.person].append(visit)
    people = [Person(theirs) for theirs in pace(by_token.values()) if any(v.counts for v in theirs)]
    events = {visit.event.id: visit.event for theirs in by_token.values() for visit in theirs}
    people = _join(people, _sharing_a_link(people, events.values(), pace), pace)
    # Namesakes who kept their numbers find each other before the name alone is tried.
    people = _join(people, _sharing(people, lambda p: (names.key(p.name), p.number), pace), pace)
    return _join(people, _sharing(people, lambda player: names.key(player.name), pace), pace)


def _sharing_a_link(people: list[Person], events: Iterable[Summary], pace: Pace) -> list[list[int]]:
    """The places in `people` of those whom a name had joined before it was erased."""
    linkable = [(place, person) for place, person in enumerate(people) if not person.apart]
    places = {old: n for n, one in linkable for visit in one.visits for old in visit.player.merged}
    places |= {person.token: place for place, person in linkable}
    return [
        sorted(places[token] for token in tokens if token in places)
        for event in pace(sorted(events, key=lambda event: (event.at, event.id)))
        for tokens in event.people
    ]


def _sharing(
    people: list[Person], mark: Callable[[Appearance], Hashable], pace: Pace
) -> Iterable[Iterable[int]]:
    """The places in `people` of those who have each mark."""
    holders: dict[Hashable, dict[int, None]] = defaultdict(dict)  # in order, unlike a set
    for place, person in pace(enumerate(people)):
        for visit in [] if person.apart else person.named:
            holders[mark(visit.player)][place] = None
    return holders.values()


def _join(people: list[Person], alike: Iterable[Iterable[int]], pace: Pace) -> list[Person]:
    """Those who are alike become one, earliest first, unless both have a result in one event."""
    groups = {place: [person] for place, person in pace(enumerate(people))}
    played = {n: {v.event.id for v in person.counted} for n, person in pace(enumerate(people))}
    joined: dict[int, int] = {}
    for places in pace(alike):
        earlier: list[int] = []
        for place in places:
            while place in joined:
                place = joined[place]
            if place in earlier:
                continue
            home = next((one for one in earlier if played[one].isdisjoint(played[place])), None)
            if home is None:
                earlier.append(place)
            else:
                joined[place] = home
                groups[home] += groups.pop(place)
                played[home] |= played.pop(place)
    return [
        group[0] if len(group) == 1 else Person(v for person in group for v in person.visits)
        for group in pace(groups.values())
    ]
