"""Players, their words and their wins, as the room may see them."""

from dataclasses import dataclass

from facilitator.angrygrams import tally
from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.awards.honours import Award
from facilitator.angrygrams.state import Entry, Game, Player, Team
from facilitator.languages import _
from facilitator.public.view import View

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
    factors: str


@dataclass(frozen=True)
class Honour:
    title: str
    to: list[Person | TeamTag]
    reason: str
    play: Play | None = None


def person(view: View, player: Player) -> Person:
    return Person(
        player.number, view.name(player), view.shares_name(player), view.team_colour(player)
    )


def team_tag(team: Team) -> TeamTag:
    return TeamTag(team.id, team.name, team.colour)


def recipient(view: View, to: Player | Team) -> Person | TeamTag:
    return person(view, to) if isinstance(to, Player) else team_tag(to)


def play(view: View, entry: Entry | None) -> Play | None:
    if not entry or entry.parked:
        return None
    points = entry.points if view.shows_worth(entry) else None
    factors = tally.factors(entry.themed, entry.multiplier)
    return Play(view.word(entry), len(entry.word), entry.themed, points, factors)


def reason_for(view: View, award: Award) -> str:
    return award.reason if all(map(view.shows_rank, award.ranks)) else _("Climbed the most places")


def honour(view: View, award: Award) -> Honour:
    to = [recipient(view, player) for player in award.players]
    return Honour(award.title, to, reason_for(view, award), play(view, award.entry))


@dataclass(frozen=True)
class Feat:
    person: Person
    play: Play | None


@dataclass(frozen=True)
class Crowning:
    winners: list[Feat]
    best_words: list[Feat]


def feats(view: View, game: Game, entries: list[Entry]) -> list[Feat]:
    return [Feat(person(view, game.players[e.player]), play(view, e)) for e in entries]


def crowning(view: View, game: Game, *, with_best_words: bool) -> Crowning:
    won = honours.round_winners(game, len(game.rounds), view.masks)
    best = honours.best_words(game, _MOST_WORDS, view.masks) if with_best_words else []
    return Crowning(feats(view, game, won), feats(view, game, best))
