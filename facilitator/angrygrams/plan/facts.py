"""Changes to the plan and to the language."""

from dataclasses import replace
from typing import Any

from facilitator.angrygrams.state import Game, GameFact, RecordedLanguage
from facilitator.fact import Stamp


class PlanChanged(GameFact):
    """New values for some fields of `Plan`."""

    changes: dict[str, Any]

    def apply(self, game: Game, stamp: Stamp) -> None:
        was_rolling = game.plan.rolling
        game.plan = replace(game.plan, **self.changes)
        if "themes" in self.changes:
            game.chosen_themes, game.earlier_themes = [], []
        if "hand" in self.changes and (current := game.open_round):
            # Once anyone has scored, the others must have the same chance.
            words = (*game.entries.values(), *game.voided.values())
            if not any(entry.round == current.number for entry in words):
                current.hand = game.plan.hand
        if "rolling" in self.changes:
            game.stepped_at = stamp.at
            by_hand = "occasion" not in self.changes
            game.rolling_stopped = was_rolling and not game.plan.rolling and by_hand


class LanguageChosen(GameFact):
    """With all that the rules need of it, so that replay does not depend on today's tables."""

    code: str
    letters: dict[str, int]
    classics: list[str]

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.language = RecordedLanguage(self.code, self.letters, self.classics)
