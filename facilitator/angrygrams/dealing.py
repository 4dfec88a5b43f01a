"""Deals hands ahead of time, for printing. Each must be fair to start the game with."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from facilitator.languages import _
from facilitator.refusal import BadInput
from facilitator.text import fold

WORD_LENGTHS = (3, 4)  # that a hand is searched for
_FEWEST_OF_A_KIND = 2
_TRIES_A_HAND = 2000


class Deal(NamedTuple):
    hands: list[str]
    bag: str


def mixed(deck: Counter[str], chance: Random) -> str:
    cards = sorted(deck.elements())
    chance.shuffle(cards)
    return "".join(cards)


def deal(deck: Counter[str], players: int, hand: int, words: Iterable[str], chance: Random) -> Deal:
    """A poor hand swaps cards at random, with the bag or another hand, until it is fair.

    `words` are everyday ones, in capitals.
    """
    cards = list(mixed(deck, chance))
    # In hands of five, a German deck can run out of vowels before it runs out of cards.
    lacks = _what_a_hand_lacks(words, hand, min(_FEWEST_OF_A_KIND, _vowels(cards) // players))

    def lacking(*places: int) -> int:
        holders = {place // hand for place in places if place < players * hand}
        return sum(lacks("".join(sorted(cards[n * hand : (n + 1) * hand]))) for n in holders)

    poor, tries = list(range(players)), _TRIES_A_HAND * players
    while poor and (tries := tries - 1):
        if not lacking(own := poor[-1] * hand + chance.randrange(hand)):
            poor.pop()
            continue
        other = chance.randrange(len(cards))
        before = lacking(own, other)
        cards[own], cards[other] = cards[other], cards[own]
        if lacking(own, other) > before:
            cards[own], cards[other] = cards[other], cards[own]
        elif lacking(other) and other // hand not in poor:
            poor.insert(0, other // hand)
    if poor:
        raise BadInput("cannot_deal", _("This deck cannot be dealt fairly. Print letter cards."))
    dealt = "".join(cards)
    return Deal([dealt[n * hand : (n + 1) * hand] for n in range(players)], dealt[players * hand :])


def _vowels(letters: Iterable[str]) -> int:
    return sum(fold(letter) in "aeiou" for letter in letters)


def _what_a_hand_lacks(words: Iterable[str], hand: int, fewest_vowels: int) -> Callable[[str], int]:
    """Given its letters in order. One word is the rule, but a larger hand can afford a choice."""
    anagrams = {"".join(sorted(word)) for word in words}
    wanted = hand - 4 if anagrams else 0

    @cache
    def lacks(letters: str) -> int:
        vowels = _vowels(letters)
        consonants = len(letters) - vowels - letters.count("Y")  # which some would call a vowel
        parts = {"".join(part) for n in WORD_LENGTHS for part in combinations(letters, n)}
        short = (fewest_vowels - vowels, _FEWEST_OF_A_KIND - consonants)
        return sum(max(0, by) for by in (*short, wanted - len(parts & anagrams)))

    return lacks
