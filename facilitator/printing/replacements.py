"""Reads a request for lost cards: "three E and a Q", "3E Q", "E x3" or "EEEQ"."""

import re
import unicodedata

from facilitator.languages import _
from facilitator.refusal import BadInput

MOST = 500
EXAMPLE = "3E 1Q"  # with no words, since only English ones are read
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_LETTER = r"[^\W\d_]"
_PIECE = re.compile(
    rf"(?<!{_LETTER})(?:(?P<before>\d{{1,4}}) ?(?:[x×*] ?(?={_LETTER}\b))?)?"
    rf"(?:(?P<letter>{_LETTER})(?:['’]?s\b|\b|(?=x\d))(?: ?[x×*] ?(?P<after>\d{{1,4}})\b)?)",
    re.I,
)


def parse_replacements(text: str, alphabet: str) -> str:
    wanted = _in_figures(unicodedata.normalize("NFC", text))
    asked = [
        (piece["letter"], min(MOST + 1, int(piece["before"] or 1) * int(piece["after"] or 1)))
        for piece in _PIECE.finditer(wanted)
    ]
    if _PIECE.sub("", wanted).strip(", ") or not 0 < sum(count for __, count in asked) <= MOST:
        message = _(
            "Cannot read {text} as 1 to {most} cards. Try “{example}”.",
            text=repr(text[:60]),
            most=MOST,
            example=EXAMPLE,
        )
        raise BadInput("bad_letters", message)
    for letter, __ in asked:
        if letter.upper() not in set(alphabet):
            message = _("There is no {letter} in this language’s deck.", letter=letter)
            raise BadInput("bad_letters", message)
    return "".join(sorted("".join(letter.upper() * n for letter, n in asked), key=alphabet.index))


def _in_figures(text: str) -> str:
    """Numbers become digits, filler becomes commas, and a run of letters is spaced out."""
    wanted = re.sub(r"\b(?:and|plus|cards?|letters?|of|please)\b|[,;+&.]", ",", text, flags=re.I)
    for count, word in enumerate(_NUMBERS, 1):
        wanted = re.sub(rf"\b{word}\b", str(count), wanted, flags=re.I)
    # "a Q" is one Q, but "A Q" and "a b c" are lists of letters.
    one_case = text.isupper() or text.islower()
    if not (one_case and re.fullmatch(f"{_LETTER}( {_LETTER})*", text.strip())):
        wanted = re.sub(rf"(?<!\d )\b[Aa]n? (?={_LETTER}\b)", "1 ", wanted)
    wanted = " ".join(wanted.split())
    is_run = wanted.isalpha() and (wanted.isupper() or wanted.islower())
    return " ".join(wanted) if is_run else wanted
