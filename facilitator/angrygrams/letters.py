"""The deck, and which words it can play."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from facilitator.settings.declared import FULL_HAND, SMALLEST_HAND, Plan
from facilitator.text import clean_word

SHORTEST_WORD = 2
WORD_LENGTHS = range(SHORTEST_WORD, FULL_HAND + 1)
SET = {
    "A": 9, "B": 2, "C": 2, "D": 4, "E": 12, "F": 2, "G": 3, "H": 2, "I": 9, "J": 1, "K": 1,
    "L": 4, "M": 2, "N": 6, "O": 8, "P": 2, "Q": 1, "R": 6, "S": 4, "T": 6, "U": 4, "V": 2,
    "W": 2, "X": 1, "Y": 2, "Z": 1,
}  # fmt: skip


class Shortage(NamedTuple):
    needed: int
    held: int
    sets: int  # that would be enough
    hand: int | None  # the largest that the letters held would fill
    to_write: Counter[str]
    extra_letters: int  # in all, once those are written


def sets_for(players: int, one_set: Mapping[str, int], hand: int) -> int:
    return max(2, _sets_needed(hand * players, one_set))


def deck(sets: int, one_set: Mapping[str, int]) -> Counter[str]:
    return Counter({letter: count * sets for letter, count in one_set.items() if count})


def in_play(plan: Plan, players: int, one_set: Mapping[str, int]) -> Counter[str]:
    if plan.letters == "phones":
        return deck(sets_for(players, one_set, plan.hand), one_set)
    return deck(plan.sets, one_set) + _in_proportion(plan.extra_letters, one_set)


def shortage(plan: Plan, players: int, one_set: Mapping[str, int]) -> Shortage | None:
    in_sets, needed = plan.sets * sum(one_set.values()), plan.hand * players
    if (held := in_sets + plan.extra_letters) >= needed or plan.letters == "phones":
        return None
    smaller = held // players if held // players >= SMALLEST_HAND else None
    to_write = _in_proportion(needed - in_sets, one_set) - _in_proportion(
        plan.extra_letters, one_set
    )
    sets = _sets_needed(needed, one_set)
    return Shortage(needed, held, sets, smaller, to_write, needed - in_sets)


def tape_centimetres(hand: int) -> int:
    """For a loop that lies flat behind a row of 45 mm cards, with some over for the join."""
    return 10 * hand


def playable(text: str, alphabet: str, hand: int) -> str:
    return clean_word(text, SHORTEST_WORD, hand, alphabet)


def _sets_needed(cards: int, one_set: Mapping[str, int]) -> int:
    return math.ceil(cards / sum(one_set.values()))


def _in_proportion(cards: int, one_set: Mapping[str, int]) -> Counter[str]:
    """A larger number only adds letters, so none that is already written is wasted."""
    whole, part = divmod(cards, sum(one_set.values()))
    spread = sorted(((n + 0.5) / count, c) for c, count in one_set.items() for n in range(count))
    return deck(whole, one_set) + Counter(letter for __, letter in spread[:part])
