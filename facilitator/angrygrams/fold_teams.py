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
            was = game.teams.get(fact.id)
            former = (
                tuple(n for n in (*was.former_names, was.name) if n != fact.name) if was else ()
            )
            game.teams[fact.id] = Team(fact.id, fact.name, fact.colour, former)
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
