"""Tablets that are holding words, or are not connected and so may be."""

from typing import NamedTuple

from facilitator.web import access
from facilitator.web.access import tablet_label
from facilitator.web.state import game, real_event, server, writer


class Held(NamedTuple):
    device: str  # as the log names it
    round: int
    words: int


def note_held(by_round: dict[int, int]) -> None:
    """What the caller says that it holds. It is remembered if the tablet then goes to sleep."""
    reports = server().held_words.setdefault(writer().id, {})
    device = (access.caller().label, access.known_device() or access.address())
    if reports.get(device, {}) != by_round:
        reports[device] = by_round
        server().push.refresh("console", "scorer")


def held() -> list[Held]:
    """Words for rounds that have not started."""
    return sorted(one for one in _reported() if one.round > len(game().rounds))


def _reported() -> list[Held]:
    paired = {"host", *map(tablet_label, real_event().setup.tablets.values())}
    return [
        Held(label, *waiting)
        for (label, __), by_round in server().held_words.get(writer().id, {}).items()
        for waiting in by_round.items()
        if label in paired
    ]


def away() -> list[int]:
    online = {listener.device for listener in server().push.on("scorer").values()}
    return [number for device, number in real_event().setup.tablets.items() if device not in online]


def missed() -> list[int]:
    """Those that were scoring lately. A spare in a bag is missed only if nobody else can score."""
    gone = away() if game().rounds else []
    if not (gone and server().push.on("scorer")):
        return gone
    lately = {
        entry.made.by for played in game().rounds[-2:] for entry in game().scored_in(played.number)
    }
    lately |= {one.device for one in _reported()}
    return [number for number in gone if tablet_label(number) in lately]
