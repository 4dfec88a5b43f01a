"""Draws the console's two columns. Neither sees the other's values."""

from typing import Any

from markupsafe import Markup

from facilitator import rehearsal
from facilitator.angrygrams import letters
from facilitator.angrygrams.players import mix_ups
from facilitator.public.view import Lens
from facilitator.web.screens.console import running
from facilitator.web.screens.pages import render
from facilitator.web.sides import Side
from facilitator.web.state import event, game, ledger, on_side, site
from printables.wording import _


@on_side(Side.PLAY)
def controls(*, with_wall: bool = False, setting_up: bool = False) -> Markup:
    """The next step and the alerts, and perhaps a picture of the wall or help for a newcomer."""
    crowd, values = Lens(event()), running.values()
    return _draw(
        "controls",
        with_wall=with_wall,
        setting_up=setting_up,
        sample=_(rehearsal.LEFT_FOR_THE_ORGANISER),
        walls=list(site().push.on("wall").values()),
        sets_needed=letters.sets_needed(values["playing"], game().language.letters),
        held_names=[player for player in game().players.values() if crowd.name_waits(player)],
        mix_ups=mix_ups.unsettled(game()),
        **values,
    )


def page(name: str, values: dict[str, Any]) -> Markup:
    beside_rehearsal = ledger() is not site().venue.ledger and not site().demo
    values |= {"crowd": Lens(event()), "house": event().house}
    return _draw("page", name=name, beside_rehearsal=beside_rehearsal, **values)


def _draw(part: str, **values: Any) -> Markup:
    values |= {"site": site(), "clock_time": running.time_of_day}
    return Markup(render(f"parts/host/{part}", Lens(event(), staff=True), **values))
