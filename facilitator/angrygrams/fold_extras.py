"""Applies the host's adjustments and prizes to a `Game`."""

from dataclasses import replace
from typing import TYPE_CHECKING

from facilitator.angrygrams import facts, tally
from facilitator.angrygrams.records import REMOVED, Adjustment, Player, Prize
from facilitator.fact import Stamp, UnhandledFact

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game


def apply(game: "Game", fact: facts.ExtraFact, stamp: Stamp) -> None:
    match fact:
        case facts.PointsAdjusted():
            game.adjustments[fact.id] = Adjustment(
                fact.id, fact.player, fact.team, fact.points, fact.reason, len(game.rounds), stamp
            )
            recount(game, game.find_player(fact.player))
        case facts.PrizeNamed():
            game.prizes[fact.id] = Prize(fact.id, fact.player, fact.team, fact.title)
        case facts.ExtraUndone() if fact.id in game.prizes:
            del game.prizes[fact.id]
        case facts.ExtraUndone():
            recount(game, game.find_player(game.adjustments.pop(fact.id).player))
        case _:
            raise UnhandledFact(fact)
    game.last_id = max(game.last_id, fact.id)
    game.sheet_revision += 1


def recount(game: "Game", *players: Player | None) -> None:
    """An adjustment names a number, so it follows a merge, and goes back when that is undone."""
    for player in filter(None, players):
        theirs = (
            one for one in game.adjustments.values() if game.find_player(one.player) is player
        )
        player.adjustments = tuple(theirs)
        player.total = tally.total(player.scores)


def renumber(game: "Game", numbers: set[int], new: int) -> None:
    """A removed player's prize goes with them."""
    for one in [one for one in game.adjustments.values() if one.player in numbers]:
        game.adjustments[one.id] = replace(one, player=new)
    for prize in [prize for prize in game.prizes.values() if prize.player in numbers]:
        game.prizes[prize.id] = replace(prize, player=new)
        if new == REMOVED:
            del game.prizes[prize.id]


def leave_round(game: "Game", undone: int) -> None:
    """Adjustments outlive a false start, and belong to the round before it."""
    for one in [one for one in game.adjustments.values() if one.round == undone]:
        game.adjustments[one.id] = replace(one, round=undone - 1)
        recount(game, game.find_player(one.player))
