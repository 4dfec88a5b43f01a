"""Advice on words that takes the event into account: house words, examples and past rulings."""

from collections import defaultdict
from dataclasses import replace

from facilitator import languages
from facilitator.angrygrams import letters
from facilitator.angrygrams.state import Entry, RecordedLanguage, Round
from facilitator.angrygrams.themes import spellings, theme_list
from facilitator.angrygrams.words.facts import RulingsAccepted
from facilitator.event import Event
from facilitator.referee import dictionary, themes
from facilitator.referee.advice import Advice
from facilitator.referee.lexicon import Lexicon, lexicon, titles
from facilitator.settings.declared import CLASSIC_THEMES
from facilitator.storage.background import Pace


def words_of(event: Event) -> Lexicon:
    return lexicon(event.game.language.code)


def theme_of(event: Event, text: str) -> themes.Theme:
    examples = given.words if (given := event.setup.examples.get(text)) else []
    return words_of(event).understand(text, tuple(word.lower() for word in examples))


def advice(event: Event, word: str, theme: str) -> Advice:
    """A word list is its own dictionary, and nothing else fits it."""
    listed = event.setup.word_lists.get(theme, [])
    found = words_of(event).advise(word, theme_of(event, theme), {*event.setup.words, *listed})
    if listed:
        found = replace(found, fits=word in listed)
    if event.setup.show.dictionary:
        return found
    return Advice(word, "unchecked", None, found.fits, None, [])


def is_real(event: Event, word: str) -> bool:
    is_listed = any(word in words for words in event.setup.word_lists.values())
    if is_listed or word in event.setup.words or not event.setup.show.dictionary:
        return True
    return words_of(event).status(word.lower()) != "unknown"


def earlier_ruling(event: Event, theme: str, word: str, pace: Pace = iter) -> Entry | None:
    """The latest entry of any form of `word` under this theme."""
    family = words_of(event).family(word.lower())
    for entry in pace(reversed(_ruled_under(event, theme))):
        if not family.isdisjoint(words_of(event).family(entry.word.lower())):
            return entry
    return None


def split_rulings(event: Event, pace: Pace) -> list[list[Entry]]:
    """Each group is one word, or its forms, ruled both on and off the same theme.

    One that the host has accepted is left out until that word is ruled on again.
    """
    game, root, groups = event.game, words_of(event).root, defaultdict(list)
    themes = {past.number: past.theme.lower() for past in game.rounds}
    for entry in pace(list(game.entries.values())):
        if not entry.parked and game.was_judged(entry):
            groups[themes[entry.round], root(entry.word.lower())].append(entry)
    return [
        group
        for group in pace(groups.values())
        if len({entry.themed for entry in group}) == 2
        and any(game.accepted_rulings.get(entry.id) != entry.revision for entry in group)
    ]


def accept_rulings(event: Event, entry_ids: list[int]) -> RulingsAccepted:
    """By entry, so that a ruling which the host has not yet seen is not dismissed with them."""
    return RulingsAccepted([event.game.entry(entry_id).id for entry_id in entry_ids])


def _ruled_under(event: Event, theme: str) -> list[Entry]:
    """Oldest first."""
    rounds = (past for past in event.game.rounds if past.theme.lower() == theme.lower())
    ruled = [entry for past in rounds for entry in event.game.scored_in(past.number)]
    return sorted(filter(event.game.was_judged, ruled), key=lambda entry: entry.id)


def next_theme(event: Event) -> str | None:
    spare = titles(event.game.language.code)
    return theme_list.next_theme(event.game, spare, event.setup.word_lists)


def room_missed(event: Event, played: Round) -> list[str]:
    """Three long words that fitted the theme and the deck, and that nobody played."""
    if listed := event.setup.word_lists.get(played.theme):
        playable, __ = spellings.sort_out(
            listed, event.game.alphabet, played.hand, lambda word: not _is_fit(event, word.lower())
        )
        spelt = spellings.who_spelt(event.game, played.theme, playable)
        return [word for word, players in spelt.items() if not players][:3]
    if not event.setup.show.dictionary:
        return []  # the room is playing in some other language
    found = {
        form
        for word in {entry.word for entry in event.game.scored_in(played.number)}
        for form in words_of(event).family(word.lower())
    }
    deck = "".join(letters.deck(event.game.plan.sets, event.game.language.letters).elements())
    missed = []
    for word in words_of(event).long_answers(theme_of(event, played.theme), played.hand):
        unplayed = found.isdisjoint(words_of(event).family(word))
        if unplayed and _is_fit(event, word) and dictionary.can_spell(word.upper(), deck):
            missed.append(word.upper())
            if len(missed) == 3:
                break
    return missed


def _is_fit(event: Event, word: str) -> bool:
    return not (event.setup.masks.get(word.upper()) or words_of(event).is_unfit_for_school(word))


def as_recorded(code: str) -> RecordedLanguage:
    """A language as today's tables have it, for an event's log."""
    chosen = languages.named(code)
    classics = titles(code, "classic") or list(CLASSIC_THEMES)
    return RecordedLanguage(chosen.code, chosen.letters, classics)
