"""All that the referee knows of one language's words. Each is loaded only when first asked."""

from collections.abc import Collection
from functools import cache
from typing import Protocol, cast

from facilitator.languages import languages
from facilitator.referee import advice, dictionary, library, safety, themes
from facilitator.referee.advice import Advice
from facilitator.referee.library import Pack
from facilitator.referee.themes import Theme
from facilitator.referee.word_list import WordList


class Lexicon(Protocol):
    """Words are in lower case, except for advice, and are spelled in the language's alphabet."""

    def status(self, word: str) -> dictionary.Status: ...
    def family(self, word: str) -> set[str]: ...
    def root(self, word: str) -> str: ...
    def common_words(self, length: int) -> list[str]: ...
    def packs(self) -> list[Pack]: ...
    def understand(self, text: str, examples: tuple[str, ...] = ()) -> Theme: ...
    def fits(self, theme: Theme, word: str) -> bool: ...
    def long_answers(self, theme: Theme, hand: int) -> list[str]: ...
    def advise(self, word: str, theme: Theme, house_words: Collection[str] = ()) -> Advice: ...
    def is_offensive(self, text: str) -> bool: ...
    def is_unfit_for_school(self, text: str) -> bool: ...
    def unfit_for_school(self) -> frozenset[str]: ...


class _English:
    """It alone has meanings, and hints for a theme that has no pack."""

    status = staticmethod(dictionary.status)
    family = staticmethod(dictionary.family)
    root = staticmethod(dictionary.root)
    common_words = staticmethod(dictionary.common_words)
    packs = staticmethod(library.packs)
    understand = staticmethod(themes.understand)
    fits = staticmethod(Theme.fits)
    long_answers = staticmethod(themes.long_answers)
    advise = staticmethod(advice.advise)
    is_offensive = staticmethod(safety.is_offensive)
    is_unfit_for_school = staticmethod(safety.is_unfit_for_school)
    unfit_for_school = staticmethod(safety.unfit_for_school)


@cache
def lexicon(code: str) -> Lexicon:
    if code == "en":
        return cast(Lexicon, _English())
    return WordList(languages().get(code))


def titles(code: str, tag: str | None = None) -> list[str]:
    return [pack.title for pack in lexicon(code).packs() if tag in (None, *pack.tags)]


def titles_by_tag(code: str) -> dict[str, list[str]]:
    return {tag: titles(code, tag) for tag in library.TAGS}
