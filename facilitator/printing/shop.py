"""What a copy shop should do with each sheet."""

from dataclasses import replace

from facilitator.languages import N_, _, pgettext
from facilitator.printing.order import SHEET_NAMES, Order
from facilitator.settings.declared import PAPERS
from printables.copyshop import Job
from printables.sheet import Sheet

_CARD, _PAPER = N_("{size} card, 200–250 g/m²"), N_("{size} paper, 80–100 g/m²")
_IN_HALF = N_("In half, along the thick line.")
_CARD_PAGES = 1  # of a Letter Jam table's; its rules follow
_IN_COLOUR = {"hands", "poster", "badges", "rules", "jam-table"}
_CUT_FROM_CARD = {
    "hands": N_("In half, where there is a thick line. Other pages along every line."),
    "letters": N_("Along every line, into 45 × 60 mm."),
    "badges": N_("Along every line, into 90 × 60 mm. Keep them in order."),
    "jam-cards": N_("Along solid lines only. Crease the dashed ones. Keep each copy apart."),
    "jam-table": _IN_HALF,
}


def jobs(order: Order, sheets: dict[str, Sheet], copies: dict[str, int]) -> list[Job]:
    size, uncut = PAPERS[order.paper], pgettext("the cutting that a shop must do", "None.")
    found = []
    for name, sheet in sheets.items():
        stock = _(_CARD if name in _CUT_FROM_CARD else _PAPER, size="A1" if sheet.paper else size)
        cutting = _cutting(order, name) or uncut
        job = Job(
            _(SHEET_NAMES[name]), sheet, stock, name in _IN_COLOUR, copies.get(name, 1), cutting
        )
        if name == "jam-table":
            cards, rules = sheet.pages[:_CARD_PAGES], sheet.pages[_CARD_PAGES:]
            found.append(
                job._replace(name=_("Letter Jam tokens"), sheet=replace(sheet, pages=cards))
            )
            rest = replace(sheet, pages=rules)
            job = Job(_("Letter Jam rules"), rest, _(_PAPER, size=size), True, job.copies, uncut)
        found.append(job)
    return found


def _cutting(order: Order, name: str) -> str:
    if name == "letters" and order.large:
        return _("Along every line, into 90 × 120 mm.")
    if name == "wallsheet" and order.tiled:
        return _("Trim each page to its corner marks, 180 × 240 mm.")
    if name == "jam-notepad":
        return _(_IN_HALF)
    return _(_CUT_FROM_CARD[name]) if name in _CUT_FROM_CARD else ""
