"""Is it a word, what is it a form of, and what was probably meant? All in lower case."""

import re
from collections.abc import Callable
from functools import cache, lru_cache
from string import ascii_lowercase
from typing import Literal

from facilitator.referee.safety import is_fit_to_offer, is_offensive
from facilitator.referee.table import Table, table

Status = Literal["word", "rare", "unknown", "unchecked"]

# SCOWL's list sizes.
COMMON = 20
FAMILIAR = 50
STANDARD = 70
_ABSENT = 99


def size(word: str) -> int:
    return size_in(table("dictionary"), word)


def size_in(words: Table | None, word: str) -> int:
    """The smallest list that has the word, so lower is commoner."""
    row = words and words.get(word)
    return int(row[0]) if row else _ABSENT


def status(word: str) -> Status:
    found = size(word)
    return "word" if found <= STANDARD else "unknown" if found == _ABSENT else "rare"


def bases(word: str) -> list[tuple[str, str]]:
    """Each base word with its part of speech (n, v or a): GEESE gives ("goose", "n")."""
    row = table("dictionary").get(word)
    return [(base[1:], base[0]) for base in row[1].split()] if row else []


def singulars(word: str) -> set[str]:
    """The word itself, and any noun that it is the plural of."""
    found = {base for base, part in bases(word) if part == "n"}
    # Newer nouns, such as EMOJI, are missing from WordNet.
    if not bases(word) and re.search("[^sui]s$", word) and size(word[:-1]) < _ABSENT > size(word):
        found.add(word[:-1])
    return {word, *found}


@lru_cache(maxsize=8192)
def family(word: str) -> set[str]:
    """Two words are forms of one another if their families meet."""
    return singulars(word) | {base for base, _ in bases(word)}


@lru_cache(maxsize=16384)
def root(word: str) -> str:
    """The shortest of its family: SAND, for SAND and SANDS alike."""
    return shortest(family(word))


def shortest(forms: set[str]) -> str:
    return min(forms, key=lambda form: (len(form), form))


def near_spellings(word: str) -> list[str]:
    return nearest(word, ascii_lowercase, size, is_offensive)


def nearest(
    word: str, letters: str, size_of: Callable[[str], int], is_rude: Callable[[str], bool]
) -> list[str]:
    """Up to three words one slip away: the commonest, with reorderings first."""
    near = set()
    for at in range(len(word) + 1):
        head, tail = word[:at], word[at:]
        near |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        near.update(head + letter + rest for letter in letters for rest in (tail, tail[1:]))
    real = [other for other in near - {word} if size_of(other) <= STANDARD and not is_rude(other)]
    real.sort(key=lambda other: (sorted(other) != sorted(word), size_of(other), other))
    return real[:3]


def words_of(length: int, largest_size: int) -> list[str]:
    rows = re.findall(rf"\n([a-z]{{{length}}})\t(\d+)", table("dictionary").text)
    return [word for word, found in rows if int(found) <= largest_size]


@cache
def common_words(length: int) -> list[str]:
    """Everyday words that are fit to offer to a player."""
    return [word for word in words_of(length, COMMON) if is_fit_to_offer(word)]


def can_spell(word: str, letters: str) -> bool:
    return all(word.count(letter) <= letters.count(letter) for letter in word)
