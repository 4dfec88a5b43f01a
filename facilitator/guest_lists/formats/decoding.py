"""A list's bytes as text, and the ways to spell its names where the file does not say."""

import re
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from facilitator.languages import N_, _
from facilitator.refusal import BadInput

# What the console offers when the guess is wrong.
ENCODINGS = {
    "utf-8": N_("Unicode (UTF-8)"),
    "utf-16": N_("Unicode (UTF-16)"),
    "cp1252": N_("Western (Windows)"),
    "mac-roman": N_("Western (old Mac)"),
    "cp850": N_("Western (DOS)"),
    "cp1250": N_("Central European"),
    "cp1257": N_("Baltic"),
    "cp1254": N_("Turkish"),
    "cp1253": N_("Greek"),
    "cp1251": N_("Cyrillic (Windows)"),
    "koi8-r": N_("Cyrillic (KOI8)"),
    "cp1255": N_("Hebrew"),
    "cp1256": N_("Arabic"),
    "cp874": N_("Thai"),
    "cp1258": N_("Vietnamese"),
    "cp932": N_("Japanese"),
    "gb18030": N_("Chinese (simplified)"),
    "big5hkscs": N_("Chinese (traditional)"),
    "cp949": N_("Korean"),
}
# Unicode, the Windows code pages, old Mac and CJK. Rarer ones would only win wrongly.
_CANDIDATES = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp874", "cp1250",
    "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp1257", "cp1258", "mac-roman",
    "cp932", "gb18030", "big5hkscs", "cp949",
]  # fmt: skip
_MOST_GUESSES = 3
_CLOSE = 1.2  # times the confidence
# Chinese names taken for Korean keep some Chinese characters, or a space after the family name.
_NOT_QUITE_KOREAN = re.compile(r"[\u4e00-\u9fff]|\b[가-힣] [가-힣]")
_END_OF_FILE = b"\x1a"  # DOS's mark
_SHOWN_NAMES = 3


class Guess(NamedTuple):
    encoding: str
    is_close: bool  # it is not the first, but nearly as likely


def guesses(data: bytes) -> list[Guess]:
    """The likeliest encodings that each give another text, best first."""
    import chardet  # slow to load, and only guest lists need it

    data = data.removesuffix(_END_OF_FILE)
    ranked = chardet.detect_all(
        data,
        ignore_threshold=True,
        include_encodings=_CANDIDATES,
        max_bytes=len(data) + 1,
        compat_names=False,
    )
    by_text: dict[str, Guess] = {}
    for place, found in enumerate(ranked):
        if not (encoding := found["encoding"]):
            raise _unreadable(_("It holds binary data, and is not a workbook."))
        is_close = place == 1 and ranked[0]["confidence"] <= _CLOSE * found["confidence"]
        if ranked[0]["encoding"] == "cp949" and by_text:
            is_close |= bool(_NOT_QUITE_KOREAN.search(next(iter(by_text))))
        by_text.setdefault(data.decode(encoding, "replace"), Guess(encoding, is_close))
    return list(by_text.values())[:_MOST_GUESSES]


def decode(data: bytes, encoding: str) -> str:
    try:
        text = (
            data.removesuffix(_END_OF_FILE).decode(encoding).replace("\ufeff", "").rstrip("\x1a\0")
        )
    except UnicodeError:
        raise _unreadable(_("It is not all {encoding} text.", encoding=encoding)) from None
    except (LookupError, ValueError):
        raise BadInput(
            "unknown_choice",
            _(
                "There is no encoding “{encoding}”. Try {names}.",
                encoding=encoding,
                names=", ".join(ENCODINGS),
            ),
        ) from None
    if re.search("[\0-\x08\x0e-\x19]", text):
        raise _unreadable(_("It holds binary data, and is not a workbook."))
    if re.match(r"\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|[\[{]\s*[\"{])", text, re.I):
        raise _unreadable(_("It is a web page, rich text or JSON."))
    return text


def _unreadable(why: str) -> BadInput:
    message = _("Cannot read that guest list. {why} Save it as CSV UTF-8.", why=why)
    return BadInput("unreadable_roster", message)


class Spelling(NamedTuple):
    guess: Guess
    names: list[str]  # a few that tell it from the others


def differing(kept: dict[Guess, list[str]]) -> list[Spelling]:
    """Best first, and empty if every guess gives the same names."""
    firsts: dict[tuple[str, ...], Guess] = {}
    for guess, names in kept.items():
        firsts.setdefault(tuple(names), guess)
    if len(firsts) < 2:
        return []
    # The same guests are shown in each: those who are spelt in the most ways.
    ways = [len(set(spelt)) for spelt in zip_longest(*firsts)]
    places = sorted((at for at, count in enumerate(ways) if count > 1), key=lambda at: -ways[at])
    return [
        Spelling(guess, [names[at] for at in places[:_SHOWN_NAMES] if at < len(names)])
        for names, guess in firsts.items()
    ]


def doubt(found: Sequence[Spelling]) -> BadInput | None:
    if not any(spelling.guess.is_close for spelling in found):
        return None
    message = _("The names in this file can be read in more than one way. Choose the right one.")
    return BadInput("unreadable_roster", message, readings=as_json(found))


def as_json(found: Sequence[Spelling]) -> list[dict[str, Any]]:
    return [{"encoding": one.guess.encoding, "names": one.names} for one in found]
