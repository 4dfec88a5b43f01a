"""A new word's moment on the wall."""

from dataclasses import dataclass

from facilitator.angrygrams import tally
from facilitator.angrygrams.state import Entry, Game
from facilitator.languages import _, ngettext, ordinal
from facilitator.public.people import Person, Play, person, play
from facilitator.public.view import View


@dataclass(frozen=True)
class Spotlight:
    id: int
    person: Person
    play: Play
    news: str
    leads: bool  # it put its player in front, which is worth the stage even in a rush


def spotlight(view: View, game: Game, entry: Entry) -> Spotlight | None:
    """None for a word that the room is not waiting for, such as one typed in afterwards."""
    played, player = play(view, entry), game.players[entry.player]
    if not played or game.round(entry.round) is not game.open_round:
        return None
    return Spotlight(entry.id, person(view, player), played, *_news(view, game, entry))


def _news(view: View, game: Game, entry: Entry) -> tuple[str, bool]:
    """And whether it is of a new leader."""
    if not entry.multiplier:
        return _("Good practice!"), False
    player = game.players[entry.player]
    before = tally.total_without(player.total, entry)
    rivals = [p.total for p in game.players.values() if p.total >= before and p is not player]
    rank = 1 + sum(total > player.total for total in rivals)
    climbed = 1 + sum(total > before for total in rivals) - rank
    if not view.shows_rank(rank):
        return "", False
    if rank == 1 and player.total in rivals:
        return _("Level with the leader!"), False
    if rank == 1:
        return _("Takes the lead!") if rivals else _("Stays in front!"), bool(rivals)
    nth = ordinal(rank)
    if climbed and before and not view.shows_rank(rank + climbed):
        return _("Up to {nth}", nth=nth), False
    if climbed and before:
        return ngettext(
            "Up {count} place to {nth}", "Up {count} places to {nth}", climbed, nth=nth
        ), False
    return _("Still {nth}", nth=nth) if before else _("Straight in at {nth}", nth=nth), False
