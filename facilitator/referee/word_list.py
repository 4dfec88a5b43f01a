"""The words of a language other than English, from the files in its folder."""

import re
from collections.abc import Collection, Iterable
from functools import cached_property
from pathlib import Path

from facilitator.languages import Language
from facilitator.referee import dictionary, library
from facilitator.referee.advice import Advice
from facilitator.referee.safety import OFFENSIVE_FILE, STRICT_FILE, Listing, english_obscenities
from facilitator.referee.table import Table, without_comments
from facilitator.referee.themes import Theme, long_ones
from facilitator.text import A_TO_Z, fold, spelled


class WordList:
    """Any of its files may be missing, as all are for a language that this laptop lacks."""

    def __init__(self, language: Language | None) -> None:
        self._language = language
        self._alphabet = "".join(language.letters) if language else A_TO_Z
        self._common: dict[int, list[str]] = {}

    def status(self, word: str) -> dictionary.Status:
        if not self._table:
            return "unchecked"
        known = self._table.get(word) or word in self._in_packs or word in self._extra
        return "word" if known else "unknown"

    def family(self, word: str) -> set[str]:
        row = self._table and self._table.get(word)
        return {word, *(row[1].split() if row else ())}

    def root(self, word: str) -> str:
        return dictionary.shortest(self.family(word))

    def common_words(self, length: int) -> list[str]:
        if length not in self._common:
            pattern = rf"\n(\w{{{length}}})\t{dictionary.COMMON}\t"
            found = re.findall(pattern, self._table.text) if self._table else []
            found += (word for word in self._in_packs if len(word) == length)
            self._common[length] = sorted({w for w in found if not self.is_unfit_for_school(w)})
        return self._common[length]

    def packs(self) -> list[library.Pack]:
        return self._packs

    def understand(self, text: str, examples: tuple[str, ...] = ()) -> Theme:
        pack = self._by_name.get(_gist(text))
        given = frozenset(form for word in examples for form in self.family(word))
        return Theme(given | pack.words if pack else given, written=bool(pack))

    def fits(self, theme: Theme, word: str) -> bool:
        return not theme.words.isdisjoint(self.family(word))

    def long_answers(self, theme: Theme, hand: int) -> list[str]:
        return long_ones(theme.words, hand, self._size)

    def advise(self, word: str, theme: Theme, house_words: Collection[str] = ()) -> Advice:
        lower = word.lower()
        status = "word" if word in house_words else self.status(lower)
        bases = sorted(base for base in self.family(lower) - {lower} if not self.is_offensive(base))
        near = []
        if status == "unknown":
            near = self._nearest(lower)
        row = self._table and self._table.get(lower)
        base = bases[0].upper() if bases and row and row[1] == bases[0] else None
        fits = self.fits(theme, lower)
        return Advice(word, status, None, fits or None, base, [other.upper() for other in near])

    def is_offensive(self, text: str) -> bool:
        return text in self._offensive

    def is_unfit_for_school(self, text: str) -> bool:
        return text in self._offensive or text in self._strict

    def unfit_for_school(self) -> frozenset[str]:
        return self._offensive.words | self._strict.words

    @cached_property
    def _table(self) -> Table | None:
        return Table(path) if (path := self._file("words.tsv.gz")) else None

    @cached_property
    def _packs(self) -> list[library.Pack]:
        return library.read_packs(path, self._spell) if (path := self._file("themes.toml")) else []

    @cached_property
    def _by_name(self) -> dict[str, library.Pack]:
        return {_gist(name): pack for pack in self._packs for name in (pack.title, *pack.also)}

    @cached_property
    def _in_packs(self) -> frozenset[str]:
        return frozenset().union(*(pack.words for pack in self._packs))

    @cached_property
    def _extra(self) -> frozenset[str]:
        return frozenset(self._spell(self._text("extra.txt")).split())

    @cached_property
    def _offensive(self) -> Listing:
        """People swear in English too. DICK, though, is only German for fat."""
        english = english_obscenities()
        borrowed = [word for word in english.words if self.status(word) != "word"]
        return self._listing(OFFENSIVE_FILE, borrowed + [f"~{part}" for part in english.fragments])

    @cached_property
    def _strict(self) -> Listing:
        return self._listing(STRICT_FILE)

    def _listing(self, name: str, borrowed: Iterable[str] = ()) -> Listing:
        return Listing(" ".join([self._text(name), *borrowed]), self._with_forms, self._spell)

    def _with_forms(self, words: set[str]) -> set[str]:
        """Even a form that an innocent word shares, unless the list marks it as innocent."""
        rows = re.findall(r"\n(\w+)\t\d+\t(\w.*)", self._table.text) if self._table else []
        return words | {form for form, bases in rows if not words.isdisjoint(bases.split())}

    def _nearest(self, word: str) -> list[str]:
        near = dictionary.nearest(word, self._alphabet.lower(), self._size, self.is_offensive)
        dotted = self._spell(re.sub("(?<=[aou])e", "\N{COMBINING DIAERESIS}", word))  # BAER, BÄR
        if self.status(dotted) == "word" and dotted not in near and not self.is_offensive(dotted):
            return [dotted, *near[:2]]
        return near

    def _size(self, word: str) -> int:
        return dictionary.size_in(self._table, word)

    def _spell(self, text: str) -> str:
        return spelled(text, self._alphabet).lower()

    def _text(self, name: str) -> str:
        path = self._file(name)
        return without_comments(path.read_text("utf-8")) if path else ""

    def _file(self, name: str) -> Path | None:
        path = self._language and self._language.folder / name
        return path if path and path.exists() else None


def _gist(theme: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(theme)))
