"""Players and their words, as the room may see them."""

from dataclasses import dataclass

from facilitator.angrygrams.awards.honours import Award
from facilitator.angrygrams.records import Team
from facilitator.angrygrams.state import Entry, Player
from facilitator.languages import _, pgettext
from facilitator.public.view import View


@dataclass(frozen=True)
class Person:
    number: int
    name: str
    shares_name: bool
    team_colour: int | None = None


@dataclass(frozen=True)
class TeamTag:
    id: int
    name: str
    colour: int


@dataclass(frozen=True)
class Play:
    word: str | None  # None while words are kept back
    length: int
    themed: bool
    points: int | None  # None where the total is secret


@dataclass(frozen=True)
class Honour:
    title: str
    person: Person | TeamTag  # only a prize can be a team's
    reason: str
    play: Play | None = None


def person(view: View, player: Player) -> Person:
    return Person(
        player.number, view.name(player), view.shares_name(player), view.team_colour(player)
    )


def team_tag(team: Team) -> TeamTag:
    return TeamTag(team.id, team.name, team.colour)


def play(view: View, entry: Entry | None) -> Play | None:
    if not entry or entry.parked:
        return None
    points = entry.points if view.shows_points(entry.player) else None
    return Play(view.word(entry), len(entry.word), entry.themed, points)


def reason_for(view: View, award: Award) -> str:
    return award.reason if all(map(view.shows_rank, award.ranks)) else _("Climbed the most places")


def honour(view: View, award: Award) -> Honour:
    tie = (
        pgettext(
            "after an award’s reason: the earliest of those who tied",
            "first of {tied} who tied",
            tied=award.level,
        )
        if award.level > 1
        else ""
    )
    reason = ", ".join(filter(None, [reason_for(view, award), tie]))
    return Honour(award.title, person(view, award.player), reason, play(view, award.entry))
