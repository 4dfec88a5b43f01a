"""The command that chooses an event's language."""

from collections.abc import Mapping
from dataclasses import replace

from facilitator.angrygrams import facts, occasions
from facilitator.angrygrams.state import Game
from facilitator.angrygrams.themes import theme_list
from facilitator.languages import _
from facilitator.refusal import AgainstRules


def choose(
    game: Game, language: facts.LanguageChosen, library: Mapping[str, list[str]]
) -> list[facts.GameFact]:
    """Themes that the host chose stay. The rest give way to the new language's."""
    if language.code == game.language.code:
        return []
    if game.entries:
        raise AgainstRules(
            "language_fixed",
            _("A word has been scored, so the language stays. Void it, or start a new event."),
        )
    suited = occasions.suited_themes(game.plan.occasion, language, library)
    arranged = theme_list.suit(game, suited, lambda themes, count: themes[:count])
    return [language, replace(arranged, action="language")]
