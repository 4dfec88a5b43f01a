"""Applies to a `Game` whatever changes its plan, and keeps what it takes to undo that."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from facilitator.angrygrams import facts
from facilitator.angrygrams.records import Round

if TYPE_CHECKING:
    from facilitator.angrygrams.state import Game

MOST_ROUNDS = 50


class EarlierThemes(NamedTuple):
    """The list as it was before an action."""

    action: str
    themes: list[str]
    chosen: list[str]


def change(game: "Game", fact: facts.PlanChanged, now: float) -> None:
    was_rolling = game.plan.rolling
    game.plan = replace(game.plan, **fact.changes)
    if "themes" in fact.changes:
        game.chosen_themes, game.earlier_themes = [], []
    if "rolling" in fact.changes:
        game.stepped_at = now
        by_hand = "occasion" not in fact.changes
        game.rolling_stopped = was_rolling and not game.plan.rolling and by_hand


def arrange_themes(game: "Game", fact: facts.ThemesArranged) -> None:
    game.earlier_themes.append(EarlierThemes(fact.action, game.plan.themes, game.chosen_themes))
    game.plan.themes, game.chosen_themes = fact.themes, fact.chosen
    if fact.action == "language":
        game.earlier_themes = []  # they are in the other language


def restore_themes(game: "Game") -> None:
    _, game.plan.themes, game.chosen_themes = game.earlier_themes.pop()


def take_round(game: "Game", started: Round) -> None:
    plan, played = game.plan, started.theme.lower()
    places = (place for place, theme in enumerate(plan.themes) if theme.lower() == played)
    started.planned_place = next(places, None)
    before = plan.rounds
    plan.themes = [theme for theme in plan.themes if theme.lower() != played]
    plan.multiplier = 1
    # A practice is extra to the rounds that count.
    plan.rounds = max(min(plan.rounds + (not started.multiplier), MOST_ROUNDS), started.number)
    started.made_plan = plan.rounds if plan.rounds > before else None
    game.earlier_themes = []  # they would bring a played theme back


def give_round_back(game: "Game", undone: Round) -> None:
    plan, place = game.plan, undone.planned_place
    if place is not None:
        plan.themes = [*plan.themes[:place], undone.theme, *plan.themes[place:]]
    plan.multiplier = undone.multiplier
    if plan.rounds == undone.made_plan:
        plan.rounds -= 1
    game.earlier_themes = []  # they lack this round's theme
