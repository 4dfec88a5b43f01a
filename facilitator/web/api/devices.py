"""The laptop and the tablets: the address, pairing, and quitting."""

from flask import Response, jsonify

from facilitator.event.setup import ShowChanged, TabletRevoked, new_pairing
from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.laptop import addresses
from facilitator.refusal import AgainstRules, NotFound
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.routes import Reply, answers, writes
from facilitator.web.state import Meant, event, server


@writes("PUT /api/address", Role.HOST, Meant.REAL)
def choose_address(*, address: str) -> Decision:
    network = server().network
    chosen = address if address in ("", *network.choices()) else addresses.clean_url(address)
    return Decision([ShowChanged({"address": chosen})], then=network.forget_given_url)


@answers("PUT /api/port", Role.HOST, Meant.REAL)
def settle_port(*, back: bool = False) -> Reply:
    network = server().network
    if not (move := network.port_move):
        raise AgainstRules("port_settled", _("There is no change of address to answer."))
    move.keep(port := move.was if back else network.port)
    network.port_move = None
    server().push.refresh("console")
    return {"port": port}, 200


@answers("POST /api/pair", Role.GUEST, Meant.REAL)
def pair(*, pin: str) -> Reply:
    access.sign_in(pin.strip())
    return {}, 200


@writes("DELETE /api/tablets/<int:number>", Role.HOST, Meant.REAL)
def revoke(number: int) -> Decision:
    if number not in event().setup.tablets.values():
        raise NotFound("unknown_tablet", _("Tablet {number} is not paired.", number=number))
    # Whoever holds that tablet has seen the PIN.
    return Decision([TabletRevoked(number), new_pairing()])


@answers("POST /api/quit", Role.HOST, Meant.REAL)
def stop() -> Response:
    """The app has no window in which to press Ctrl+C."""
    upkeep = server().serving.real.upkeep
    with server().background.alone():
        upkeep.keep_in_place()  # or the page could not say that everything is saved
    upkeep.back_up("on-quitting.angrygrams")
    response = jsonify({})
    response.call_on_close(server().stopping.set)  # once the answer has gone
    return response
