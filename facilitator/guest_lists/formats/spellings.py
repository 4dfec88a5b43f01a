"""The ways that a list's names could be spelt, where its file does not say how it stores them."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from facilitator.guest_lists.formats.decoding import Guess
from facilitator.languages import _
from facilitator.refusal import BadInput

_SHOWN_NAMES = 3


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
