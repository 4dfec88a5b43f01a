"""The deck, and which words it can play."""

import math
from collections import Counter
from collections.abc import Mapping

from facilitator.text import clean_word

HAND = 7
SHORTEST_WORD = 2
WORD_LENGTHS = range(SHORTEST_WORD, HAND + 1)
SET = {
    "A": 9, "B": 2, "C": 2, "D": 4, "E": 12, "F": 2, "G": 3, "H": 2, "I": 9, "J": 1, "K": 1,
    "L": 4, "M": 2, "N": 6, "O": 8, "P": 2, "Q": 1, "R": 6, "S": 4, "T": 6, "U": 4, "V": 2,
    "W": 2, "X": 1, "Y": 2, "Z": 1,
}  # fmt: skip


def sets_for(players: int, one_set: Mapping[str, int]) -> int:
    return max(2, sets_needed(players, one_set))


def sets_needed(players: int, one_set: Mapping[str, int]) -> int:
    return math.ceil(HAND * players / sum(one_set.values()))


def deck(sets: int, one_set: Mapping[str, int]) -> Counter[str]:
    return Counter({letter: count * sets for letter, count in one_set.items() if count})


def playable(text: str, alphabet: str) -> str:
    return clean_word(text, SHORTEST_WORD, HAND, alphabet)
