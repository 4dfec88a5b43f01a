"""The command that takes in a guest list: who is new, and which team each joins."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from facilitator.angrygrams.players import joining
from facilitator.angrygrams.players.facts import GuestListed
from facilitator.angrygrams.players.names import key
from facilitator.angrygrams.state import Game, GameFact
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.teams.facts import TeamJoined, TeamSet
from facilitator.refusal import AgainstRules
from facilitator.text import clean_name


class Intake(NamedTuple):
    listed: list[GuestListed]
    teamed: list[GameFact]
    team_of: dict[int, str]  # by number, for all whose team this sets
    teams: int  # how many the list names
    crowded: bool  # its teams were passed over, as the event has no room for them
    new_rows: list[int]

    @property
    def changes(self) -> list[GameFact]:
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
    names = list(map(clean_name, names))
    rows = list(zip(names, listed_teams or [""] * len(names), strict=True))
    known = _already_here(game, rows)
    fresh = [row for row in range(len(rows)) if row not in known]
    listed = joining.list_guests(game, [names[row] for row in fresh], on_badges=on_badges)
    new = [guest.number for guest in listed]
    numbers = known | dict(zip(fresh, new, strict=True))
    # A merged entry's row says nothing of the team of the player that it became part of.
    wanted = {
        numbers[row]: team
        for row, (_, team) in enumerate(rows)
        if team and numbers[row] not in game.merged
    }
    crowded = False
    try:
        teamed = forming.from_list(game, wanted, new)
    except AgainstRules:
        if not guessed:
            raise
        wanted, crowded, teamed = {}, True, forming.from_list(game, {}, new)
    called = {team.id: team.name for team in game.teams.values()}
    called |= {fact.id: fact.name for fact in teamed if isinstance(fact, TeamSet)}
    team_of = {
        number: called[fact.team]
        for fact in teamed
        if isinstance(fact, TeamJoined) and fact.team
        for number in fact.players
    }
    return Intake(listed, teamed, team_of, len(set(map(key, wanted.values()))), crowded, fresh)


def _already_here(game: Game, rows: list[tuple[str, str]]) -> dict[int, int]:
    """The number that each row is, by any name that the player has had. Two Sams stay two."""
    entries = _entries_by_name(game)
    row_of: dict[int, int] = {}  # by number

    def take(row: int, numbers: Iterable[int]) -> bool:
        number = next((number for number in numbers if number not in row_of), None)
        if number is not None:
            row_of[number] = row
        return number is not None

    def is_in(number: int, team: str) -> bool:
        return game.team_of(game.player(number)) == forming.listed_as(game.teams.values(), team)

    # Of two Sams, one who is in a listed team already stays there.
    left = [
        row
        for row, (name, team) in enumerate(rows)
        if not (team and take(row, (n for n in entries[key(name)] if is_in(n, team))))
    ]
    left = [row for row in left if not take(row, entries[key(rows[row][0])])]
    for row in left:  # its player may be taken by a row that has another to go to
        for number in entries[key(rows[row][0])]:
            if take(other := row_of[number], entries[key(rows[other][0])]):
                row_of[number] = row
                break
    return {row: number for number, row in row_of.items()}


def _entries_by_name(game: Game) -> dict[str, list[int]]:
    """Those who have the name now come first. A merged entry is one of its own, unless the two
    were one row: then a second row of that name is somebody else.
    """
    found: dict[str, dict[int, None]] = defaultdict(dict)
    people = list(game.players.values())
    for number, merge in game.merged.items():
        duplicate, holder = merge.duplicate, game.player(number)
        if (duplicate.listed_as and merge.listed_as) or key(duplicate.name) != key(holder.name):
            people.append(duplicate)
    people.sort(key=lambda player: not player.listed_as)  # a row is not a walk-up's of that name
    for player in people:
        found[key(player.name)][player.number] = None
    for player in people:
        for name in player.former_names:
            found[key(name)][player.number] = None
    return defaultdict(list, {name: list(numbers) for name, numbers in found.items()})
