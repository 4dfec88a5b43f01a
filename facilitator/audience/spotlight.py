"""A new word's moment on the wall."""

from dataclasses import dataclass

from facilitator.angrygrams import tally
from facilitator.angrygrams.state import Entry, Game
from facilitator.audience.people import Person, Play, person, play
from facilitator.lens import Lens
from facilitator.text import counted, ordinal

_NEW_LEADER = "Takes the lead!"


@dataclass(frozen=True)
class Spotlight:
    id: int
    person: Person
    play: Play
    news: str
    leads: bool  # it put its player in front, which is worth the stage even in a rush


def spotlight(lens: Lens, game: Game, entry: Entry) -> Spotlight | None:
    """None for a word that the room is not waiting for, such as one typed in afterwards."""
    played, player = play(lens, entry), game.players[entry.player]
    if not played or game.round(entry.round) is not game.open_round:
        return None
    news = _news(lens, game, entry)
    return Spotlight(entry.id, person(lens, player), played, news, news == _NEW_LEADER)


def _news(lens: Lens, game: Game, entry: Entry) -> str:
    if not entry.multiplier:
        return "Good practice!"
    player = game.players[entry.player]
    before = tally.total_without(player.total, entry)
    rivals = [p.total for p in game.players.values() if p.total >= before and p is not player]
    rank = 1 + sum(total > player.total for total in rivals)
    climbed = 1 + sum(total > before for total in rivals) - rank
    if not lens.shows_rank(rank):
        return ""
    if rank == 1 and player.total in rivals:
        return "Level with the leader!"
    if rank == 1:
        return _NEW_LEADER if rivals else "Stays in front!"
    if climbed and before and not lens.shows_rank(rank + climbed):
        return f"Up to {ordinal(rank)}"
    if climbed and before:
        return f"Up {counted(climbed, 'place')} to {ordinal(rank)}"
    return f"{'Still' if before else 'Straight in at'} {ordinal(rank)}"
