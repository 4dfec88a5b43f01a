"""The command that takes in a guest list: who is new, and which team each joins."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from facilitator.angrygrams import facts, players, teams
from facilitator.angrygrams.names import key
from facilitator.angrygrams.state import Game
from facilitator.refusal import AgainstRules
from facilitator.text import clean_name


class Intake(NamedTuple):
    listed: list[facts.GuestListed]
    teamed: list[facts.TeamFact]
    team_of: dict[int, str]  # by number, for all whose team this sets
    teams: int  # how many the list names
    crowded: bool  # its teams were passed over, as the event has no room for them

    @property
    def changes(self) -> list[facts.GameFact]:
        return [*self.listed, *self.teamed]

    @property
    def moved(self) -> list[int]:
        """Those who were here already, and change team."""
        new = {guest.number for guest in self.listed}
        return [number for number in self.team_of if number not in new]


def take_in(
    game: Game,
    names: list[str],
    listed_teams: Sequence[str] = (),
    *,
    guessed: bool = False,
    on_badges: bool = False,
) -> Intake:
    """A team for each name, empty for none. Teams that were only `guessed` never stop the names."""
    listed = players.list_guests(game, names, on_badges=on_badges)
    new = [guest.number for guest in listed]
    wanted, crowded = _wanted(game, listed, names, listed_teams) if any(listed_teams) else {}, False
    try:
        teamed = teams.from_list(game, wanted, new)
    except AgainstRules:
        if not guessed:
            raise
        wanted, crowded, teamed = {}, True, teams.from_list(game, {}, new)
    called = {team.id: team.name for team in game.teams.values()}
    called |= {fact.id: fact.name for fact in teamed if isinstance(fact, facts.TeamSet)}
    team_of = {
        number: called[fact.team]
        for fact in teamed
        if isinstance(fact, facts.TeamJoined) and fact.team
        for number in fact.players
    }
    return Intake(listed, teamed, team_of, len(set(map(key, wanted.values()))), crowded)


def _wanted(
    game: Game, listed: list[facts.GuestListed], names: list[str], listed_teams: Sequence[str]
) -> dict[int, str]:
    """Each player's listed team. Of two Sams, one who is in a listed team already stays there."""
    waiting: dict[str, dict[int, str | None]] = defaultdict(dict)  # namesakes, and their teams
    for player in game.players.values():
        team = game.team_of(player)
        now = key(team.name) if team else None
        waiting[key(player.listed_as or player.name)][player.number] = now
    for guest in listed:
        waiting[key(guest.name)][guest.number] = None
    rows = [(key(clean_name(name)), team) for name, team in zip(names, listed_teams, strict=True)]
    found: dict[int, int] = {}  # numbers, by row
    for staying in (True, False):
        for row, (name, listed_team) in enumerate(rows):
            fits = (n for n, now in waiting[name].items() if not staying or now == key(listed_team))
            if row not in found and (number := next(fits, None)):
                found[row] = number
                del waiting[name][number]
    return {found[row]: team for row, (_, team) in enumerate(rows) if team and row in found}
