"""The page that makes the printed kit."""

from io import BytesIO

from flask import Blueprint, Response, send_file

from facilitator import addresses
from facilitator.ledger import Decision
from facilitator.lens import Lens
from facilitator.printing import order as orders
from facilitator.printing.bundle import WHOLE_KIT, make_bundle
from facilitator.refusal import BadInput, NotFound
from facilitator.web import access, apart
from facilitator.web.access import Role
from facilitator.web.api.writing import Reply, commit, unless_repeated
from facilitator.web.body import Body
from facilitator.web.pages import render, staff_page
from facilitator.web.site import event, site

routes = Blueprint("print", __name__)


@routes.get("/print")
@staff_page(Role.HOST)
def page() -> str:
    network, real = site().network, site().venue.real.event.game
    bundle = site().bundle
    # The form matches the kit beside it, unless that was only a few lost cards.
    last = bundle.order if bundle and bundle.order and not bundle.order.replacements else None
    expected = last.players if last and last.players else real.plan.reserved
    return render(
        "print",
        Lens(event(), staff=True),
        orders=orders,
        plan=real.plan,
        head_count=max(len(real.playing()), expected) or orders.USUAL_PLAYERS,
        last=last,
        local_url=addresses.url_for(addresses.local_name(), network.port),
        kit=bundle.kit if bundle else None,
        whole_kit=WHOLE_KIT,
        edition=site().venue.real.event.version,
    )


@routes.post("/api/print")
def make() -> Reply:
    access.require(Role.HOST)
    body = Body()
    return unless_repeated(lambda: _make_and_offer(body))


def _make_and_offer(body: Body) -> Reply:
    venue = site().venue
    if body.has("sheets") and not body.listed("sheets", str):
        raise BadInput("no_sheets", "Tick at least one sheet.")
    order = orders.place_order(
        body.listed("sheets", str) if body.has("sheets") else [],
        players=body.optional("players", int),
        paper=body.text("paper") or "a4",
        url=body.text("url") or site().url,
        event=venue.real.path,
        large=body.flag("large"),
        replacements=body.text("letters"),
        wifi_name=body.text("wifi_name"),
        wifi_password=body.text("wifi_password"),
        codes=not body.flag("no_codes"),
        jam_tables=body.optional("jam_tables", int),
        tiled=body.flag("tiled"),
    )
    bundle = apart.run(make_bundle, order)
    kit = bundle.kit
    noted = orders.note_in_plan(venue.real.event.game, order, kit)
    answer = {"sets": kit.sets, "cards": kit.cards, "pages": kit.pages, "scorers": kit.scorers}
    reply = commit(venue.real, lambda: Decision([noted], answer | {"warnings": kit.warnings}, 201))
    site().bundle = bundle
    return reply


@routes.get("/print/<name>")
@staff_page(Role.HOST)
def download(name: str) -> Response:
    bundle = site().bundle
    if not bundle or name not in bundle.files:
        raise NotFound("no_such_sheet", "That sheet has not been made. Make it on the print page.")
    return send_file(BytesIO(bundle.files[name]), download_name=name)
