"""The one place to get `_` from. Each language is a folder here: letters, sentences and words."""

import json
import os
import textwrap
import tomllib
from dataclasses import dataclass
from functools import cache, cached_property
from gettext import GNUTranslations
from pathlib import Path
from typing import Any

from facilitator.refusal import BadInput
from printables.wording import (
    ENGLISH,
    N_,
    Voice,
    _,
    fill,
    long_date,
    ngettext,
    number,
    ordinal,
    pgettext,
    short_date,
    speaking,
    voice,
)

# The sheets need these too, which is why they are written in `printables`.
__all__ = [
    "N_",
    "_",
    "fill",
    "long_date",
    "ngettext",
    "number",
    "ordinal",
    "pgettext",
    "short_date",
    "speaking",
    "voice",
]


@dataclass(frozen=True)
class Language:
    code: str
    folder: Path
    name: str  # as its speakers write it
    letters: dict[str, int]  # in one set, in alphabetical order. One with no card can be typed
    keys: list[str]  # the tablet's rows

    @cached_property
    def voice(self) -> Voice:
        if not (compiled := self.folder / "messages.mo").exists():
            return Voice(self.code, ENGLISH.catalogue)
        with compiled.open("rb") as file:
            return Voice(self.code, GNUTranslations(file))

    @cached_property
    def for_browser(self) -> dict[str, Any]:
        """The part of the catalogue that scripts use."""
        found = self.folder / "browser.json"
        return json.loads(found.read_text("utf-8")) if found.exists() else {}


@cache
def languages() -> dict[str, Language]:
    """English first. ANGRYGRAMS_LANGUAGES may name a folder that holds more."""
    homes = [Path(__file__).parent, *map(Path, filter(None, [os.getenv("ANGRYGRAMS_LANGUAGES")]))]
    files = [file for home in homes for file in sorted(home.glob("*/language.toml"))]
    found = {
        file.parent.name: Language(
            file.parent.name, file.parent, **tomllib.loads(file.read_text("utf-8"))
        )
        for file in files
    }
    return {"en": found["en"]} | found


def named(code: str) -> Language:
    if code not in languages():
        choices = ", ".join(languages())
        raise BadInput("unknown_language", _("The language is one of: {choices}.", choices=choices))
    return languages()[code]


def voice_of(code: str) -> Voice:
    """An event from another laptop may be in a language that this one lacks."""
    return languages()[code].voice if code in languages() else ENGLISH


def key_rows(code: str, alphabet: str) -> list[str]:
    """The language's own keyboard, unless it does not have exactly the event's letters."""
    rows = languages()[code].keys if code in languages() else []
    return rows if set("".join(rows)) == set(alphabet) else textwrap.wrap(alphabet, 10)
