"""The finale's steps, and the commands that take them.

Each step is known by name, since a late word can change their number.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.awards.facts import ShowdownWon
from facilitator.angrygrams.rounds.facts import FinaleStepped
from facilitator.angrygrams.standings import lowest_top_rank, standings
from facilitator.angrygrams.state import Game, GameFact, Player, Prize, Team
from facilitator.angrygrams.teams import forming
from facilitator.angrygrams.teams.scores import team_standings
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput
from facilitator.text import within

SHOWDOWNS = {"showdown": "place-1", "team-showdown": "team-1"}  # and the place that each settles
_PODIUM = (
    *("place-3", "place-2", "showdown", "place-1"),
    *("team-3", "team-2", "team-showdown", "team-1"),
)
_AWARDS = ("longest", "theme", "fastest", "comeback", "fighter", "met")
_ORDER = ("drumroll", *_PODIUM, "awards", *(f"award-{name}" for name in _AWARDS), "prize", "sheet")


class Moment(NamedTuple):
    """One step of the finale."""

    name: str
    to: Sequence[Player | Team] = ()
    award: honours.Award | None = None
    prize: Prize | None = None

    @property
    def is_of_teams(self) -> bool:
        return self.name.startswith("team-")


@dataclass(frozen=True)
class Finale:
    """Empty until the game is finished. A showdown is a step only while the host has called it."""

    reached: list[Moment]  # the last is on the wall
    to_come: list[Moment]

    def step(self, name: str) -> Moment | None:
        return next((one for one in self.reached + self.to_come if one.name == name), None)

    def has_shown(self, name: str) -> bool:
        return any(one.name == name for one in self.reached)

    @property
    def podium_is_out(self) -> bool:
        return bool(self.reached) and not any(one.name in _PODIUM for one in self.to_come)

    @property
    def showdown_on_offer(self) -> str | None:
        """Its step's name, when a shared first place is on the wall or comes next."""
        if not self.reached or self.reached[-1].name in SHOWDOWNS:
            return None
        near = [self.reached[-1], *self.to_come[:1]]
        shared = [one.name for one in near if len(one.to) > 1]
        return next((name for name, place in SHOWDOWNS.items() if place in shared), None)


def finale_of(game: Game, masked: honours.Masked, top_ranks_only: bool) -> Finale:
    if game.finale is None:
        return Finale([], [])
    podium = _podium(game, top_ranks_only)
    called = [Moment(game.finale, one.to) for one in podium if _is_fought_for(one, game.finale)]
    handed_out = [Moment(f"award-{a.name}", a.players, a) for a in honours.awards(game, masked)]
    for prize in game.prizes.values():
        to = game.teams[prize.team] if prize.team else game.player(prize.player or 0)
        handed_out.append(Moment(f"prize-{prize.id}", [to], prize=prize))
    steps = [Moment("drumroll"), *podium, *called, *handed_out, Moment("sheet")]
    steps.sort(key=lambda one: _place_of(one.name))
    # Formats 1 to 3 had one step for all the awards.
    showing = handed_out[0].name if game.finale == "awards" and handed_out else game.finale
    count = sum(_place_of(one.name) <= _place_of(showing) for one in steps)
    return Finale(steps[:count], steps[count:])


def _podium(game: Game, top_ranks_only: bool) -> list[Moment]:
    players = [
        Moment(f"place-{rank}", [row.player for row in level])
        for rank, level in honours.podium(game).items()
        if not top_ranks_only or rank <= lowest_top_rank(standings(game))
    ]
    return players + [
        Moment(f"team-{rank}", [row.team for row in level])
        for rank, level in honours.team_podium(game).items()
        if not top_ranks_only or rank <= lowest_top_rank(team_standings(game))
    ]


def _is_fought_for(place: Moment, step: str) -> bool:
    return place.name == SHOWDOWNS.get(step) and len(place.to) > 1


def is_step(name: str) -> bool:
    return bool(re.fullmatch(r"prize-[0-9]{1,9}", name)) or (name in _ORDER and name != "prize")


def _place_of(name: str) -> tuple[int, int]:
    kind, __, prize = name.partition("-")
    return (_ORDER.index(kind), int(prize)) if kind == "prize" else (_ORDER.index(name), 0)


def play_on(game: Game) -> FinaleStepped:
    """Takes the finish back."""
    _check_finished(game)
    return FinaleStepped(None)


def go_to(game: Game, finale: Finale, position: int) -> FinaleStepped:
    _check_finished(game)
    names = [one.name for one in finale.reached + finale.to_come if one.name not in SHOWDOWNS]
    return FinaleStepped(position, names[within(position, 0, len(names) - 1, _("The step"))])


def reveal(game: Game, finale: Finale, shows: str) -> FinaleStepped:
    """By name, so that a console which has not yet seen a late word cannot skip ahead."""
    _check_finished(game)
    steps = finale.reached + finale.to_come
    for position, one in enumerate(steps):
        if shows == one.name or _is_fought_for(one, shows):
            return FinaleStepped(position, shows)
        if shows == "awards" and _place_of(one.name) > _place_of(shows):
            return FinaleStepped(position, one.name)
    raise AgainstRules(
        "no_such_step", _("The finale has no such step now. A late word may have made a tie.")
    )


def settle(game: Game, finale: Finale, winner: int | None, team: str | None) -> list[GameFact]:
    """If the wall is showing this showdown, it goes on to the winner."""
    _check_finished(game)
    if (winner is None) == (not team):
        raise BadInput("missing_field", _("Say who won: either a player or a team."))
    if team:
        rows = team_standings(game)
        level = [row.team.id for row in rows if row.exact == rows[0].exact > 0]
        won, step = forming.named(game, team).id, "team-showdown"
    else:
        level = [player.number for player in game.leaders()]
        won, step = game.player(winner or 0).number, "showdown"
    if len(level) < 2:
        raise AgainstRules("no_tie", _("There is no tie for first place."))
    if won not in level:
        raise AgainstRules("not_tied", _("Only those who are tied for first can win a showdown."))
    onward = [reveal(game, finale, SHOWDOWNS[step])] if game.finale == step else []
    return [ShowdownWon(bool(team), won, level), *onward]


def settled_on_wall(game: Game, finale: Finale) -> str | None:
    """The showdown whose winner the wall is showing."""
    name = finale.reached[-1].name if finale.reached else None
    if name == "place-1" and game.showdown_winner():
        return "showdown"
    teams = team_standings(game) if name == "team-1" else []
    is_settled = len(teams) > 1 and teams[0].exact == teams[1].exact and teams[1].rank == 2
    return "team-showdown" if is_settled else None


def unsettle(game: Game, finale: Finale, *, of_teams: bool) -> list[GameFact]:
    """If the wall is showing its winner, it goes back to the showdown."""
    _check_finished(game)
    if not (game.team_showdown if of_teams else game.showdown):
        raise AgainstRules("no_showdown", _("There is no showdown to undo."))
    step = "team-showdown" if of_teams else "showdown"
    on_wall = settled_on_wall(game, finale) == step
    back = [FinaleStepped(len(finale.reached) - 1, step)] if on_wall else []
    return [ShowdownWon(of_teams, None, []), *back]


def _check_finished(game: Game) -> None:
    if not game.finished:
        raise AgainstRules("not_finished", _("The finale starts when the game is finished."))
