"""Finds the everyday English words that SCOWL calls rare, files as abbreviations, or lacks.

wordfreq says which spellings are common. It counts names, slips and other languages too, so the
dictionaries must also show that a spelling is an ordinary word.
"""

import re
from pathlib import Path
from string import ascii_lowercase

from simplemma.strategies.dictionaries import DefaultDictionaryFactory
from wordfreq import iter_wordlist, zipf_frequency

from facilitator.referee.dictionary import STANDARD, nearest

# On the Zipf scale, where 3 is once in a million words and each step is ten times as often.
_EVERYDAY = 2.5
_VERY_COMMON = 3.5
_IN_USE = 2.0  # for an inflected form
_FAR_COMMONER = 1.3
_NEIGHBOURS = ("de", "es", "fr", "it", "nl", "pt")
_SHORT = 5  # letters; most such words are one slip from a commoner one
_SHAPE = re.compile("(?=.*[aeiouy])[a-z]{3,15}")


class EverydayWords:
    def __init__(self, share: Path, sizes: dict[str, int], wordnet: set[str]) -> None:
        """`wordnet` is its words as it writes them, with their capitals."""
        self.sizes, self.wordnet = sizes, wordnet
        scowl, british = share / "dict/scowl", (share / "hunspell/en_GB.dic").read_text("utf-8")
        self.british = set(re.findall(r"^\w+(?=/|$)", british, re.MULTILINE))
        self.lemmas = dict(DefaultDictionaryFactory().get_dictionary("en"))
        self.abbreviations = _listed(scowl, "*-abbreviations", STANDARD)
        self.informal = _listed(scowl, "special-hacker", 95) | _listed(scowl, "variant_3-words", 95)
        self.numerals = _listed(scowl, "special-roman-numerals", 95)
        self.known_names = _capitalised(scowl, STANDARD)
        self.possible_names = _capitalised(scowl, 95) | {
            word.lower() for word in {*wordnet, *self.british, *self.lemmas} if word.istitle()
        }

    def missed(self) -> set[str]:
        shaped = filter(_SHAPE.fullmatch, iter_wordlist("en"))
        common = (word for word in shaped if not self._is_known(word) and _zipf(word) >= _EVERYDAY)
        found: set[str] = set()
        for word in common:
            if self._is_clipping(word):
                found |= {word, *self._forms(word)}
            elif self._is_attested(word):
                found |= {word, *self._forms(word) - self.possible_names - self.abbreviations}
        return {word for word in found if _SHAPE.fullmatch(word) and not self._is_known(word)}

    def _is_clipping(self, word: str) -> bool:
        """An abbreviation that people inflect like any word: BIO has BIOS, but AVG has no AVGS."""
        return word in self.abbreviations and any(
            _zipf(form) >= (_EVERYDAY if self._is_known(form) else _VERY_COMMON)
            for form in self._forms(word)
        )

    def _is_attested(self, word: str) -> bool:
        signs = [
            word in self.sizes or word in self.informal,
            word in self.wordnet,
            self.lemmas.get(word) == word,
            word in self.british,
            bool(self._forms(word) - self.possible_names),
        ]
        # Some dictionary has an obscure sense for most short names and fragments.
        doubts = [word in self.possible_names, word in self.abbreviations, len(word) == 3]
        return (
            sum(signs) - sum(doubts) >= 2
            and word not in self.known_names
            and word not in self.numerals
            and all(_zipf(word, code) - _zipf(word) < _FAR_COMMONER for code in _NEIGHBOURS)
            and not self._is_slip(word)
        )

    def _is_slip(self, word: str) -> bool:
        """BELIVE is in old dictionaries, but is common only as a misspelling."""
        if len(word) <= _SHORT or word in self.wordnet or word in self.british or self._forms(word):
            return False
        near = nearest(word, ascii_lowercase, lambda w: self.sizes.get(w, 99), lambda _: False)
        return any(_zipf(other) - _zipf(word) >= _FAR_COMMONER for other in near)

    def _forms(self, word: str) -> set[str]:
        stems = {word, word.removesuffix("e"), word + word[-1]}
        guesses = {f"{word}s", f"{word}es", *(s + end for s in stems for end in ("ed", "ing"))}
        return {f for f in guesses if self.lemmas.get(f) == word and _zipf(f) >= _IN_USE}

    def _is_known(self, word: str) -> bool:
        return self.sizes.get(word, 99) <= STANDARD


def _capitalised(scowl: Path, largest: int) -> set[str]:
    names = _listed(scowl, "*-upper", largest) | _listed(scowl, "*-proper-names", largest)
    return {name.lower() for name in names}


def _listed(scowl: Path, lists: str, largest: int) -> set[str]:
    paths = (path for path in scowl.glob(f"{lists}.*") if int(path.suffix[1:]) <= largest)
    return {word for path in paths for word in path.read_text("utf-8").split()}


def _zipf(word: str, code: str = "en") -> float:
    return float(zipf_frequency(word, code))
