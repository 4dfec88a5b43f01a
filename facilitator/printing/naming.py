"""What players and teams are called on paper."""

from facilitator.angrygrams import state
from facilitator.event import Event
from facilitator.languages import _
from facilitator.public.view import View
from printables.drawing import typed
from printables.drawing.portrait import Team
from printables.results.roll_call import Member


def printed_team(team: state.Team) -> Team:
    return Team(team.name, team.colour)


class Naming:
    def __init__(self, event: Event) -> None:
        self._game, self.view = event.game, View(event, paper=True)

    def name(self, player: state.Player) -> str:
        name = self.view.name(player)
        # The sheet itself numbers a name that it cannot print whole.
        if self.view.shares_name(player) and typed.is_whole(name):
            return _("{name} (no. {number})", name=name, number=player.number)
        return name

    def team(self, player: state.Player) -> Team | None:
        return printed_team(team) if (team := self._game.team_of(player)) else None

    def member(self, player: state.Player) -> Member:
        return Member(self.name(player), player.number, self.team(player))
