"""Making the printed kit."""

from functools import partial

from facilitator.event.writer import Decision
from facilitator.languages import _
from facilitator.printing import order as orders
from facilitator.printing.bundle import make_bundle
from facilitator.printing.details import details_of
from facilitator.refusal import AgainstRules, BadInput
from facilitator.web.access import Role
from facilitator.web.routes import Reply, answers, commit, unless_repeated
from facilitator.web.state import Meant, event, game, server, writer


@answers("POST /api/print", Role.HOST, Meant.REAL)
def make(
    *,
    sheets: list[str] | None = None,
    players: int | None = None,
    paper: str = "",
    url: str = "",
    large: bool = False,
    letters: str = "",
    wifi_name: str = "",
    wifi_password: str = "",
    no_codes: bool = False,
    jam_tables: int | None = None,
    tiled: bool = False,
) -> Reply:
    if sheets == []:
        raise BadInput("no_sheets", _("Tick at least one sheet."))
    place_order = partial(
        orders.place_order,
        sheets or [],
        players=players,
        paper=paper or "a4",
        url=url or server().url,
        event=writer().path,
        large=large,
        replacements=letters,
        wifi_name=wifi_name,
        wifi_password=wifi_password,
        codes=not no_codes,
        jam_tables=jam_tables,
        tiled=tiled,
        phones=event().setup.show.phones,
        alphabet=game().alphabet,
    )
    return unless_repeated(lambda: _make_and_offer(place_order()))


def _make_and_offer(order: orders.Order) -> Reply:
    printed_for, last = event(), server().bundle
    # The form keeps the last kit's address, even once the laptop has left it.
    to_laptop = order.url == server().url or bool(
        last and last.to_laptop and last.order.url == order.url
    )
    bundle = server().background.in_own_process(
        make_bundle, order, details_of(printed_for, order), to_laptop
    )
    if event() is not printed_for:
        raise AgainstRules(
            "other_event", _("The event was changed or erased meanwhile. Try again.")
        )
    kit = bundle.kit
    noted = orders.note_in_plan(game(), order, kit)
    answer = {"sets": kit.sets, "cards": kit.cards, "pages": kit.pages, "scorers": kit.scorers}

    def offer() -> None:
        server().bundle = bundle

    return commit(lambda: Decision([noted], answer | {"warnings": kit.warnings}, 201, then=offer))
