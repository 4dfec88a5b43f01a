"""The host's bonuses, penalties and prizes, and a showdown's result."""

from dataclasses import replace

from facilitator.angrygrams import tally
from facilitator.angrygrams.state import (
    REMOVED,
    Adjustment,
    Game,
    GameFact,
    Player,
    Prize,
    Showdown,
)
from facilitator.fact import Stamp


class PointsAdjusted(GameFact):
    """A bonus or a penalty, for a player or else a team."""

    id: int
    player: int | None
    team: int | None
    points: int
    reason: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.adjustments[self.id] = Adjustment(
            self.id, self.player, self.team, self.points, self.reason, len(game.rounds), stamp
        )
        game.last_id = max(game.last_id, self.id)
        recount(game, game.find_player(self.player))


class PrizeNamed(GameFact):
    id: int
    player: int | None
    team: int | None
    title: str

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.prizes[self.id] = Prize(self.id, self.player, self.team, self.title)
        game.last_id = max(game.last_id, self.id)


class ExtraUndone(GameFact):
    """Takes back the adjustment or the prize with this id."""

    id: int

    def apply(self, game: Game, stamp: Stamp) -> None:
        if not game.prizes.pop(self.id, None):
            recount(game, game.find_player(game.adjustments.pop(self.id).player))


class ShowdownWon(GameFact):
    """By a player's number or a team's id. `None` takes it back."""

    of_teams: bool
    winner: int | None
    among: list[int]

    def apply(self, game: Game, stamp: Stamp) -> None:
        result = None if self.winner is None else Showdown(self.winner, tuple(self.among))
        if self.of_teams:
            game.team_showdown = result
        else:
            game.showdown = result
            game.winners_at_finish = [player.number for player in game.winners()]


def recount(game: Game, *players: Player | None) -> None:
    """An adjustment names a number, so it follows a merge, and goes back when that is undone."""
    for player in filter(None, players):
        theirs = (
            one for one in game.adjustments.values() if game.find_player(one.player) is player
        )
        player.adjustments = tuple(theirs)
        player.total = tally.total(player.scores)


def renumber_extras(game: Game, numbers: set[int], new: int) -> None:
    """A removed player's prize goes with them."""
    for one in [one for one in game.adjustments.values() if one.player in numbers]:
        game.adjustments[one.id] = replace(one, player=new)
    for prize in [prize for prize in game.prizes.values() if prize.player in numbers]:
        game.prizes[prize.id] = replace(prize, player=new)
        if new == REMOVED:
            del game.prizes[prize.id]
    if game.showdown:
        winner, *among = (
            new if number in numbers else number
            for number in (game.showdown.winner, *game.showdown.among)
        )
        game.showdown = Showdown(winner, tuple(among))


def leave_round(game: Game, undone: int) -> None:
    """Adjustments outlive a false start, and belong to the round before it."""
    for one in [one for one in game.adjustments.values() if one.round == undone]:
        game.adjustments[one.id] = replace(one, round=undone - 1)
        recount(game, game.find_player(one.player))
