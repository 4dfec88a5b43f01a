"""What can happen to teams."""

from facilitator.angrygrams.state import Game, GameFact, Team
from facilitator.fact import Stamp


class TeamSet(GameFact):
    """A new team, or the new name and colour of the one with this id."""

    id: int
    name: str
    colour: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        was = game.teams.get(self.id)
        former = tuple(n for n in (*was.former_names, was.name) if n != self.name) if was else ()
        game.teams[self.id] = Team(self.id, self.name, self.colour, former)
        game.last_id = max(game.last_id, self.id)


class TeamRemoved(GameFact):
    id: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        del game.teams[self.id]
        for player in game.players.values():
            player.team = None if player.team == self.id else player.team


class TeamJoined(GameFact):
    """`None` leaves these players in no team."""

    team: int | None
    players: list[int]

    def apply(self, game: Game, stamp: Stamp) -> None:
        for number in self.players:
            game.players[number].team = self.team
