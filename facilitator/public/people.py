"""Players, their words and their wins, as the room may see them."""

from dataclasses import dataclass

from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.awards.honours import Award
from facilitator.angrygrams.state import Entry, Game, Player, Team
from facilitator.languages import _, pgettext
from facilitator.public.view import View

_MOST_WINNERS = 5
_MOST_WORDS = 6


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


@dataclass(frozen=True)
class Feat:
    person: Person
    play: Play | None


@dataclass(frozen=True)
class Crowning:
    winners: list[Feat]
    more: int  # who share the win, and do not fit
    best_words: list[Feat]


def crowning(view: View, game: Game) -> Crowning | None:
    """None until a word has scored."""

    def feats(entries: list[Entry]) -> list[Feat]:
        return [Feat(person(view, game.players[e.player]), play(view, e)) for e in entries]

    won = honours.round_winners(game, len(game.rounds), view.masks)
    best = honours.best_words(game, _MOST_WORDS, view.masks)
    if not won and not best:
        return None
    return Crowning(feats(won[:_MOST_WINNERS]), len(won[_MOST_WINNERS:]), feats(best))
