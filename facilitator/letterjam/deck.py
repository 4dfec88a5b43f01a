"""The cards and tokens, and how the cards are dealt."""

from collections import Counter
from collections.abc import Sequence
from random import Random

DECK = {
    "A": 4, "B": 2, "C": 3, "D": 3, "E": 6, "F": 2, "G": 2, "H": 3, "I": 4, "K": 2, "L": 3,
    "M": 2, "N": 3, "O": 4, "P": 2, "R": 4, "S": 4, "T": 4, "U": 3, "W": 2, "Y": 2,
}  # fmt: skip
DECK_SIZE = sum(DECK.values())
USUAL_LENGTH = 5
TOKENS = {2: (6, 5), 3: (6, 5), 4: (4, 7), 5: (5, 6), 6: (6, 5)}  # players: red, green
FEWEST_PLAYERS, MOST_PLAYERS = min(TOKENS), max(TOKENS)
SHORTEST, LONGEST = 3, 7
_MOST_TRIES = 200


def deal(players: int, words: Sequence[str], shuffler: Random) -> tuple[list[str], str]:
    """Even hands that each hold one of `words`, and the cards left over.

    Only a quarter of random ten-card hands hold a seven-letter word, so each hand is built
    around a word, and filled up at random. A language with too few words leaves some to chance.
    """
    for _ in range(_MOST_TRIES):
        seeds: list[str] = []
        left = Counter(DECK)
        for word in shuffler.sample(words, len(words)):
            if len(seeds) < players and Counter(word) <= left:
                seeds.append(word)
                left -= Counter(word)
        if len(seeds) == players:
            break
    seeds += [""] * (players - len(seeds))
    rest = shuffled("".join(left.elements()), shuffler)
    hands = []
    for seed in seeds:
        fill = DECK_SIZE // players - len(seed)
        hands.append("".join(sorted(seed + rest[:fill])))
        rest = rest[fill:]
    return hands, rest


def out_of_order(word: str, shuffler: Random) -> str:
    while (mixed := shuffled(word, shuffler)) == word and len(set(word)) > 1:
        pass
    return mixed


def shuffled(letters: str, shuffler: Random) -> str:
    return "".join(shuffler.sample(letters, len(letters)))
