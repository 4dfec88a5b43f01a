"""A theme's word list: what the room is shown, what the host is told, and who spelt which."""

from collections import Counter
from typing import NamedTuple

from facilitator.angrygrams.state import Player, Round
from facilitator.angrygrams.themes import spellings
from facilitator.event import Event
from facilitator.event.setup import ThemeExamplesSet
from facilitator.languages import _
from facilitator.public.view import View


class Checked(NamedTuple):
    given: ThemeExamplesSet
    playable: list[str]
    left_out: list[spellings.LeftOut]
    short_of: Counter[str]

    @property
    def note(self) -> str:
        names = ", ".join(one.word for one in self.left_out)
        return _("Left out: {words}.", words=names) if names else ""


def checked(event: Event, given: ThemeExamplesSet) -> Checked:
    """Examples that only staff see are not masked, and ask nothing of the deck."""
    game, masks = event.game, View(event).masks
    typed = [*given.unreadable, *given.words]
    playable, left_out = spellings.sort_out(
        typed, game.alphabet, game.plan.hand, lambda word: given.on_wall and masks(word)
    )
    short_of = spellings.short_of(game, playable if given.on_wall else [])
    return Checked(given, playable, left_out, short_of)


def words_for(event: Event, played: Round) -> list[str]:
    def work_out() -> list[str]:
        listed, masks = event.setup.word_lists.get(played.theme, []), View(event).masks
        return spellings.sort_out(listed, event.game.alphabet, played.hand, masks).playable

    return event.remembered((words_for, played.number), work_out)


def on_show(event: Event, now: float) -> list[str]:
    """Only in its round, since it would give the theme away."""
    current = event.game.open_round
    return words_for(event, current) if current and not current.countdown(now) else []


def who_spelt(event: Event) -> dict[str, dict[str, list[Player]]]:
    """By theme and then by word, for each list that has been played."""
    shown: dict[str, dict[str, None]] = {}
    for played in event.game.rounds:
        if words := words_for(event, played):
            shown.setdefault(played.theme, {}).update(dict.fromkeys(words))
    return {
        theme: spellings.who_spelt(event.game, theme, list(words)) for theme, words in shown.items()
    }
