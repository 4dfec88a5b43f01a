"""Changes to the list of themes to come."""

from facilitator.angrygrams.state import EarlierThemes, Game, GameFact
from facilitator.fact import Stamp


class ThemesArranged(GameFact):
    """The new list of themes to come, and which of them the host chose."""

    action: str
    themes: list[str]
    chosen: list[str]

    def apply(self, game: Game, stamp: Stamp) -> None:
        game.earlier_themes.append(EarlierThemes(self.action, game.plan.themes, game.chosen_themes))
        game.plan.themes, game.chosen_themes = self.themes, self.chosen
        if self.action == "language":
            game.earlier_themes = []  # they are in the other language


class ThemesRestored(GameFact):
    """Takes back the latest `ThemesArranged` that still stands."""

    def apply(self, game: Game, stamp: Stamp) -> None:
        _, game.plan.themes, game.chosen_themes = game.earlier_themes.pop()
