"""Spots slurs and obscenities, however they are inflected or disguised."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from itertools import groupby, product

from facilitator.referee.table import DATA, without_comments
from facilitator.text import fold

OFFENSIVE_FILE = "blocked.txt"
STRICT_FILE = "strict.txt"

# Fine for a player to choose, but not for the app to come up with at a party.
_GRIM = re.compile("abort|abus|bloody|damn|kill|murder|naked|nude|sex|slave|suicid|tortur")

_LETTERS = re.compile(r"[^\W\d_]+")
_LETTERS_AND_SIGNS = re.compile(r"(?:[^\W_]|[$!@*])+")
_LOOKALIKES = str.maketrans("013457$!@", "oieastsia")
_ONE_AS_L = re.compile("1(?=.*[a-z])")  # not at the end, where Ana1 is only the first Ana
_PADDING = "0123456789!*"
_REPEATED = re.compile(r"(.)\1+")
_STRETCHED = re.compile(r"(.)\1\1+")


class Listing:
    """The words in a file, in each of their forms, less those that it marks as innocent."""

    def __init__(
        self, text: str, forms_of: Callable[[set[str]], set[str]], spell: Callable[[str], str]
    ) -> None:
        entries = spell(text).split()
        innocent = {word[1:] for word in entries if word.startswith("-")}
        forms = forms_of({word for entry in entries for word in _joined(entry) if word.isalpha()})
        self.words = frozenset(forms - innocent - {f"{word}s" for word in innocent})
        self.fragments = [word[1:] for word in entries if word.startswith("~")]
        self._spell = spell
        self._by_outline: dict[str, list[str]] = {}
        for word in self.words:
            self._by_outline.setdefault(_outline(word), []).append(word)

    def __contains__(self, text: str) -> bool:
        folded = self._spell(text)
        if folded.isalpha():
            return self._has(folded)
        return any(self._has(read) for word in set(_words(folded)) for read in _readings(word))

    def _has(self, word: str) -> bool:
        if any(fragment in word for fragment in self.fragments):
            return True
        if not _STRETCHED.search(word):
            return word in self.words
        # Three of a letter stand for one or two. Two do not, or RAPPED would be caught.
        return any(
            all(n > 2 or n == due for n, due in zip(_runs(word), _runs(rude), strict=True))
            for rude in self._by_outline.get(_outline(word), ())
        )


@cache
def _english(name: str) -> Listing:
    def forms_of(words: set[str]) -> set[str]:
        return {form for word in words for form in _inflections(word)}

    return Listing(without_comments((DATA / name).read_text("utf-8")), forms_of, fold)


def _joined(entry: str) -> Iterator[str]:
    """The entry "a|b+c|d" stands for AC, AD, BC and BD."""
    return map("".join, product(*(part.split("|") for part in entry.split("+"))))


def _inflections(word: str) -> Iterator[str]:
    yield word
    yield word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    if re.search("[^aeiou]y$", word):
        yield from (word[:-1] + ending for ending in ("ies", "ied", "ier", "iest", "ying"))
        return
    # One short syllable always doubles its last letter, so SPICED and JAPED come from elsewhere.
    stems = [] if re.fullmatch("[^aeiou]*[aeiou][^aeiouwxy]", word) else [word.removesuffix("e")]
    if re.search("[^aeiou][aeiou][^aeiouwxy]$", word):
        stems.append(word + word[-1])
    yield from (stem + ending for stem in stems for ending in ("ed", "ing", "er", "ers"))


def _outline(word: str) -> str:
    return _REPEATED.sub(r"\1", word)


def _runs(word: str) -> list[int]:
    return [len(list(run)) for _, run in groupby(word)]


def _words(text: str) -> Iterator[str]:
    """Each word, and each that is spelled out one character at a time."""
    for part in {text, *text.split()}:
        for pattern in (_LETTERS, _LETTERS_AND_SIGNS):
            for single, run in groupby(pattern.findall(part), lambda word: len(word) == 1):
                words = list(run)
                yield from ["".join(words)] if single else words


def _readings(word: str) -> Iterator[str]:
    """With digits and signs as the letters that they resemble. A bare number stays a number."""
    if word.isalpha():
        yield word
    elif _LETTERS.search(word):
        for core in {word, word.strip("!*"), word.rstrip(_PADDING), word.strip(_PADDING)}:
            for spelling in {core, _ONE_AS_L.sub("l", core)}:
                letters = spelling.translate(_LOOKALIKES)
                yield from {letters.replace("*", vowel) for vowel in "aeiou"}


@lru_cache(maxsize=8192)
def is_offensive(text: str) -> bool:
    return text in _english(OFFENSIVE_FILE)


@lru_cache(maxsize=8192)
def is_unfit_for_school(text: str) -> bool:
    """Offensive, or else an insult, or about sex, drugs or the toilet."""
    return is_offensive(text) or text in _english(STRICT_FILE)


def english_obscenities() -> Listing:
    return _english(OFFENSIVE_FILE)


def unfit_for_school() -> frozenset[str]:
    """Each such word in every form, but in no disguise."""
    return english_obscenities().words | _english(STRICT_FILE).words


def is_fit_to_offer(word: str) -> bool:
    return not (is_unfit_for_school(word) or _GRIM.match(word))
