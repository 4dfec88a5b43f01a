"""Commands that set an event up: its plan, its occasion and its language."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from facilitator.angrygrams.plan import schedule
from facilitator.angrygrams.plan.facts import LanguageChosen, PlanChanged
from facilitator.angrygrams.plan.schedule import Evening
from facilitator.angrygrams.rounds import steps
from facilitator.angrygrams.state import Game, GameFact, RecordedLanguage
from facilitator.angrygrams.themes import theme_list
from facilitator.languages import _
from facilitator.refusal import AgainstRules
from facilitator.settings.declared import MOST_ROUNDS, Plan, cleaned, settings_of
from facilitator.settings.kinds import Number
from facilitator.settings.occasions import OCCASIONS, Occasion, occasion_of
from facilitator.text import within

Library = Mapping[str, list[str]]  # themes, by tag


def change_plan(game: Game, **sent: Any) -> PlanChanged:
    """Any of `Plan`'s settings. Some have limits that depend on the game so far."""
    if "rounds" in sent:
        within(sent["rounds"], max(1, len(game.rounds)), MOST_ROUNDS, _("Rounds"))
    if sent.get("letters", game.plan.letters) != game.plan.letters:
        steps.check_no_word_waits(game)
        if (current := game.open_round) and game.has_words_in(current.number):
            message = _("Round {number} is still open. Close it first.", number=current.number)
            raise AgainstRules("round_open", message)
    if "themes" in sent:
        sent["themes"] = theme_list.checked(game, sent["themes"])
    return PlanChanged(cleaned(Plan, sent))


def plan_rounds(game: Game, players: int, minutes: int, scorers: int, dealt: bool) -> Evening:
    """With the rounds that suit this room and this much time."""
    for name, value in {"players": players, "minutes": minutes, "scorers": scorers}.items():
        setting = settings_of(Plan)[name]  # where it may also be 0, for "not said"
        assert isinstance(setting, Number)
        within(value, 1, setting.high, _(setting.label))
    players = max(players, len(game.playing()))
    best = schedule.proposed(Evening(players, minutes, scorers, dealt, 1, 0, None, game.on_phones))
    return replace(best, rounds=max(best.rounds, len(game.rounds)))


def follow(game: Game, evening: Evening) -> PlanChanged:
    names = ("players", "minutes", "scorers", "dealt", "rounds", "seconds")
    return change_plan(game, **{name: getattr(evening, name) for name in names})


def choose_occasion(
    game: Game, changes: dict[str, Any], library: Library, sample: theme_list.Sample
) -> list[GameFact]:
    """`changes` are the occasion's to the plan."""
    if "rounds" in changes:
        changes = changes | {"rounds": max(changes["rounds"], len(game.rounds))}
    chosen = OCCASIONS[changes["occasion"]]
    if chosen.theme_tag == occasion_of(game.plan).theme_tag:
        return [PlanChanged(changes)]
    suited = suited_themes(chosen, game.language, library)
    return [PlanChanged(changes), theme_list.suit(game, suited, sample)]


def choose_language(game: Game, language: RecordedLanguage, library: Library) -> list[GameFact]:
    """Themes that the host chose stay. The rest give way to the new language's."""
    if language.code == game.language.code:
        return []
    steps.check_no_word_waits(game)
    if game.entries:
        raise AgainstRules(
            "language_fixed",
            _("Words have been scored, so the language stays. For another, start a new event."),
        )
    suited = suited_themes(occasion_of(game.plan), language, library)
    arranged = theme_list.suit(game, suited, lambda themes, count: themes[:count])
    return [LanguageChosen(*language), replace(arranged, action="language")]


def suited_themes(occasion: Occasion, language: RecordedLanguage, library: Library) -> list[str]:
    """The classics, unless the occasion has a tag and the language has themes under it."""
    return library.get(occasion.theme_tag) or language.classics
