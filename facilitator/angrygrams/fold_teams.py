"""Applies the facts about teams to a `Game`."""

from typing import TYPE_CHECKING

from facilitator.angrygrams import facts
from facilitator.angrygrams.records import Team
from facilitator.fact import UnhandledFact

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game


def apply(game: "Game", fact: facts.TeamFact) -> None:
    match fact:
        case facts.TeamSet():
            game.teams[fact.id] = Team(fact.id, fact.name, fact.colour)
            game.last_id = max(game.last_id, fact.id)
        case facts.TeamRemoved():
            del game.teams[fact.id]
            for player in game.players.values():
                player.team = None if player.team == fact.id else player.team
        case facts.TeamJoined():
            for number in fact.players:
                game.players[number].team = fact.team
        case _:
            raise UnhandledFact(fact)
