"""The page that offers the printed kit."""

from io import BytesIO

from flask import Blueprint, Response, send_file

from facilitator.languages import _
from facilitator.laptop import addresses
from facilitator.printing import order as badges
from facilitator.printing import order as orders
from facilitator.printing import replacements
from facilitator.printing.bundle import WHOLE_KIT, Bundle
from facilitator.printing.details import changed_since
from facilitator.public.view import View
from facilitator.refusal import NotFound
from facilitator.web.access import Role
from facilitator.web.screens.pages import render, staff_page
from facilitator.web.state import event, game, server

routes = Blueprint("print", __name__)


@routes.get("/print")
@staff_page(Role.HOST)
def page() -> str:
    network, bundle = server().network, server().bundle
    # The form matches the kit beside it, unless that was only a few lost cards.
    last = bundle.order if bundle and not bundle.order.replacements else None
    return render(
        "print",
        View(event(), staff=True),
        orders=orders,
        plan=game().plan,
        head_count=badges.head_count(game(), last.players if last else None)
        or orders.USUAL_PLAYERS,
        last=last,
        phones=event().setup.show.phones,
        local_url=addresses.url_for(addresses.SHARED_NAME, network.port),
        name_lost=network.name_lost,
        kit=bundle.kit if bundle else None,
        changed=changed_since(bundle.details, event(), bundle.order) if bundle else [],
        old_url=_address_left(bundle) if bundle else None,
        lost_cards=replacements.EXAMPLE,
        whole_kit=WHOLE_KIT,
        edition=id(bundle),
    )


def _address_left(bundle: Bundle) -> str | None:
    """The one in the kit's codes, if the laptop has since moved from it."""
    order = bundle.order
    has_moved = bundle.to_laptop and order.carries_address and order.url != server().url
    return order.url if has_moved else None


@routes.get("/print/<name>")
@staff_page(Role.HOST)
def download(name: str) -> Response:
    bundle = server().bundle
    if not bundle or name not in bundle.files:
        raise NotFound(
            "no_such_sheet", _("That sheet has not been made. Make it on the print page.")
        )
    return send_file(BytesIO(bundle.files[name]), download_name=name)
