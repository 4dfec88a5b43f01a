"""Reads vCards, as an address book exports them, into rows."""

from collections.abc import Iterator

from facilitator.refusal import BadInput
from printables.wording import _


def is_vcard(text: str) -> bool:
    return text.lstrip()[:11].upper() == "BEGIN:VCARD"


def read_cards(text: str) -> Iterator[tuple[int, list[str]]]:
    """A row of headings, then each card's number with its name and email."""
    import vobject  # slow to load, and seldom needed

    yield 0, ["Name", "Email"]
    try:
        for number, card in enumerate(vobject.readComponents(text.lstrip(), allowQP=True), 1):
            name = card.getChildValue("fn") or card.getChildValue("n", "")
            yield number, [str(name), str(card.getChildValue("email", ""))]
    except (vobject.base.VObjectError, ValueError, LookupError) as error:
        raise BadInput(
            "unreadable_roster", _("Those contact cards are damaged. Export them again, or as CSV.")
        ) from error
