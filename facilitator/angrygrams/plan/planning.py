"""Commands that set an event up: its name, rounds, themes, deck and badges."""

from collections.abc import Mapping
from typing import Any

from facilitator.angrygrams import facts, fold_plan, letters, tally
from facilitator.angrygrams.state import Game
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.text import clean_line, within

MOST_ROUNDS = fold_plan.MOST_ROUNDS
MOST_PLAYERS = 5000
THEME_LIMIT = 120
TITLE_LIMIT = 80
SHORTEST_ROUND, LONGEST_ROUND, LONGEST_BREAK = 5, 3600, 3600  # seconds
SWITCHES = ("teams", "everyone_present", "certificates_for_all", "rolling")


def clean_theme(text: str) -> str:
    return clean_line(text, "theme", THEME_LIMIT)


def round_length(seconds: int) -> int:
    return within(seconds, SHORTEST_ROUND, LONGEST_ROUND, _("A round's length in seconds"))


def clean_multiplier(times: int) -> int:
    return within(times, tally.MULTIPLIERS[0], tally.MULTIPLIERS[-1], _("A round's multiplier"))


def change_plan(
    game: Game,
    *,
    title: str | None = None,
    rounds: int | None = None,
    seconds: int | None = None,
    themes: list[str] | None = None,
    sets: int | None = None,
    reserved: int | None = None,
    registration_open: bool | None = None,
    paper: str | None = None,
    ask_badge: bool | None = None,
    multiplier: int | None = None,
    break_seconds: int | None = None,
    rest_after: int | None = None,
    switches: Mapping[str, bool] | None = None,
) -> facts.PlanChanged:
    """`switches` are any of `SWITCHES`."""
    changes: dict[str, Any] = dict(switches or {})
    if title is not None:
        changes["title"] = clean_line(title, "title", TITLE_LIMIT)
    if rounds is not None:
        changes["rounds"] = within(rounds, max(1, len(game.rounds)), MOST_ROUNDS, _("Rounds"))
    if seconds is not None:
        changes["seconds"] = round_length(seconds)
    if themes is not None:
        changes["themes"] = _fresh_themes(game, themes)
    if sets is not None:
        changes["sets"] = within(
            sets, 1, letters.sets_for(MOST_PLAYERS, letters.SET), _("Letter sets")
        )
    if reserved is not None:
        changes["reserved"] = within(reserved, 0, MOST_PLAYERS, _("Badge numbers"))
    if multiplier is not None:
        changes["multiplier"] = clean_multiplier(multiplier)
    if break_seconds is not None:
        changes["break_seconds"] = within(
            break_seconds, 1, LONGEST_BREAK, _("The break in seconds")
        )
    if rest_after is not None:
        changes["rest_after"] = within(rest_after, 0, MOST_ROUNDS, _("The rounds missed"))
    as_given = {"registration_open": registration_open, "paper": paper, "ask_badge": ask_badge}
    return facts.PlanChanged(changes | {k: v for k, v in as_given.items() if v is not None})


def rearrange_themes(game: Game, action: str, theme: str) -> facts.PlanChanged:
    themes = list(game.plan.themes)
    if action == "add":
        return change_plan(game, themes=[*themes, theme])
    if action not in ("remove", "up", "next"):
        raise BadInput(
            "unknown_action",
            _("The action is queue, add, remove, up, down, next, shuffle, deal or undo."),
        )
    if theme in themes:
        place = themes.index(theme)
        del themes[place]
    elif action != "next":
        raise NotFound("unknown_theme", _("That theme is no longer in the plan."))
    if action != "remove":
        themes.insert(0 if action == "next" else max(0, place - 1), theme)
    return change_plan(game, themes=themes)


def _fresh_themes(game: Game, typed: list[str]) -> list[str]:
    if len(typed) > MOST_ROUNDS:
        raise BadInput(
            "too_many_themes", _("Plan at most {most_rounds} themes.", most_rounds=MOST_ROUNDS)
        )
    themes = [clean_theme(text) for text in typed]
    # A theme that is already planned stays, even if an undone round put it there twice.
    taken = game.played_themes() - {t.lower() for t in game.plan.themes}
    for theme in themes:
        if theme.lower() in taken:
            raise AgainstRules(
                "theme_repeats", _("“{theme}” is already played or planned.", theme=theme)
            )
        taken.add(theme.lower())
    return themes
