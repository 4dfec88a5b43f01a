"""Reads vCards, as an address book exports them, into rows.

Phones write many fields against the standard, so only those that we need are ever parsed.
"""

import re
from collections.abc import Iterator

from facilitator.guest_lists.formats import cells
from facilitator.languages import _
from facilitator.refusal import BadInput

_NEEDED = re.compile(
    r"^[ \t]*(?P<edge>BEGIN|END):[ \t]*VCARD[ \t]*$"
    r"|^(?:[\w-]+\.)?(?P<field>FN|N|EMAIL)(?=[;:])"
    r"(?:[^\n:]*QUOTED-PRINTABLE(?:.*=\n(?!END:))*)?.*(?:\n[ \t](?![ \t]*END:).*)*",
    re.IGNORECASE | re.MULTILINE | re.ASCII,
)


def is_vcard(text: str) -> bool:
    return text.lstrip()[:11].upper() == "BEGIN:VCARD"


def trimmed(data: bytes) -> bytes:
    """Cards without the other fields, whose size or stray bytes could refuse the file."""
    text = data.decode("latin-1")  # a character a byte, so that the names' bytes are kept
    if not is_vcard(text := _without_marks(text)):
        return data
    return "\n".join(found[0] for found in _needed(text)).encode("latin-1")


def read_cards(text: str) -> Iterator[tuple[int, list[str]]]:
    """A row of headings, then each card's number with its name and email."""
    yield 0, ["Name", "Email"]
    for number, lines in enumerate(_cards(text), 1):
        email = cells.EMAIL.search(re.sub(r"=?\n[ \t]?", "", lines.get("EMAIL", "")))
        yield number, [_name(lines, number), email[0] if email else ""]


def _without_marks(text: str) -> str:
    """Files that were joined have a byte-order mark each, and DOS marks the end."""
    return text.replace("\xef\xbb\xbf", "").rstrip("\x1a\0")


def _needed(text: str) -> Iterator[re.Match[str]]:
    return _NEEDED.finditer(re.sub(r"\r+\n?", "\n", text))


def _cards(text: str) -> Iterator[dict[str, str]]:
    """Each card's first line of each field. A card inside another is its owner's assistant."""
    open_cards: list[dict[str, str]] = []
    for found in _needed(text):
        if (found["edge"] or "").upper() == "BEGIN":
            open_cards.append({})
        elif not open_cards:
            raise _damaged()
        elif found["field"]:
            open_cards[-1].setdefault(found["field"].upper(), found[0])
        elif len(open_cards) > 1:
            open_cards.pop()
        else:
            yield open_cards.pop()
    if open_cards:
        raise _damaged()


def _name(lines: dict[str, str], number: int) -> str:
    import vobject  # slow to load, and seldom needed

    for field in filter(lines.__contains__, ("FN", "N")):
        label, __, value = lines[field].partition(":")
        card = f"BEGIN:VCARD\nVERSION:3.0\n{label.upper()}:{value}\n\nEND:VCARD"
        try:
            name = str(vobject.readOne(card, allowQP=True).getChildValue(field.lower(), ""))
        except (vobject.base.VObjectError, ValueError, LookupError) as error:
            message = _("The name on contact card {number} is damaged.", number=number)
            raise BadInput("unreadable_roster", message) from error
        if name.strip():
            return name
    return ""


def _damaged() -> BadInput:
    return BadInput(
        "unreadable_roster", _("Those contact cards are damaged. Export them again, or as CSV.")
    )
