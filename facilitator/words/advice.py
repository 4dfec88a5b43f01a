"""Everything the referee can say about one word."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from facilitator.text import A_TO_Z, clean_word
from facilitator.words import dictionary, senses
from facilitator.words.safety import is_offensive
from facilitator.words.senses import Sense
from facilitator.words.themes import Theme

_MOST_WORDS = 3


@dataclass(frozen=True)
class Advice:
    word: str
    status: dictionary.Status
    meaning: str | None
    fits: Literal[True] | None
    base: str | None
    suggestions: list[str]


def lookup_form(typed: str, alphabet: str = A_TO_Z) -> str:
    return clean_word(typed, 1, 30, alphabet)


def advise(word: str, theme: Theme, house_words: Collection[str] = ()) -> Advice:
    """`word` is in capitals A to Z, as are the house words."""
    lower = word.lower()
    status = "word" if word in house_words else dictionary.status(lower)
    offensive = is_offensive(lower)
    fits = theme.fits(lower)
    meant = [] if offensive or status == "unknown" else senses.of_word(lower)
    if fits:
        meant.sort(key=theme.closeness, reverse=True)
    base = meant[0].lemma if meant else lower
    near = dictionary.near_spellings(lower) if status == "unknown" else []
    return Advice(
        word,
        status,
        _meaning(lower, meant),
        fits or None,
        None if base == lower or is_offensive(base) else base.upper(),
        [other.upper() for other in near],
    )


def _meaning(word: str, meant: list[Sense]) -> str | None:
    """The likeliest sense, and the next if there is room, in three words at most."""
    said: list[str] = []
    for sense in meant[:4]:
        if said and (sense.id[0] != meant[0].id[0] or sense.weight < meant[0].weight / 5 - 1):
            continue
        labels = senses.synset(sense.id).labels
        label = next((text for text in labels if not {word, sense.lemma} & {*text.split()}), None)
        if label and sense.id.startswith("v") and not said:
            label = f"to {label}"
        so_far = " ".join(said).split()
        if label and label.split()[-1] not in so_far and len(so_far + label.split()) <= _MOST_WORDS:
            said.append(label)
        if len(said) == 2:
            break
    return ", ".join(said) or None
