"""Turns a text file's bytes into text, whichever program saved it."""

import codecs
import re

from facilitator.refusal import BadInput

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_LATIN = ("cp1252", "mac_roman", "cp1250", "cp850")  # the first wins a tie
_OTHERS = ["cp1251", "koi8_r", "cp1253", "cp1255", "cp1256", "cp932", "gb18030", "big5", "cp949"]
_SAMPLE = 100_000


def decode(data: bytes) -> tuple[str, str]:
    """The text, and the name of its encoding."""
    encoding = _detect(data)
    try:
        text = data.decode(encoding).replace("\ufeff", "").rstrip("\x1a\0")
    except UnicodeError:
        raise _unreadable(f"It starts as {encoding} but does not go on that way") from None
    if data.startswith(b"%PDF") or re.search("[\0-\x08\x0e-\x19]", text):
        raise _unreadable("It holds binary data, and is not a workbook")
    if re.match(r"\s*(<\?xml|<!doctype|<html|<table|\{\\rtf|[\[{]\s*[\"{])", text, re.I):
        raise _unreadable("It is a web page, rich text or JSON")
    return text, encoding


def _unreadable(why: str) -> BadInput:
    return BadInput(
        "unreadable_roster", f"Cannot read that guest list. {why}. Save it as CSV UTF-8."
    )


def _detect(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if max(even, odd) > len(sample) / 20 and min(even, odd) < max(even, odd) / 10:
        return "utf-16-be" if even > odd else "utf-16-le"
    try:
        data.decode()
    except UnicodeError:
        return _legacy_encoding(data)
    return "utf-8"


def _legacy_encoding(data: bytes) -> str:
    high = b" ".join(word for word in data.split() if not word.isascii())[:_SAMPLE]
    # In Latin names an accent is a lone letter. Other scripts come in runs.
    in_runs = sum(map(len, re.findall(rb"[\x80-\xff]{3,}", high)))
    if in_runs > len(re.findall(rb"[\x80-\xff]", high)) / 2:
        from charset_normalizer import from_bytes  # slow to load, and seldom needed

        best = from_bytes(data[:_SAMPLE], cp_isolation=_OTHERS).best()
        if not best:
            raise _unreadable("Its encoding is unclear")
        return best.encoding
    if re.search(rb"[A-Za-z]\xc3[\xa0-\xbf]", high):
        raise _unreadable("It mixes UTF-8 with another encoding")
    return min(_LATIN, key=lambda encoding: _oddness(high.decode(encoding, "replace")))


def _oddness(text: str) -> int:
    """How unlike names the text is: symbols against letters, and capitals inside words."""
    oddities = 0
    for before, char, after in zip(f" {text}", text, f"{text[1:]} ", strict=False):
        if char.isascii():
            continue
        if char.isalpha():
            oddities += char.isupper() and before.isalpha() and not (before + after).isupper()
            oddities += char.islower() and not before.isalpha() and after.islower()
            oddities += char in "ƒˆªºµ"
        elif char != "\xa0" and not (char == "’" and after.isalpha()):
            quoted = char in "“”" and before.isalpha() != after.isalpha()
            oddities += 2 * (
                char == "\ufffd" or ((before.isalpha() or after.isalpha()) and not quoted)
            )
    return oddities
