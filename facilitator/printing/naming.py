"""What players and teams are called on paper."""

from facilitator.angrygrams import state
from facilitator.event import Event
from facilitator.languages import _
from facilitator.public.view import View
from printables.drawing import typed
from printables.drawing.portrait import Team


def printed_team(team: state.Team) -> Team:
    return Team(team.name, team.colour)


def numbered(name: str, number: int, is_shared: bool) -> str:
    # The sheet itself numbers a name that it cannot print whole.
    if is_shared and typed.is_whole(name):
        return _("{name} (no. {number})", name=name, number=number)
    return name


class Naming:
    def __init__(self, event: Event) -> None:
        self._game, self.view = event.game, View(event, paper=True)

    def name(self, player: state.Player) -> str:
        return numbered(self.view.name(player), player.number, self.view.shares_name(player))

    def team(self, player: state.Player) -> Team | None:
        return printed_team(team) if (team := self._game.team_of(player)) else None
