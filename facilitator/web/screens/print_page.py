"""The page that offers the printed kit."""

from io import BytesIO

from flask import Response, send_file

from facilitator.angrygrams.plan.schedule import USUAL_PLAYERS
from facilitator.languages import _
from facilitator.laptop import addresses
from facilitator.printing import order as orders
from facilitator.printing import replacements
from facilitator.printing.bundle import WHOLE_KIT, Bundle
from facilitator.printing.details import changed_since
from facilitator.refusal import NotFound
from facilitator.settings.declared import PAPERS
from facilitator.web.access import Role
from facilitator.web.routes import answers
from facilitator.web.screens.console.page import Frame
from facilitator.web.screens.pages import ForStaff, render
from facilitator.web.state import Meant, event, game, server


class Printing:
    sheets, sheet_names = orders.SHEETS, orders.SHEET_NAMES
    how_to_print, most_jam_tables = orders.HOW_TO_PRINT, orders.MOST_JAM_TABLES
    papers, lost_cards, whole_kit = PAPERS, replacements.EXAMPLE, WHOLE_KIT

    def __init__(self) -> None:
        network, bundle = server().network, server().bundle
        # The form matches the kit beside it, unless that was only a few lost cards.
        self.last = bundle.order if bundle and not bundle.order.replacements else None
        asked = self.last.players if self.last and not self.last.is_for_everyone else None
        self.head_count = orders.head_count(game(), asked) or USUAL_PLAYERS
        self.plan, self.phones = game().plan, event().setup.show.phones
        self.recommended = orders.recommended_kit(game(), self.phones)
        self.ticked = self.last.sheets if self.last else self.recommended
        self.local_url = addresses.url_for(addresses.SHARED_NAME, network.port)
        self.name_lost = network.name_lost
        self.kit, self.edition = bundle.kit if bundle else None, id(bundle)
        self.changed = changed_since(bundle.details, event(), bundle.order) if bundle else []
        self.old_url = _address_left(bundle) if bundle else None


@answers("GET /print", Role.HOST, Meant.REAL)
def page() -> str:
    return render("print/page.html", ForStaff(), Frame("print"), Printing())


def _address_left(bundle: Bundle) -> str | None:
    """The one in the kit's codes, if the laptop has since moved from it."""
    order = bundle.order
    has_moved = bundle.to_laptop and order.carries_address and order.url != server().url
    return order.url if has_moved else None


@answers("GET /print/<name>", Role.HOST, Meant.REAL)
def download(name: str) -> Response:
    bundle = server().bundle
    if not bundle or name not in bundle.files:
        raise NotFound(
            "no_such_sheet", _("That sheet has not been made. Make it on the print page.")
        )
    return send_file(BytesIO(bundle.files[name]), download_name=name)
