"""Draws the console's two columns. Neither sees the other's values."""

from typing import Any

from markupsafe import Markup

from facilitator import rehearsal
from facilitator.angrygrams import letters
from facilitator.angrygrams.players import mix_ups
from facilitator.languages import _
from facilitator.public.view import View
from facilitator.web.screens.console import running
from facilitator.web.screens.pages import render
from facilitator.web.sides import Side
from facilitator.web.state import event, game, on_side, server, writer


@on_side(Side.PLAY)
def controls(*, with_wall: bool = False, setting_up: bool = False) -> Markup:
    """The next step and the alerts, and perhaps a picture of the wall or help for a newcomer."""
    crowd, values = View(event()), running.values()
    return _draw(
        "controls/controls",
        with_wall=with_wall,
        setting_up=setting_up,
        sample=_(rehearsal.LEFT_FOR_THE_ORGANISER),
        walls=list(server().push.on("wall").values()),
        sets_needed=letters.sets_needed(values["playing"], game().language.letters),
        held_names=[player for player in game().players.values() if crowd.name_waits(player)],
        mix_ups=mix_ups.unsettled(game()),
        **values,
    )


def page(name: str, group: str, values: dict[str, Any]) -> Markup:
    beside_rehearsal = writer() is not server().serving.on_show and not server().demo
    values |= {"crowd": View(event()), "setup": event().setup}
    return _draw(
        "column", name=name, group=group.lower(), beside_rehearsal=beside_rehearsal, **values
    )


def _draw(file: str, **values: Any) -> Markup:
    values |= {"server": server(), "clock_time": running.time_of_day}
    return Markup(render(f"console/{file}", View(event(), staff=True), **values))
