"""Reads a request for lost cards: "three E and a Q", "3E Q", "E x3" or "EEEQ"."""

import re

from facilitator.refusal import BadInput

MOST = 500
_NUMBERS = "one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
_PIECE = re.compile(
    r"(?<![a-z])(?:(?P<before>\d{1,4}) ?(?:[x×*] ?(?=[a-z]\b))?)?"
    r"(?:(?P<letter>[a-z])(?:['’]?s\b|\b|(?=x\d))(?: ?[x×*] ?(?P<after>\d{1,4})\b)?)",
    re.I,
)


def parse_replacements(text: str) -> str:
    wanted = re.sub(r"\b(?:and|plus|cards?|letters?|of|please)\b|[,;+&.]", ",", text, flags=re.I)
    for count, word in enumerate(_NUMBERS, 1):
        wanted = re.sub(rf"\b{word}\b", str(count), wanted, flags=re.I)
    # "a Q" is one Q, but "A Q" and "a b c" are lists of letters.
    if not re.fullmatch(r"[a-z]( [a-z])*|[A-Z]( [A-Z])*", text.strip()):
        wanted = re.sub(r"(?<!\d )\b[Aa]n? (?=[A-Za-z]\b)", "1 ", wanted)
    wanted = " ".join(wanted.split())
    if re.fullmatch("[A-Z]+|[a-z]+", wanted):
        wanted = " ".join(wanted)
    letters = "".join(
        piece["letter"].upper()
        * min(MOST + 1, int(piece["before"] or 1) * int(piece["after"] or 1))
        for piece in _PIECE.finditer(wanted)
    )
    if _PIECE.sub("", wanted).strip(", ") or not 0 < len(letters) <= MOST:
        raise BadInput(
            "bad_letters",
            f"Cannot read {text[:60]!r} as 1 to {MOST} cards. Try “three E and a Q”, or “3E 1Q”.",
        )
    return "".join(sorted(letters))
