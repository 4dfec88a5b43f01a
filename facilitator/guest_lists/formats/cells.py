"""Judges what a cell holds, and what a column does, and takes the name out of a cell."""

import re
from collections.abc import Callable

from facilitator.guest_lists import vocabulary
from facilitator.guest_lists.vocabulary import plain

EMAIL = re.compile(r"(?:mailto:)?[\w.+'%-]{1,64}@[\w-]+(?:\.[\w-]+)+")
NUMBERING = re.compile(
    r"(?:#?\d{1,4}(?:\s?[.):．、]+(?!\d)|\s?[-–](?=\s|$)|-(?=[^\W\d])|\ufe0f?\u20e3(?:\d\ufe0f?\u20e3)*)"
    r"|[(\[]\d{1,4}[)\]]|#\d{1,4}\b|[-*–](?=\s|$)|[•◦▪●·・☐☑①-⑳🔟])\s*(?:\[[ xX]?\]\s*)?"
)
_VALUE = re.compile(
    rf"(?i)[\W\d_]*|<?{EMAIL.pattern}>?|https?:\S+"
    r"|.*\d[:/.-]\d\d?[:/. -].*|.*\d:\d\d.*|\d+ ?[a-z]{1,4}"
)
_ASIDE = re.compile(
    rf"[<(\[]?{EMAIL.pattern}[>)\]]?|\(?\+?\d[\d ()-]{{7,20}}\d\)?|(?<=\s)\(?\+ ?\d\)?$"
    r"|\((?:Guest|Host|Co-host|External|Unverified|Organizer)\)|(?<=.)[✅✔✓]\ufe0f?"
)
_PARTICLES = re.compile(r"van|von|de[lnr]?|della|d[aiou]s?|l[ae]|ter|ten|bint?|al|el|y|e|and|&")
_SAMPLE = 200


def is_value(cell: str) -> bool:
    """A number, date, time, address, yes or no, or nothing."""
    return bool(
        _VALUE.fullmatch(cell)
        or vocabulary.YES.fullmatch(plain(cell))
        or vocabulary.NO.fullmatch(plain(cell))
    )


def is_group_label(cell: str) -> bool:
    """Such as "Table 2" or "Top table"."""
    group = vocabulary.GROUP.pattern
    count = r"\d+|[a-z]|one|two|three|four|five|six|seven|eight|nine|ten"
    label = rf"{group} ?(?:n[or]? )?(?:{count})|{group} ?\d+ .*|(?:top|head|kids|\d+) ?{group}"
    return bool(re.fullmatch(label, plain(cell)))


def is_name_like(cell: str) -> bool:
    """A few words with no digits, that begin with capitals where their script has any."""
    name = name_in(cell)
    words = [word for word in name.split() if not _PARTICLES.fullmatch(word)]
    return (
        0 < len(words) <= 5
        and not is_value(name)
        and not re.search(r"[\d?!:/=_]", name)
        and not any(word.islower() for word in words)
        and not vocabulary.NOBODY.fullmatch(plain(name))
    )


def is_full_name(cell: str) -> bool:
    name = name_in(cell)
    unspaced_script = re.fullmatch("[\u4e00-\u9fff\uac00-\ud7a3]{3,5}", name)
    return is_name_like(name) and bool(" " in name or unspaced_script)


def is_sentence(cell: str) -> bool:
    words = [word for word in cell.split() if not _PARTICLES.fullmatch(word)]
    lower = sum(word.islower() for word in words)
    return len(words) > 2 and (cell.endswith(("?", "!")) or (lower > 2 and not cell.islower()))


def name_in(cell: str) -> str:
    """Without list numbering, email addresses, phone numbers and the like."""
    if numbering := NUMBERING.match(cell):
        cell = cell[numbering.end() :]
    cell = re.sub(r"^@(?:~ ?)?(?=\w)", "", cell)  # a mention in a chat
    bare, asides = _ASIDE.subn(" ", cell)
    if asides:
        cell = " ".join(bare.split()).strip(" ,;:|-–—")
        cell = re.sub(r"""^(["'])(.*)\1$""", r"\2", cell)
    return cell.rstrip(",; ")


def emails_in(row: list[str]) -> frozenset[str]:
    return frozenset(EMAIL.findall(" ".join(cell for cell in row if "@" in cell).lower()))


def filled(body: list[list[str]], place: int) -> list[str]:
    """The column's first values."""
    return [row[place] for row in body if row[place]][:_SAMPLE]


def mostly(test: Callable[[str], object], values: list[str]) -> bool:
    return sum(map(bool, map(test, values))) > len(values) / 2


def holds_text(values: list[str]) -> bool:
    return mostly(lambda cell: not is_value(name_in(cell)), values)


def is_repetitive(values: list[str]) -> bool:
    """Like a ticket type, or one buyer's name on each ticket."""
    return len(set(values)) <= len(values) / 2


def as_typed(cell: str) -> str:
    """An apostrophe is how our own export, like a spreadsheet, keeps text as text."""
    return re.sub(r"^'(?=[=+\-@\d])", "", cell)
