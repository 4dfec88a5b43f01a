"""What players and teams are called on paper."""

from facilitator.angrygrams import records
from facilitator.event import Event
from facilitator.lens import Lens
from printables import typed
from printables.portrait import Team


def printed_team(team: records.Team) -> Team:
    return Team(team.name, team.colour)


class Naming:
    def __init__(self, event: Event) -> None:
        self._game, self._lens = event.game, Lens(event, staff=True)

    def name(self, player: records.Player) -> str:
        # The sheet itself numbers a name that it cannot print whole.
        numbered = self._lens.shares_name(player) and typed.is_whole(player.name)
        return player.label if numbered else player.name

    def team(self, player: records.Player) -> Team | None:
        return printed_team(team) if (team := self._game.team_of(player)) else None
