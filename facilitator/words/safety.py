"""Spots slurs and obscenities, as whole words only."""

import re
from functools import cache, lru_cache

from facilitator.text import fold
from facilitator.words.table import DATA

# Fine for a player to choose, but not for the app to come up with at a party.
_GRIM = re.compile("abort|abus|bloody|damn|kill|murder|naked|nude|sex|slave|suicid|tortur")


@cache
def _blocked() -> frozenset[str]:
    lines = (DATA / "blocked.txt").read_text("utf-8").splitlines()
    words = [word for line in lines if not line.startswith("#") for word in line.split()]
    plurals = (
        word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s") for word in words
    )
    return frozenset([*words, *plurals])


@lru_cache(maxsize=8192)
def is_offensive(text: str) -> bool:
    words = re.findall(r"[^\W\d_]+", fold(text))
    # Spacing a word out, one letter at a time, does not hide it.
    spaced_out = ["".join(words)] if all(len(word) == 1 for word in words) else []
    return not _blocked().isdisjoint(words + spaced_out)


def is_fit_to_offer(word: str) -> bool:
    return not (is_offensive(word) or _GRIM.match(word))
