"""The library of themes, each with a pack of words that fit it."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from facilitator.referee import dictionary
from facilitator.referee.table import DATA
from facilitator.text import fold

TAGS = ("easy", "hard", "children")

_FILLER = re.compile(
    r"\b(?:(?:types?|kinds?|sorts?|names?|articles?|items?|pieces?|varieties) of|species|breeds?"
    r"|(?:some|any)thing|things?|stuff|items?|objects?|words?|an?|any|the|some|that|which|is|are"
    r"|you|we|one|people|your|d|can|could|might|would|may|be|to|of|very|really|name|related"
    r"|find|found|see|seen|lives?|living|colou?red)\b"
)
_PLACE = re.compile(r"\b(?:in|inside|on|at|under|from)\b")
_NEGATION = re.compile(r"\b(?:can ?t|cannot|don ?t|isn ?t|aren ?t|never)\b")
_SPELLINGS = {"colour": "color", "colours": "color", "jewellery": "jewelry"}


@dataclass(frozen=True)
class Pack:
    title: str
    tags: list[str]
    also: list[str]  # other ways to say the theme
    kinds: list[str]  # WordNet nouns, all of whose kinds fit
    words: frozenset[str]  # these fit, and their plurals
    verbs: frozenset[str]  # these fit in every form
    never: frozenset[str]  # what `kinds` would wrongly let in


def essence(theme: str) -> list[str]:
    """A theme without its filler, so that "Something yellow" and "yellow things" agree."""
    text = _NEGATION.sub("not", " ".join(re.findall(r"[^\W_]+", fold(theme))))
    text = _PLACE.sub("in", _FILLER.sub(" ", text))
    return [_SPELLINGS.get(word, word) for word in text.split() if word != "s"]


def _signature(theme: str) -> frozenset[str]:
    return frozenset(min(dictionary.singulars(word), key=len) for word in essence(theme))


@cache
def packs() -> list[Pack]:
    return [pack for path in sorted((DATA / "themes").glob("*.toml")) for pack in read_packs(path)]


def read_packs(path: Path, spell: Callable[[str], str] = str) -> list[Pack]:
    return [
        Pack(
            title,
            pack["tags"].split(),
            _phrases(pack.get("also", "")),
            _phrases(pack.get("kinds", "")),
            *(frozenset(spell(pack.get(part, "")).split()) for part in ("words", "verbs", "never")),
        )
        for title, pack in tomllib.loads(path.read_text("utf-8")).items()
    ]


def _phrases(text: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in text.split(",") if phrase.strip()]


@cache
def _by_signature() -> dict[frozenset[str], Pack]:
    return {_signature(name): pack for pack in packs() for name in (pack.title, *pack.also)}


def pack_for(theme: str) -> Pack | None:
    wanted = _signature(theme)
    # "Kitchen things" means things in a kitchen, but things in a tree are not trees.
    return _by_signature().get(wanted) or _by_signature().get(wanted | {"in"})
