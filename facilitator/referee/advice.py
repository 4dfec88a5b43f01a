"""Everything the referee can say about one word."""

import tomllib
from collections.abc import Collection
from dataclasses import dataclass

from facilitator.referee import dictionary, senses
from facilitator.referee.safety import is_offensive
from facilitator.referee.senses import Sense
from facilitator.referee.table import DATA
from facilitator.referee.themes import Theme
from facilitator.text import clean_word

LONGEST_LOOKUP = 30
_GUIDE = tomllib.loads((DATA / "meanings.toml").read_text("utf-8"))
_KINDS = {name: name for name in _GUIDE["kinds"]} | _GUIDE["renamed"]
_UNHELPFUL = frozenset(_GUIDE["unhelpful"].split())
_MISREAD = frozenset(_GUIDE["misread"].split())


@dataclass(frozen=True)
class Advice:
    word: str
    status: dictionary.Status
    meaning: str | None
    fits: bool | None  # only a word list can say no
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
        _meaning(lower, meant, on_theme=bool(fits and meant and theme.closeness(meant[0]))),
        fits or None,
        None if base == lower or is_offensive(base) else base.upper(),
        [other.upper() for other in near],
    )


def _meaning(word: str, meant: list[Sense], on_theme: bool) -> str | None:
    """The likeliest sense in everyday words, if it is the usual one or the theme's kind."""
    labels = {sense: _label(word, sense) for sense in meant}
    if not meant or not (label := labels[meant[0]]):
        return None
    first, is_kind = meant[0], label in _KINDS.values()
    if is_kind and on_theme:
        return label
    if not _MISREAD.isdisjoint({word, first.lemma}):
        return None
    # "Bird" is right for DUCK, however often people duck.
    rivals = [sense for sense in meant if sense.id[0] == "n"] if is_kind else meant
    others = [sense for sense in rivals if labels[sense] != label]
    # Weights favour things, but neither a WORKER nor an EMPEROR is an insect.
    is_obscure = first.place > 2 and not first.uses
    if is_obscure or any(s.id[0] == first.id[0] and s.uses > first.uses + 1 for s in others):
        return None
    return label if _likelihood(others) < _likelihood(rivals) / 2 else None


def _likelihood(meant: list[Sense]) -> float:
    """Where the weights say little, WordNet's order decides."""
    return sum(sense.weight + 1 / sense.place for sense in meant)


def _label(word: str, sense: Sense) -> str | None:
    def is_news(label: str) -> bool:
        return {word, sense.lemma}.isdisjoint(label.split())

    above = (senses.synset(kind).name for kind in senses.lineage(sense.id)[1:])
    kinds = [_KINDS[name] for name in above if name in _KINDS] if sense.id[0] == "n" else []
    labels = senses.synset(sense.id).labels
    plain = [label for label in labels if _UNHELPFUL.isdisjoint(label.split())]
    label = next(filter(is_news, kinds + plain), None)
    return f"to {label}" if label and sense.id[0] == "v" else label
