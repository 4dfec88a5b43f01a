"""Commands that make teams and fill them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping

from facilitator.angrygrams.players import names
from facilitator.angrygrams.players.facts import PlayerClaimed, PlayerJoined
from facilitator.angrygrams.rounds import attendance
from facilitator.angrygrams.state import Game, GameFact, Player, Team
from facilitator.angrygrams.teams.facts import TeamJoined, TeamRemoved, TeamSet
from facilitator.languages import N_, _
from facilitator.refusal import AgainstRules, NotFound
from facilitator.text import clean_line, within

FEWEST_TEAMS, MOST_TEAMS = 2, 48
NAME_LIMIT = 40
COLOURS = 24  # twelve, and then the same with their emblems reversed
SPLIT_NAMES = N_(
    "Otters Lions Flamingos Frogs Dragons Owls Dolphins Foxes Crabs Penguins Whales Bears"
)


def clean_name(text: str) -> str:
    return clean_line(text, "team", NAME_LIMIT)


def named(game: Game, name: str) -> Team:
    name = clean_name(name)
    if not (found := _find(game.teams.values(), name)):
        raise NotFound("unknown_team", _("There is no team called “{name}”.", name=name))
    return found


def with_id(game: Game, team_id: int) -> Team:
    if team_id not in game.teams:
        raise NotFound("unknown_team", _("That team is gone."))
    return game.teams[team_id]


class _Roll:
    """The teams and their sizes, as they will be once `facts` are applied."""

    def __init__(self, game: Game) -> None:
        self.facts: list[GameFact] = []
        self.teams = dict(game.teams)
        self._last_id = game.last_id
        self._sizes = Counter(player.team for player in game.expected_in(len(game.rounds)))

    def find_or_make(self, name: str) -> Team:
        if found := _find(self.teams.values(), name := clean_name(name)):
            return found
        if len(self.teams) >= MOST_TEAMS:
            raise AgainstRules(
                "too_many_teams", _("An event has at most {most} teams.", most=MOST_TEAMS)
            )
        used = Counter(team.colour for team in self.teams.values())
        self._last_id += 1
        team = Team(self._last_id, name, min(range(COLOURS), key=used.__getitem__))
        self.teams[team.id] = team
        self.facts.append(TeamSet(team.id, team.name, team.colour))
        return team

    def put(self, number: int, team: int) -> None:
        self._sizes[team] += 1
        self.facts.append(TeamJoined(team, [number]))

    def put_in_smallest(self, numbers: Iterable[int]) -> None:
        for number in numbers if self.teams else ():
            self.put(number, min(self.teams, key=self._sizes.__getitem__))


def add(game: Game, name: str) -> list[GameFact]:
    _check_name_is_free(game, name, None)
    roll = _Roll(game)
    roll.find_or_make(name)
    return roll.facts


def change(game: Game, team_id: int, name: str | None, colour: int | None) -> list[TeamSet]:
    """Taking another team's colour swaps the two, so that no two look alike."""
    team = with_id(game, team_id)
    name = team.name if name is None else clean_name(name)
    _check_name_is_free(game, name, team)
    colour = team.colour if colour is None else within(colour, 0, COLOURS - 1, _("A team's colour"))
    holders = [t for t in game.teams.values() if t.colour == colour != team.colour]
    swapped = [TeamSet(other.id, other.name, team.colour) for other in holders[:1]]
    return [TeamSet(team.id, name, colour), *swapped]


def remove(game: Game, team_id: int) -> TeamRemoved:
    team = with_id(game, team_id)
    if _has_extras(game, team):
        message = _(
            "{name} has points or a prize from the host. Undo those under Points first.",
            name=team.name,
        )
        raise AgainstRules("team_has_points", message)
    return TeamRemoved(team.id)


def assign(game: Game, number: int, name: str) -> list[GameFact]:
    """An empty name is no team. One that loses its last member goes, as a misspelt one should."""
    player, roll = game.player(number), _Roll(game)
    team, left = roll.find_or_make(name) if name.strip() else None, game.team_of(player)
    roll.facts.append(TeamJoined(team.id if team else None, [player.number]))
    emptied = left != team and sum(p.team == player.team for p in game.players.values()) == 1
    if left and emptied and not _has_extras(game, left):
        roll.facts.append(TeamRemoved(left.id))
    return roll.facts


def split(game: Game, wanted: int, shuffle: Callable[[list[Player]], None]) -> list[GameFact]:
    """Deals everyone afresh. Those who are here go first, so that they are even too."""
    within(wanted, FEWEST_TEAMS, MOST_TEAMS, _("The number of teams"))
    roll = _Roll(game)
    roll.facts += [remove(game, surplus) for surplus in list(game.teams)[wanted:]]
    spare_names = iter(
        [*_(SPLIT_NAMES).split(), *(_("Team {n}", n=n) for n in range(13, 2 * MOST_TEAMS))]
    )
    while len(roll.teams) < wanted:
        roll.find_or_make(next(spare_names))
    shuffle(everyone := list(game.players.values()))
    everyone.sort(key=lambda player: (not attendance.took_part(game, player), player.withdrawn))
    for place, team in enumerate(list(roll.teams)[:wanted]):
        roll.facts.append(TeamJoined(team, [p.number for p in everyone[place::wanted]]))
    return roll.facts


def fill(game: Game) -> list[GameFact]:
    roll = _Roll(game)
    roll.put_in_smallest(p.number for p in game.players.values() if not game.team_of(p))
    return roll.facts


def welcome(game: Game, arrival: PlayerJoined | PlayerClaimed) -> list[GameFact]:
    """A latecomer joins the smallest team. One who would bring it points or rounds does not."""
    if not game.teams:
        return []
    if isinstance(arrival, PlayerClaimed):
        known = game.player(arrival.was or arrival.number)
        has_counted = known.has_score or any(known.attendance.values())
        if game.team_of(known) or known.arrived or has_counted:
            return []
    roll = _Roll(game)
    roll.put_in_smallest([arrival.number])
    return roll.facts


def from_list(game: Game, wanted: Mapping[int, str], new: Iterable[int]) -> list[GameFact]:
    """Puts guests in the teams that their list names. A `new` one with none joins the smallest."""
    roll = _Roll(game)
    for number, name in wanted.items():
        team = listed_as(roll.teams.values(), name) or roll.find_or_make(name)
        known = game.players.get(number)
        if not known or known.team != team.id:
            roll.put(number, team.id)
    roll.put_in_smallest(number for number in new if number not in wanted)
    return roll.facts


def listed_as(teams: Collection[Team], name: str) -> Team | None:
    """A guest list may have a team's name from before it was renamed."""
    renamed = (team for team in teams if names.key(name) in map(names.key, team.former_names))
    return _find(teams, name) or next(renamed, None)


def _find(teams: Iterable[Team], name: str) -> Team | None:
    return next((team for team in teams if names.key(team.name) == names.key(name)), None)


def _check_name_is_free(game: Game, name: str, unless: Team | None) -> None:
    found = _find(game.teams.values(), clean_name(name))
    if found and found != unless:
        raise AgainstRules(
            "team_exists", _("There is already a team called “{name}”.", name=found.name)
        )


def _has_extras(game: Game, team: Team) -> bool:
    given = [one.team for one in game.adjustments.values()] + [p.team for p in game.prizes.values()]
    return team.id in given
