"""A season: which events are in it, and its table."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from facilitator.angrygrams.plan.facts import PlanChanged
from facilitator.angrygrams.players import names
from facilitator.languages import _, short_date
from facilitator.letterjam import results
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.seasons.people import Person, identify, visits_to
from facilitator.seasons.summary import JamGame, Summary
from facilitator.storage.background import Pace
from facilitator.text import clean_line

NAME_LIMIT = 60
_JAM_RANKS = 10


@dataclass(frozen=True)
class Row:
    rank: int
    total: int
    events: int
    wins: int
    person: Person
    namesakes: Sequence[Person]

    @property
    def has_namesake(self) -> bool:
        return bool(self.namesakes)

    @property
    def which(self) -> str:
        """Tells them from their namesakes, whose number at another event may be the same."""
        mine, *theirs = (one.last_named for one in (self.person, *self.namesakes))
        number, day = mine.player.number, mine.event.day
        alike = [visit.event for visit in theirs if visit.player.number == number]
        if not alike:
            return _("no. {number}", number=number) if theirs else ""
        when = short_date(day)
        if on_that_day := [event for event in alike if event.day == day]:
            earlier = sum((e.at, e.id) < (mine.event.at, mine.event.id) for e in on_that_day)
            when += f" #{earlier + 1}"
        return _("no. {number} on {date}", number=number, date=when)

    @property
    def name(self) -> str:
        return self.person.known_as.name

    @property
    def doubtful(self) -> bool:
        """Put together by a name that someone else has too, so the host should check it."""
        return self.has_namesake and self.person.matched_by_name


@dataclass(frozen=True)
class Season:
    name: str
    events: list[Summary]  # oldest first
    rows: list[Row]  # best first

    @property
    def jam(self) -> list[tuple[int, JamGame]]:
        """Letter Jam's best games, each after its rank."""
        games = {id(game.result): game for event in self.events for game in event.jam_games}
        best = results.ranked([game.result for game in games.values()])
        return [(rank, games[id(result)]) for rank, result in best if rank <= _JAM_RANKS]


def season_of(name: str, events: Iterable[Summary], pace: Pace = iter) -> Season:
    """Of two copies of an event, only one counts. Ties share a rank: 1, 1, 3."""
    heaviest = {event.id: event for event in sorted(events, key=lambda event: event.weight)}
    counted = sorted(heaviest.values(), key=lambda event: (event.at, event.id))
    people = identify(visits_to(counted, pace), pace)
    totals = {person: sum(v.player.total for v in person.visits) for person in pace(people)}
    holders = defaultdict(list)
    for person in totals:
        for key in person.keys:
            holders[key].append(person)
    rows: list[Row] = []
    for person in pace(sorted(totals, key=lambda p: (-totals[p], names.key(p.known_as.name)))):
        rank = rows[-1].rank if rows and rows[-1].total == totals[person] else len(rows) + 1
        wins = {visit.event.id for visit in person.visits if visit.player.won}
        others = [other for key in person.keys for other in holders[key] if other is not person]
        namesakes = list(dict.fromkeys(others))
        rows.append(Row(rank, totals[person], len(person.played), len(wins), person, namesakes))
    return Season(name, counted, rows)


def season_names(events: Iterable[Summary]) -> list[str]:
    """The one with the latest event first."""
    latest_first = sorted(events, key=lambda event: -event.at)
    return list(dict.fromkeys(event.season for event in latest_first if event.season))


def usual_name(events: list[Summary], served: str, wanted: str = "") -> str:
    """`wanted` if it exists, or else the served event's season, or else the latest, if any."""
    known = season_names(events)
    own = [event.season for event in events if event.id == served]
    return next((name for name in (wanted, *own, *known) if name in known), "")


def members(events: list[Summary], name: str) -> list[Summary]:
    return [event for event in events if name and event.season == name]


def existing(events: list[Summary], name: str) -> str:
    if name not in season_names(events):
        message = (
            _("There is no season called “{name}”.", name=name)
            if name
            else _("There is no season yet.")
        )
        raise NotFound("unknown_season", message)
    return name


def clean_name(text: str) -> str:
    return clean_line(text, "name", NAME_LIMIT)


def choose(events: list[Summary], name: str, ids: set[str], was: str) -> dict[str, PlanChanged]:
    """What each event must be told for the season `was` to be called `name` and hold just `ids`.

    A new season was "". One left with no events is no more.
    """
    if name != was and name in season_names(events):
        message = _("There is already a season called “{name}”. Choose another name.", name=name)
        raise AgainstRules("season_exists", message)
    if not ids and was not in season_names(events):
        raise BadInput("no_events", _("Tick at least one event for the season."))
    wanted = {event.id: "" for event in events if was and event.season == was}
    wanted |= dict.fromkeys(ids, name)
    return {
        event.id: PlanChanged({"season": wanted[event.id]})
        for event in events
        if wanted.get(event.id, event.season) != event.season
    }
