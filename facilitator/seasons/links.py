"""What an event keeps in place of its names, so that erasing them changes no season's table."""

from collections import defaultdict
from collections.abc import Iterable

from facilitator.angrygrams.players import names
from facilitator.seasons.people import Visit, identify, visits_to
from facilitator.seasons.summary import Summary
from facilitator.storage.background import Pace


def people_to_keep(event: Summary, others: Iterable[Summary], pace: Pace) -> list[list[str]]:
    """Lists of `Appearance.person`, each of which is one person's. None comes from a name.

    They hold the whole season as it stands, since one name less could change how namesakes pair
    up. They also reach the events that may join the season later, and players yet to score.
    """
    if not any(visit.is_named for visit in visits_to([event], pace)):
        return []
    visits = visits_to([event, *(other for other in others if other.id != event.id)], pace)
    in_season = (v for v in visits if v.event is event or v.event.season == event.season != "")
    people = [{v.player.person for v in one.visits} for one in identify(in_season, pace)]
    group_of = {token: group for group in people for token in group}
    for alike in pace(_by_name(visits, pace)):
        if own := next((visit.player.person for visit in alike if visit.event is event), None):
            if own not in group_of:
                people.append(group_of.setdefault(own, {own}))
            for token in {visit.player.person for visit in alike} - group_of.keys():
                group_of[token] = group_of[own]
                group_of[own].add(token)
    return [sorted(group) for group in people if len(group) > 1]


def _by_name(visits: list[Visit], pace: Pace) -> Iterable[list[Visit]]:
    """Those who share a name. Where one event has it twice, they must share a number too."""
    apart = {visit.player.person for visit in visits if visit.player.apart}
    found = defaultdict(list)
    for visit in pace(visits):
        if visit.is_named and visit.player.person not in apart:
            found[names.key(visit.player.name)].append(visit)
    for alike in found.values():
        twice = len({visit.event.id for visit in alike}) < len(alike)
        by_number = defaultdict(list)
        for visit in alike:
            by_number[visit.player.number if twice else 0].append(visit)
        yield from by_number.values()
