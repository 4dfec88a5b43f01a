"""Paired tablets that are not connected, and so may be holding words."""

from facilitator.web.access import tablet_label
from facilitator.web.site import game, real_event, site


def away() -> list[int]:
    online = {listener.device for listener in site().push.on("scorer").values()}
    return [number for device, number in real_event().house.tablets.items() if device not in online]


def missed() -> list[int]:
    """Those that were scoring lately. A spare in a bag is missed only if nobody else can score."""
    gone = away() if game().rounds else []
    if not (gone and site().push.on("scorer")):
        return gone
    lately = {
        entry.made.by for played in game().rounds[-2:] for entry in game().scored_in(played.number)
    }
    return [number for number in gone if tablet_label(number) in lately]
