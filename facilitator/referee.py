"""Advice on words that takes the event into account: house words, examples and past rulings."""

from collections import defaultdict

from facilitator.angrygrams import letters
from facilitator.angrygrams.state import Entry, Round
from facilitator.event import Event
from facilitator.words import dictionary, themes
from facilitator.words.advice import Advice, advise


def theme_of(event: Event, text: str) -> themes.Theme:
    examples = event.house.examples.get(text, [])
    return themes.understand(text, tuple(word.lower() for word in examples))


def advice(event: Event, word: str, theme: str) -> Advice:
    return advise(word, theme_of(event, theme), event.house.words)


def is_real(event: Event, word: str) -> bool:
    return word in event.house.words or dictionary.status(word.lower()) != "unknown"


def earlier_ruling(event: Event, theme: str, word: str) -> Entry | None:
    """The latest entry of any form of `word` under this theme."""
    rounds = {past.number for past in event.game.rounds if past.theme.lower() == theme.lower()}
    family = dictionary.family(word.lower())
    for entry in reversed(event.game.entries.values()):
        ruled = entry.round in rounds and not entry.parked
        if ruled and not family.isdisjoint(dictionary.family(entry.word.lower())):
            return entry
    return None


def split_rulings(event: Event) -> list[list[Entry]]:
    """Each group is one word, or its forms, ruled both on and off the same theme."""
    themes_by_round = {past.number: past.theme.lower() for past in event.game.rounds}
    groups = defaultdict(list)
    for entry in event.game.entries.values():
        if not entry.parked:
            groups[themes_by_round[entry.round], dictionary.root(entry.word.lower())].append(entry)
    return [group for group in groups.values() if len({entry.themed for entry in group}) == 2]


def room_missed(event: Event, played: Round) -> list[str]:
    """Three long words that fitted the theme and the deck, and that nobody played."""
    found = {
        form
        for word in {entry.word for entry in event.game.scored_in(played.number)}
        for form in dictionary.family(word.lower())
    }
    deck = "".join(letters.deck(event.game.plan.sets).elements())
    missed = []
    for word in themes.long_answers(theme_of(event, played.theme)):
        unplayed = found.isdisjoint(dictionary.family(word))
        shown = not event.house.masks.get(word.upper())
        if unplayed and shown and dictionary.can_spell(word.upper(), deck):
            missed.append(word.upper())
            if len(missed) == 3:
                break
    return missed
