"""How names are compared and searched. `static/js/scorer/search.js` follows this while offline."""

from functools import lru_cache
from typing import Any

from facilitator.text import NAME_LIMIT, UNSPLIT_LETTERS, fold

_APOSTROPHES = "'’‘ʼʻ`´′"
_SEPARATORS = '-‐‑‒–—−_.,/()"“”'
_PUNCTUATION = dict.fromkeys(_APOSTROPHES, "") | dict.fromkeys(_SEPARATORS, " ")
_PLAIN = str.maketrans(_PUNCTUATION)


@lru_cache(maxsize=16384)
def key(name: str) -> str:
    """The name without case, accents, apostrophes or hyphens."""
    return " ".join(fold(name.translate(_PLAIN)).split()) or name


def closeness(typed: str, name: str) -> int:
    """3 for the whole name, 2 for the starts of its words, 1 for any part of it, and 0 for none."""
    wanted, known = key(typed[:NAME_LIMIT]), key(name)
    if wanted == known:
        return 3
    if all(f" {word}" in f" {known}" for word in wanted.split()):
        return 2
    return int(wanted.replace(" ", "") in known.replace(" ", ""))


def folding_table() -> dict[str, Any]:
    """What a browser must replace, beyond what Unicode's own case and accent rules do."""
    return {"punctuation": _PUNCTUATION, "letters": UNSPLIT_LETTERS}
