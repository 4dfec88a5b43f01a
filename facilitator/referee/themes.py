"""Whether a word is likely to fit a theme. The answer is "likely" or nothing, never "no"."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from facilitator.referee import dictionary, library, senses
from facilitator.referee.safety import is_fit_to_offer
from facilitator.referee.senses import Sense
from facilitator.text import fold

# Above this many kinds, a noun such as "object" says nothing about a word.
_BROADEST = 5000
# Above this many, as for "animal", obscure words would make hints too common to mean much.
_BROAD = 2000
_DEEPEST_SENSE = 4


@dataclass(frozen=True)
class Theme:
    words: frozenset[str] = frozenset()
    verbs: frozenset[str] = frozenset()
    never: frozenset[str] = frozenset()
    kinds: frozenset[str] = frozenset()
    written: bool = False  # it has a pack

    @property
    def has_hints(self) -> bool:
        return bool(self.words or self.verbs or self.kinds)

    def fits(self, word: str) -> bool:
        nouns = dictionary.singulars(word)
        if nouns & self.words or dictionary.family(word) & self.verbs:
            return True
        if nouns & self.never:
            return False
        meant = (sense for noun in nouns for sense in self._likely_senses(noun))
        kinds = {kind for sense in meant for kind in self.kinds & {*senses.lineage(sense.id)}}
        familiar = min(map(dictionary.size, nouns)) <= dictionary.FAMILIAR
        return any(familiar or senses.synset(kind).kinds < _BROAD for kind in kinds)

    def _likely_senses(self, noun: str) -> list[Sense]:
        nouns = senses.of_lemma(noun, "n")
        if not self.written:
            return nouns[:_DEEPEST_SENSE]
        # A pack already lists the everyday words, so its kinds need only add unambiguous ones.
        everyday = dictionary.size(noun) <= dictionary.FAMILIAR
        return [s for s in senses.of_word(noun)[:1] if s in nouns] if everyday else nouns[:2]

    def closeness(self, sense: Sense) -> int:
        """How strongly one sense of a word suggests this theme; 0 if not at all."""
        lineage = senses.lineage(sense.id)
        if self.kinds.intersection(lineage):
            return 10
        names = (senses.synset(ancestor).name for ancestor in lineage[1:5])
        listed = self.verbs if sense.id.startswith("v") else self.words
        return max((5 - step for step, name in enumerate(names) if name in listed), default=0)


@lru_cache(maxsize=128)
def understand(text: str, examples: tuple[str, ...] = ()) -> Theme:
    """What can be known about a theme from the library, WordNet and the host's examples."""
    whole = library.pack_for(text)
    parts = [fold(text)] if whole else re.split(r",|/|&|\b(?:or|and)\b", fold(text))
    packs = [pack for part in parts if (pack := library.pack_for(part))]
    kinds = {senses.named(reference) for pack in packs for reference in pack.kinds}
    kinds.update(kind for part in parts if not library.pack_for(part) for kind in _category(part))
    # Parts are themes of their own only if all make sense: "black and white" is not "white".
    if not all(library.pack_for(part) or any(_category(part)) for part in parts):
        packs, kinds = [], set()
    given = {noun for example in examples for noun in dictionary.singulars(example)}
    commonest = [sense for noun in given for sense in senses.of_word(noun)[:1]]
    kinds.update(s.id for s in commonest if senses.synset(s.id).kinds < _BROADEST // 10)
    return Theme(
        frozenset(given.union(*(pack.words for pack in packs))),
        frozenset().union(
            (s.lemma for s in commonest if s.id.startswith("v")), *(pack.verbs for pack in packs)
        ),
        frozenset().union(*(pack.never for pack in packs)),
        frozenset(kinds),
        written=len(packs) == len(parts),
    )


def _category(text: str) -> Iterator[str]:
    """The noun that a typed theme names, if it names one: "a musical instrument"."""
    *modifiers, head = library.essence(text) or [""]
    first, _, rest = re.sub(r"^(?:an?|the) ", "", text.strip()).partition(" of ")
    # "Something light" asks for light things, not kinds of light.
    if re.search(r"thing|stuff", text) and senses.of_lemma(head, "a"):
        return
    lemmas = [" ".join([*modifiers, noun]) for noun in sorted(dictionary.singulars(head))]
    lemmas += [f"{noun} of {rest}" for noun in sorted(dictionary.singulars(first))]  # birds of prey
    options = [sense for lemma in lemmas for sense in senses.of_lemma(lemma, "n")]
    best = max(options, key=lambda s: senses.synset(s.id).kinds / s.place**1.5, default=None)
    if best and 1 < senses.synset(best.id).kinds < _BROADEST:
        yield best.id


@lru_cache(maxsize=16)
def long_answers(theme: Theme, hand: int) -> list[str]:
    """Familiar words that fit, for "Words nobody found"."""
    if theme.written:
        found = {w for w in theme.words | theme.verbs if dictionary.size(w) <= dictionary.FAMILIAR}
    else:
        common = dictionary.common_words(hand) + dictionary.common_words(hand - 1)
        found = set(filter(theme.fits, common))
    return list(filter(is_fit_to_offer, long_ones(found, hand, dictionary.size)))


def long_ones(words: Iterable[str], hand: int, size_of: Callable[[str], int]) -> list[str]:
    """Those that use a whole hand and then all but one card, the commonest first."""
    usable = (word for word in words if len(word) in (hand - 1, hand))
    # The tie-break scatters the choice across the alphabet, the same way each time.
    return sorted(usable, key=lambda word: (-len(word), size_of(word), crc32(word.encode())))
