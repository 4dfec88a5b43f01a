"""The finale's scenes, and what the host is told to announce."""

from decimal import Decimal
from typing import NamedTuple

from facilitator.angrygrams.awards import honours
from facilitator.angrygrams.awards.finale import SHOWDOWNS, Moment
from facilitator.angrygrams.state import Game
from facilitator.public import board, handouts, people
from facilitator.public.people import Honour, Person, TeamTag
from facilitator.public.scene_values import OneAward, Plinth, Podium, Scene, Showdown
from facilitator.public.view import View

_MOST_ACROSS = 24  # names at once, with the wall to themselves
_MOST_ON_A_PLINTH = 8
_PLACES = 3


def scene_name(step: Moment) -> str:
    if step.award or step.prize:
        return "awards"
    return "showdown" if step.name in SHOWDOWNS else "final" if step.name == "sheet" else "podium"


def podium(view: View, game: Game, turn: int) -> Scene:
    """Until a better place is out, each has a plinth, since a missing one would tell of a tie."""
    finale = view.finale
    of_teams = finale.reached[-1].is_of_teams or not finale.step("place-1")
    kind = "team" if of_teams else "place"
    plinths: dict[int, Plinth | None] = {}
    if not finale.step(f"{kind}-1"):
        return Podium("podium", {}, of_teams=False, by_showdown=False)
    contestants = len(view.team_standings() if of_teams else view.standings())
    for rank in range(1, min(_PLACES, contestants) + 1):
        step = finale.step(f"{kind}-{rank}")
        if step and finale.has_shown(step.name):
            is_alone = rank == 1 and len(step.to) >= _PLACES
            most = _MOST_ACROSS if is_alone else _MOST_ON_A_PLINTH
            plinths[rank] = Plinth(
                board.page_of(_named(view, step), most, turn), _score(game, step)
            )
        elif not any(plinths.values()):
            plinths[rank] = None
    first, second = plinths[1], plinths.get(2)
    is_level = bool(first and second and first.total == second.total)
    return Podium("podium", plinths, of_teams, by_showdown=is_level)


def showdown(view: View, game: Game, turn: int) -> Scene:
    rivals = board.page_of(_named(view, view.finale.reached[-1]), _MOST_ACROSS, turn)
    return Showdown("showdown", rivals, game.counts)


def award(view: View, game: Game, turn: int) -> Scene:
    reached, to_come = (
        [one for one in steps if one.award or one.prize]
        for steps in (view.finale.reached, view.finale.to_come)
    )
    won = honour(view, game, reached[-1])
    assert won
    shown = board.page_of(won.to, _MOST_ACROSS, turn)
    return OneAward("awards", won, shown, len(reached), len(reached) + len(to_come))


def honour(view: View, game: Game, step: Moment) -> Honour | None:
    if step.award:
        return people.honour(view, step.award)
    return handouts.prize(view, game, step.prize) if step.prize else None


class Cue(NamedTuple):
    """In the wall's words, since the host will read them out."""

    to: list[Person | TeamTag]
    score: Decimal | int | None
    honour: Honour | None


def cue(view: View, game: Game, step: Moment) -> Cue | None:
    return (
        Cue(_named(view, step), _score(game, step), honour(view, game, step)) if step.to else None
    )


def _named(view: View, step: Moment) -> list[Person | TeamTag]:
    return [people.recipient(view, one) for one in step.to]


def _score(game: Game, step: Moment) -> Decimal | int | None:
    kind, __, rank = SHOWDOWNS.get(step.name, step.name).partition("-")
    if kind == "team":
        return honours.team_podium(game)[int(rank)][0].score
    return honours.podium(game)[int(rank)][0].total if kind == "place" else None
