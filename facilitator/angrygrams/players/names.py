"""How names are compared and searched. The tablet's `search.js` follows this while offline."""

import unicodedata
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import lru_cache
from heapq import nlargest
from itertools import product, starmap
from typing import Any

from facilitator.angrygrams.state import Player
from facilitator.text import NAME_LIMIT, UNSPLIT_LETTERS, fold

_APOSTROPHES = "'’‘ʼʻ`´′"
_SEPARATORS = '-‐‑‒–—−_.,/()"“”'
_PUNCTUATION = dict.fromkeys(_APOSTROPHES, "") | dict.fromkeys(_SEPARATORS, " ")
# As German and the Nordic languages write these letters on a keyboard that lacks them.
_WRITTEN_OUT = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
_ALIKE = 0.85
_PLAIN = str.maketrans(_PUNCTUATION)


@lru_cache(maxsize=16384)
def key(name: str) -> str:
    """The name without case, accents, apostrophes or hyphens."""
    return " ".join(fold(name.translate(_PLAIN)).split()) or name


@lru_cache(maxsize=16384)
def _spellings(name: str) -> frozenset[str]:
    """Björn is "bjorn" or "bjoern". Only for searching: Bjoern may be somebody else."""
    letters = unicodedata.normalize("NFC", name).lower()
    return frozenset({key(name), key("".join(_WRITTEN_OUT.get(char, char) for char in letters))})


def closeness(typed: str, name: str) -> int:
    """3 for the whole name, 2 for the starts of its words, 1 for any part of it, and 0 for none."""
    return max(starmap(_closeness, product(_spellings(typed[:NAME_LIMIT]), _spellings(name))))


def _closeness(wanted: str, known: str) -> int:
    if wanted == known:
        return 3
    if all(f" {word}" in f" {known}" for word in wanted.split()):
        return 2
    return int(wanted.replace(" ", "") in known.replace(" ", ""))


def resembles(typed: str, name: str) -> bool:
    """Part of the name, its words shortened or in another order, or a slip or two in spelling."""
    wanted, known = key(typed), key(name)
    if {*wanted.split()} <= {*known.split()} or {*known.split()} <= {*wanted.split()}:
        return True
    if wanted[0] != known[0] or any(map(str.isdigit, wanted + known)):
        return False
    if " " in wanted and _shortens(wanted.split(), known.split()):
        return True
    matcher = SequenceMatcher(None, wanted, known)
    return matcher.quick_ratio() > _ALIKE and matcher.ratio() > _ALIKE


def _shortens(one: list[str], other: list[str]) -> bool:
    """As Ben Gold does Benjamin Gold, or the other way round."""
    pairs = zip(one, other, strict=False)
    return len(one) == len(other) and all(a.startswith(b) or b.startswith(a) for a, b in pairs)


def likeliest(name: str, players: Iterable[Player], most: int) -> list[Player]:
    """Those whose names are most like this one, which may be a misspelling of theirs."""
    matcher = SequenceMatcher(b=key(name))

    def likeness(player: Player) -> float:
        matcher.set_seq1(key(player.name))
        return matcher.ratio()

    return nlargest(most, players, key=likeness)


def folding_table() -> dict[str, Any]:
    """What a browser must replace, beyond what Unicode's own case and accent rules do."""
    return {"punctuation": _PUNCTUATION, "letters": UNSPLIT_LETTERS, "writtenOut": _WRITTEN_OUT}
