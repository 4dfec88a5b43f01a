"""Commands for the list of themes to come. Each change can be undone until a round starts."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import chain

from facilitator.angrygrams.state import Game
from facilitator.angrygrams.themes.facts import ThemesArranged, ThemesRestored
from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.settings.declared import CLASSIC_THEMES, MOST_ROUNDS
from facilitator.text import clean_line, tidy

THEME_LIMIT = 120
Sample = Callable[[list[str], int], list[str]]  # so many of these, in a random order

# A bullet or a number, but not the start of "1.5 litres" or "3-letter words".
_LIST_MARK = re.compile(r"^\s*(?:[•◦▪·]|[-–—*+](?!\S)|\(?\d{1,3}(?:[.)](?!\d)|:\s|\s[-–—]\s|\t))")


def clean_theme(text: str) -> str:
    return clean_line(text, "theme", THEME_LIMIT)


def read_list(text: str) -> list[str]:
    """One theme a line, without list marks, blank lines or repeats."""
    themes: dict[str, str] = {}
    for line in text.splitlines():
        bare = _LIST_MARK.sub("", line)
        if len(bare) > THEME_LIMIT or tidy(bare):
            theme = clean_theme(bare)
            themes.setdefault(theme.lower(), theme)
    if not themes:
        raise BadInput("empty_theme", _("Type at least one theme."))
    return list(themes.values())


def already_played(game: Game, themes: list[str], lists: Collection[str] = ()) -> list[str]:
    """`lists` are the themes that are word lists, which may be played again."""
    played = game.played_themes()
    return [theme for theme in themes if theme.lower() in played and theme not in lists]


def queue(game: Game, typed: list[str], lists: Collection[str] = ()) -> ThemesArranged:
    """In the order typed: after the host's earlier choices, and ahead of the rest."""
    played = already_played(game, typed, lists)
    new = [theme for theme in typed if theme not in played]
    if not new:
        raise AgainstRules("theme_repeats", _("Every theme you typed has already been played."))
    moved = {theme.lower() for theme in new}
    others = [theme for theme in game.plan.themes if theme.lower() not in moved]
    place = max((n for n, theme in enumerate(others, 1) if theme in game.chosen_themes), default=0)
    ahead = others[:place] + new
    # Themes that nobody chose give way when the list is full.
    rest = others[place:][: max(0, MOST_ROUNDS - len(ahead))]
    return _arranged(game, "queue", ahead + rest, [*game.chosen_themes, *new], lists)


def rearrange(game: Game, action: str, theme: str, lists: Collection[str] = ()) -> ThemesArranged:
    themes, chosen = list(game.plan.themes), list(game.chosen_themes)
    if action == "add":
        return _arranged(game, action, [*themes, theme], chosen, lists)
    if action == "next":
        others = [other for other in themes if other.lower() != theme.lower()]
        return _arranged(game, action, [theme, *others], [*chosen, clean_theme(theme)], lists)
    if action not in ("remove", "up", "down"):
        raise BadInput(
            "unknown_action",
            _("The action is queue, add, remove, up, down, next, shuffle, deal or undo."),
        )
    if theme not in themes:
        raise NotFound("unknown_theme", _("That theme is no longer in the plan."))
    place = max(0, themes.index(theme) + (1 if action == "down" else -1))
    themes.remove(theme)
    if action != "remove":
        themes.insert(place, theme)
    if action == "up" and set(themes[:place]) <= set(chosen):
        chosen.append(theme)  # it has joined the host's choices at the top
    return _arranged(game, action, themes, chosen)


def shuffle(game: Game, sample: Sample) -> ThemesArranged:
    return _arranged(game, "shuffle", sample(game.plan.themes, len(game.plan.themes)), [])


def deal(game: Game, tag: str, library: Mapping[str, list[str]], sample: Sample) -> ThemesArranged:
    """Replaces the list with classic themes, or with those that the library has under a tag."""
    by_tag = {"classic": game.language.classics, **library}
    if tag not in by_tag:
        raise BadInput("unknown_tag", _("The tag is {names}.", names=", ".join(by_tag)))
    fresh = freshest(game, by_tag[tag])
    wanted = max(len(CLASSIC_THEMES), game.plan.rounds)
    return _arranged(game, "deal", sample(fresh, min(len(fresh), wanted)), [])


def suit(game: Game, themes: list[str], sample: Sample) -> ThemesArranged:
    """Like a deal, but the host's own choices stay ahead."""
    chosen = [theme for theme in game.plan.themes if theme in game.chosen_themes]
    fresh = [t for t in freshest(game, themes) if t.lower() not in map(str.lower, chosen)]
    wanted = min(len(fresh), len(CLASSIC_THEMES), MOST_ROUNDS - len(chosen))
    return _arranged(game, "deal", chosen + sample(fresh, wanted), chosen)


def freshest(game: Game, themes: Iterable[str]) -> list[str]:
    """Those not played yet, less any from earlier events unless nothing else is left."""
    played, recent = game.played_themes(), {theme.lower() for theme in game.plan.recent_themes}
    unplayed = [theme for theme in themes if theme.lower() not in played]
    return [theme for theme in unplayed if theme.lower() not in recent] or unplayed


def undo(game: Game, change: int | None) -> ThemesRestored:
    """`change` counts from 1, and stops a console that is behind from undoing another change."""
    if not game.earlier_themes or change not in (None, len(game.earlier_themes)):
        raise AgainstRules(
            "nothing_to_undo", _("That change to the themes can no longer be undone.")
        )
    return ThemesRestored()


def next_theme(game: Game, spare_themes: Iterable[str], lists: Collection[str] = ()) -> str | None:
    played = game.played_themes() - {theme.lower() for theme in lists}
    planned = (theme for theme in game.plan.themes if theme.lower() not in played)
    return next(chain(planned, freshest(game, chain(game.language.classics, spare_themes))), None)


def checked(game: Game, typed: list[str], lists: Collection[str] = ()) -> list[str]:
    """A whole list, with no theme in it twice and none that has been played."""
    if len(typed) > MOST_ROUNDS:
        raise BadInput("too_many_themes", _("Plan at most {most} themes.", most=MOST_ROUNDS))
    themes = [clean_theme(text) for text in typed]
    # A theme that is already planned stays, even if an undone round put it there twice.
    taken = game.played_themes() - {t.lower() for t in (*game.plan.themes, *lists)}
    for theme in themes:
        if theme.lower() in taken:
            raise AgainstRules(
                "theme_repeats", _("“{theme}” is already played or planned.", theme=theme)
            )
        taken.add(theme.lower())
    return themes


def _arranged(
    game: Game, action: str, themes: list[str], chosen: list[str], lists: Collection[str] = ()
) -> ThemesArranged:
    themes = checked(game, themes, lists)
    return ThemesArranged(action, themes, [theme for theme in themes if theme in chosen])
