"""Making the printed kit."""

from flask import Blueprint

from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.printing import order as orders
from facilitator.printing.bundle import make_bundle
from facilitator.printing.details import details_of
from facilitator.refusal import AgainstRules, BadInput
from facilitator.web import access
from facilitator.web.access import Role
from facilitator.web.fields import Body
from facilitator.web.routes import Reply, commit, unless_repeated
from facilitator.web.state import event, game, server, writer

routes = Blueprint("print_api", __name__)


@routes.post("/api/print")
def make() -> Reply:
    access.require(Role.HOST)
    body = Body()
    return unless_repeated(lambda: _make_and_offer(body))


def _make_and_offer(body: Body) -> Reply:
    if body.has("sheets") and not body.listed("sheets", str):
        raise BadInput("no_sheets", _("Tick at least one sheet."))
    order = orders.place_order(
        body.listed("sheets", str) if body.has("sheets") else [],
        players=body.optional("players", int),
        paper=body.text("paper") or "a4",
        url=body.text("url") or server().url,
        event=writer().path,
        large=body.flag("large"),
        replacements=body.text("letters"),
        wifi_name=body.text("wifi_name"),
        wifi_password=body.text("wifi_password"),
        codes=not body.flag("no_codes"),
        jam_tables=body.optional("jam_tables", int),
        tiled=body.flag("tiled"),
        phones=event().setup.show.phones,
        alphabet=game().alphabet,
    )
    printed_for, last = event(), server().bundle
    # The form keeps the last kit's address, even once the laptop has left it.
    to_laptop = order.url == server().url or bool(
        last and last.to_laptop and last.order.url == order.url
    )
    bundle = server().serving.background.in_own_process(
        make_bundle, order, details_of(printed_for, order), to_laptop
    )
    if event() is not printed_for:
        raise AgainstRules(
            "other_event", _("The event was changed or erased meanwhile. Try again.")
        )
    kit = bundle.kit
    noted = orders.note_in_plan(game(), order, kit)
    answer = {"sets": kit.sets, "cards": kit.cards, "pages": kit.pages, "scorers": kit.scorers}
    reply = commit(writer(), lambda: Decision([noted], answer | {"warnings": kit.warnings}, 201))
    server().bundle = bundle
    return reply
