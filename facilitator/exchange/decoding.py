"""Turns a text file's bytes into text, whichever program saved it."""

import re

from facilitator.refusal import BadInput
from printables.wording import N_, _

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
    "cp932": N_("Japanese"),
    "gb18030": N_("Chinese (simplified)"),
    "big5": N_("Chinese (traditional)"),
    "cp949": N_("Korean"),
}
# A list has few accents to go by. With Central European among the candidates, many a "Hélène" is
# taken for it, so it has to be asked for.
_GUESSED = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman",
    "cp850", "cp1251", "koi8-r", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5",
    "cp949",
]  # fmt: skip


def decode(data: bytes, encoding: str | None = None) -> tuple[str, str]:
    """The text, and the name of its encoding, which is guessed unless given."""
    import chardet  # slow to load, and only guest lists need it

    data = data.removesuffix(b"\x1a")  # DOS's end-of-file mark
    if not encoding:
        encoding = chardet.detect(
            data, include_encodings=_GUESSED, max_bytes=len(data) + 1, compat_names=False
        )["encoding"]
    if not encoding:
        raise _unreadable(_("It holds binary data, and is not a workbook."))
    try:
        text = data.decode(encoding).replace("\ufeff", "").rstrip("\x1a\0")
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
    return text, encoding


def _unreadable(why: str) -> BadInput:
    message = _("Cannot read that guest list. {why} Save it as CSV UTF-8.", why=why)
    return BadInput("unreadable_roster", message)
