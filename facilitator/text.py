"""Cleans and checks what people type: names, themes, words and numbers."""

import re
import string
import unicodedata
from functools import lru_cache

from facilitator import languages
from facilitator.languages import N_, _, ngettext
from facilitator.refusal import BadInput

NAME_LIMIT = 60
A_TO_Z = string.ascii_uppercase

# Letters that Unicode does not split into a base and an accent.
UNSPLIT_LETTERS = {
    "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ı": "i", "ð": "d", "þ": "th", "ħ": "h",
    "ß": "ss",
}  # fmt: skip
# Each as the subject of a sentence, and what to say when it is empty.
_FIELDS = {
    "name": (N_("The name"), N_("The name is empty.")),
    "title": (N_("The title"), N_("The title is empty.")),
    "theme": (N_("The theme"), N_("The theme is empty.")),
    "team": (N_("The team"), N_("The team is empty.")),
    "reason": (N_("The reason"), N_("The reason is empty.")),
    "announcement": (N_("The announcement"), N_("The announcement is empty.")),
}
_UNSPLIT = str.maketrans(UNSPLIT_LETTERS)
# Composing turns at most this many characters into one. It is slow on a long run of accents, so
# text that cannot come within its limit is refused first.
_MOST_COMPOSED = 4
# Controls, lone surrogates, invisible spaces, and direction overrides that would reverse a row.
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Letters and symbols by their category, but drawn as nothing: Hangul fillers, the empty Braille
# cell, the object replacement character, two Egyptian blanks and the null notehead.
_BLANK = re.compile("[\u115f\u1160\uffa0\u2800\ufffc\U00013441\U00013442\U0001d159]")


def tidy(text: str) -> str:
    """One line of composed, printable text with single spaces; empty if nothing would show."""
    line = " ".join(unicodedata.normalize("NFC", _printable(text)).split())
    return line if any(unicodedata.category(char)[0] in "LNPS" for char in line) else ""


def _printable(text: str) -> str:
    return _UNPRINTABLE.sub("", " ".join(_BLANK.sub(" ", text).split()))


def clean_line(text: str, what: str, limit: int, *, may_be_empty: bool = False) -> str:
    """`what` is one of `_FIELDS`, which gives a refusal its code and its wording."""
    raw = _printable(text)
    line = raw if len(raw) > limit * _MOST_COMPOSED else tidy(raw)
    field, is_empty = _FIELDS[what]
    if not (line or may_be_empty):
        message = " ".join([_(is_empty), _("Type at least one character.")])
        raise BadInput(f"empty_{what}", message)
    if len(line) > limit:
        message = ngettext(
            "{field} has {count} character. The most is {limit}.",
            "{field} has {count} characters. The most is {limit}.",
            len(line),
            field=_(field),
            limit=limit,
        )
        raise BadInput(f"long_{what}", message)
    return line


def clean_name(text: str) -> str:
    return clean_line(text, "name", NAME_LIMIT)


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Lower case without accents, for comparing text that has already been accepted."""
    return _fold(text)


def _fold(text: str) -> str:
    split = unicodedata.normalize("NFKD", text).casefold().translate(_UNSPLIT)
    return "".join(char for char in split if not "\u0300" <= char <= "\u036f")


def spelled(text: str, alphabet: str) -> str:
    """In capitals, with accents folded except on the alphabet's own letters. ß is SS."""
    letters = set(alphabet)
    return "".join(
        char.upper() if char.upper() in letters else _fold(char).upper()
        for char in unicodedata.normalize("NFC", text)
    )


def clean_word(text: str, shortest: int, longest: int, alphabet: str) -> str:
    """The word in the alphabet's capitals."""
    word = _printable(text)
    if len(word) <= longest * _MOST_COMPOSED:
        typed = tidy(word)
        word = spelled(typed, alphabet)
        letters_only = all(char.isalpha() or unicodedata.combining(char) for char in typed)
        if not (letters_only and set(word) <= set(alphabet)):
            raise BadInput("not_letters", _only_letters(alphabet))
    if not shortest <= len(word) <= longest:
        raise BadInput(
            "word_length",
            _(
                "A word has {shortest} to {longest} letters. This has {count}.",
                shortest=shortest,
                longest=longest,
                count=languages.number(len(word)),
            ),
        )
    return word


def clean_words(typed: list[str], shortest: int, longest: int, alphabet: str) -> list[str]:
    """A refusal says which one is wrong."""
    words = []
    for word in typed:
        try:
            words.append(clean_word(word, shortest, longest, alphabet))
        except BadInput as bad:
            named = _("“{word}”: {problem}", word=tidy(word[:40]), problem=bad.message)
            raise BadInput(bad.code, named if word.strip() else bad.message) from None
    return words


def _only_letters(alphabet: str) -> str:
    if others := ", ".join(letter for letter in alphabet if letter not in A_TO_Z):
        return _(
            "A word has only the letters A to Z and {others}: no digits, spaces or punctuation.",
            others=others,
        )
    return _("A word has only the letters A to Z: no digits, spaces or punctuation.")


def within(value: int, low: int, high: int, what: str) -> int:
    if not low <= value <= high:
        raise BadInput(
            "out_of_range",
            _(
                "{what} must be from {low} to {high}.",
                what=what,
                low=languages.number(low),
                high=languages.number(high),
            ),
        )
    return value


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
