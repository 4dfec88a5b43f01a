"""Everything the referee can say about one word."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from facilitator.referee import dictionary, senses
from facilitator.referee.safety import is_offensive
from facilitator.referee.senses import Sense
from facilitator.referee.table import DATA
from facilitator.referee.themes import Theme
from facilitator.text import clean_word

LONGEST_LOOKUP = 30
_MOST_WORDS = 3
_EVERYDAY = 35  # a SCOWL size
_GUIDE = tomllib.loads((DATA / "meanings.toml").read_text("utf-8"))
_KINDS = {name: name for name in _GUIDE["kinds"]} | _GUIDE["renamed"]
_UNHELPFUL = frozenset(_GUIDE["unhelpful"].split())


@dataclass(frozen=True)
class Advice:
    word: str
    status: dictionary.Status
    meaning: str | None
    fits: Literal[True] | None
    base: str | None
    suggestions: list[str]


def lookup_form(typed: str, alphabet: str) -> str:
    return clean_word(typed, 1, LONGEST_LOOKUP, alphabet)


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
    """The likeliest sense in everyday words, and a close second if there is room. Else nothing."""
    said: list[str] = []
    for sense in meant[:2]:
        is_close = sense.id[0] == meant[0].id[0] == "n" and sense.weight >= meant[0].weight / 2
        label = _label(word, sense)
        if sense is not meant[0] and not is_close:
            break
        if not label:
            continue
        so_far = " ".join(said).split()
        if label.split()[-1] not in so_far and len(so_far + label.split()) <= _MOST_WORDS:
            said.append(label)
    return ", ".join(said) or None


def _label(word: str, sense: Sense) -> str | None:
    def is_news(label: str) -> bool:
        return {word, sense.lemma}.isdisjoint(label.split())

    above = (senses.synset(kind).name for kind in senses.lineage(sense.id)[1:])
    kinds = [_KINDS[name] for name in above if name in _KINDS] if sense.id[0] == "n" else []
    plain = [label for label in senses.synset(sense.id).labels[:2] if _is_plain(label)]
    label = next(filter(is_news, kinds + plain), None)
    return f"to {label}" if label and sense.id[0] == "v" else label


def _is_plain(label: str) -> bool:
    words = label.split()
    return _UNHELPFUL.isdisjoint(words) and all(dictionary.size(w) <= _EVERYDAY for w in words)
