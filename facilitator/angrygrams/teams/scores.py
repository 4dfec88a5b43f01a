"""Which team is ahead."""

from collections import Counter, defaultdict
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from facilitator.angrygrams import tally
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.state import Adjustment, Game, Player, Team


class TeamStanding(NamedTuple):
    rank: int
    exact: Fraction
    team: Team
    members: list[Player]  # those who count
    score: Decimal  # as it is shown


def team_standings(game: Game) -> list[TeamStanding]:
    """Best first. Ties share a rank, unless a showdown has settled first place."""
    if not game.teams:
        return []
    missed, everyone = attendance.rounds_missed(game), defaultdict(list)
    for player in game.players.values():
        everyone[player.team].append(player)
    # Until a round counts, a team is whoever was there for a practice, or is there now.
    counting = {played.number for played in game.rounds if played.multiplier}
    counting = counting or {played.number for played in game.rounds}
    members, scores = {}, {}
    for team in game.teams:
        members[team] = [
            player
            for player in everyone[team]
            if counting - missed[player.number]
            or (not counting and attendance.took_part(game, player))
        ]
        absent = Counter(number for player in members[team] for number in missed[player.number])
        scores[team] = tally.team_score(
            (entry for player in members[team] for entry in player.entries.values()),
            {number: len(members[team]) - absent[number] for number in counting},
            _bonuses(game, everyone[team], members[team]),
            len(members[team]),
            (one for one in game.adjustments.values() if one.team == team),
        )
    order, shown = sorted(scores.values(), reverse=True), tally.told_apart(scores.values())
    ranks = {team: order.index(score) + 1 for team, score in scores.items()}
    level = [team for team, rank in ranks.items() if rank == 1 and scores[team] > 0]
    if game.finished and game.team_showdown and game.team_showdown.settles(level):
        ranks |= {team: 2 for team in level if team != game.team_showdown.winner}
    return [
        TeamStanding(rank, scores[team], game.teams[team], members[team], shown[scores[team]])
        for team, rank in sorted(ranks.items(), key=lambda item: item[1])
    ]


def _bonuses(game: Game, everyone: list[Player], counted: list[Player]) -> list[Adjustment]:
    """Formats 1 to 3 left out those of a member who counted in no round."""
    numbers = {player.number for player in counted}
    older = game.last_id_before_attendance if game.takes_attendance else game.last_id
    given = ((player, one) for player in everyone for one in player.adjustments)
    return [one for player, one in given if player.number in numbers or one.id > older]
