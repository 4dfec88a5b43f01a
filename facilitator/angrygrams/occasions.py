"""What each answer to "What is the occasion?" sets. All are ordinary settings."""

from collections.abc import Mapping
from typing import Any

from facilitator.angrygrams import facts
from facilitator.angrygrams.state import Game
from facilitator.angrygrams.themes import theme_list
from facilitator.languages import N_, _
from facilitator.refusal import BadInput

# Fields of `Plan` and of the house's `Show`.
OCCASIONS: dict[str, dict[str, Any]] = {
    "party": {},
    "company": {"teams": True},
    "school": {
        "rounds": 3,
        "seconds": 300,
        "everyone_present": True,
        "certificates_for_all": True,
        "phones": False,
        "strict_words": True,
        "top_ranks_only": True,
    },
    "club": {"season": N_("Club season")},
    "drop-in": {
        "rounds": 50,
        "seconds": 300,
        "rolling": True,
        "rest_after": 2,
        "round_winners": True,
    },
}
_THEME_TAGS = {"school": "children"}


def changes(
    game: Game, occasion: str, now: Mapping[str, Any], usual: Mapping[str, Any], season: str = ""
) -> dict[str, Any]:
    """A setting that the host has changed stays theirs. The last answer's are taken back.

    A club goes on with `season`, if there is one.
    """
    if occasion not in OCCASIONS:
        raise BadInput(
            "unknown_choice", _("The occasion is one of: {names}.", names=", ".join(OCCASIONS))
        )
    was = OCCASIONS.get(game.plan.occasion, {})
    before, after = {**usual, **was}, {**usual, **OCCASIONS[occasion]}
    found = {
        name: _translated(after[name])
        for name in (*was, *OCCASIONS[occasion])
        if now[name] in (before[name], _translated(before[name]))
    }
    if season and ("season" in found or ("season" in was and now["season"] == season)):
        found["season"] = after["season"] and season
    if "rounds" in found:
        found["rounds"] = max(found["rounds"], len(game.rounds))
    return found | {"occasion": occasion}


def themes(
    game: Game, occasion: str, library: Mapping[str, list[str]], sample: theme_list.Sample
) -> list[facts.ThemesArranged]:
    if _THEME_TAGS.get(occasion) == _THEME_TAGS.get(game.plan.occasion):
        return []
    return [theme_list.suit(game, suited_themes(occasion, game.language, library), sample)]


def suited_themes(
    occasion: str, language: facts.LanguageChosen, library: Mapping[str, list[str]]
) -> list[str]:
    """The classics, unless the occasion has a tag and the language has themes under it."""
    return library.get(_THEME_TAGS.get(occasion, "")) or language.classics


def _translated(setting: Any) -> Any:
    return _(setting) if setting and isinstance(setting, str) else setting
