"""The story of a round that crowns a winner, beside the best words of the day."""

from dataclasses import dataclass

from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.state import Entry, Game
from facilitator.public.people import Person, Play, person, play
from facilitator.public.view import View

_MOST_WINNERS = 5
_MOST_WORDS = 6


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
