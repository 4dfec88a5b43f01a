"""The fighting, as the wall shows it beside the board."""

from typing import Any

from facilitator.angrygrams.hands import Fight
from facilitator.event import Event
from facilitator.languages import _
from facilitator.public.view import View
from printables.drawing.faces import face

_LONGEST_NAME = 14


def brawl(event: Event) -> dict[str, Any]:
    hands, view = event.game.hands, View(event)
    return {
        "recent": [_told(view, fight) for fight in reversed(hands.recent)],
        "fighting": [one.number for fight in hands.fights.values() for one in fight.players],
        "wanted": next(iter(dict(hands.wanted.most_common(1))), None),
        "version": event.version,
    }


def _told(view: View, fight: Fight) -> dict[str, Any]:
    side = fight.winner or 0
    winner, loser = fight.players[side], fight.players[1 - side]
    names = {"winner": _short(view.name(winner)), "loser": _short(view.name(loser))}
    if fight.got:
        text = _("{winner} took {loser}’s {letter}", letter=fight.got[side], **names)
    else:
        text = _("{winner} beat {loser}", **names)
    return {"id": fight.id, "text": text, "face": face(winner.number, view.team_colour(winner))}


def _short(name: str) -> str:
    """The line has room for a short name whole, or else for its first word."""
    first = name if len(name) <= _LONGEST_NAME else name.split()[0]
    return first if len(first) <= _LONGEST_NAME else f"{first[: _LONGEST_NAME - 1]}…"
