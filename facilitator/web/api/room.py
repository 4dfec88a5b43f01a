"""The wall's settings, the address, and pairing."""

from typing import Any

from flask import Blueprint

from facilitator.event.setup import (
    ANNOUNCEMENT_LIMIT,
    SLIDES,
    ShowChanged,
    TabletRevoked,
    new_pairing,
)
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.laptop import addresses
from facilitator.public.colours import clean_colour
from facilitator.refusal import AgainstRules, BadInput, NotFound
from facilitator.seasons import season
from facilitator.text import clean_line
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import Reply, writes
from facilitator.web.state import real_event, server

routes = Blueprint("room_api", __name__)

_CHOICES = {"scheme": ("dark", "light"), "slide": SLIDES}
_SWITCHES = (
    "sound",
    "hide_words",
    "hide_totals",
    "family_safe",
    "jam_players_only",
    "phones",
    "strict_words",
    "dictionary",
    "top_ranks_only",
    "round_winners",
)


@routes.patch("/api/show")
@writes(Role.HOST)
def change_show(body: Body) -> Decision:
    changes: dict[str, Any] = {n: body.required(n, bool) for n in _SWITCHES if body.has(n)}
    for name in filter(body.has, _CHOICES):
        if body.text(name) not in _CHOICES[name]:
            raise BadInput(
                "unknown_choice",
                _("The {name} is one of: {names}.", name=name, names=", ".join(_CHOICES[name])),
            )
        changes[name] = body.text(name)
    if body.has("season"):
        name = body.text("season")
        changes["season"] = name and season.existing(server().folder.summaries(), name)
    if body.has("accent"):
        changes["accent"] = clean_colour(body.text("accent"))
    if body.has("announcement"):
        text = body.text("announcement")
        changes["announcement"] = clean_line(
            text, "announcement", ANNOUNCEMENT_LIMIT, may_be_empty=True
        )
    return Decision([ShowChanged(changes)])


@routes.put("/api/address")
@writes(Role.HOST, real_event=True)
def choose_address(body: Body) -> Decision:
    typed, network = body.required("address", str), server().network
    address = typed if typed in ("", *network.choices()) else addresses.clean_url(typed)
    network.given_url = None
    return Decision([ShowChanged({"address": address})])


@routes.put("/api/port")
def settle_port() -> Reply:
    access.require(Role.HOST)
    network, back = server().network, Body().flag("back")
    if not (move := network.port_move):
        raise AgainstRules("port_settled", _("There is no change of address to answer."))
    move.keep(port := move.was if back else network.port)
    network.port_move = None
    server().push.refresh("host")
    return {"port": port}, 200


@routes.post("/api/pair")
def pair() -> Reply:
    access.sign_in(Body().required("pin", str).strip())
    return {}, 200


@routes.delete("/api/tablets/<int:number>")
@writes(Role.HOST, real_event=True)
def revoke(body: Body, number: int) -> Decision:
    if number not in real_event().setup.tablets.values():
        raise NotFound("unknown_tablet", _("Tablet {number} is not paired.", number=number))
    # Whoever holds that tablet has seen the PIN.
    return Decision([TabletRevoked(number), new_pairing()])
