"""What a copy shop should do with each sheet."""

from dataclasses import replace

from facilitator.printing.order import PAPER_NAMES, Order
from printables.copyshop import Job
from printables.sheet import Sheet

_CARD, _PAPER = "card, 200–250 g/m²", "paper, 80–100 g/m²"
_UNCUT = "None."
_CARD_PAGES = 2  # of a Letter Jam table's; its rules follow
_JOBS = {
    "letters": ("Letter cards", _CARD, False, "Along every line, into 45 × 60 mm."),
    "poster": ("Join poster", _PAPER, True, _UNCUT),
    "badges": ("Badges", _CARD, True, "Along every line, into 90 × 60 mm. Keep them in order."),
    "scoresheet": ("Score sheet", _PAPER, False, _UNCUT),
    "rules": ("Rules", _PAPER, True, _UNCUT),
    "themes": ("Themes", _PAPER, False, _UNCUT),
    "jam-cards": (
        "Letter Jam cards",
        _CARD,
        False,
        "Along solid lines only. Crease the dashed ones. Keep each copy apart.",
    ),
    "jam-notepad": ("Letter Jam notepad", _PAPER, False, _UNCUT),
    "jam-table": (
        "Letter Jam tokens",
        _CARD,
        True,
        "Into four along the lines. Leave the tokens uncut.",
    ),
    "wallsheet": ("Wall sheet", _PAPER, False, _UNCUT),
}


def jobs(order: Order, sheets: dict[str, Sheet], copies: dict[str, int]) -> list[Job]:
    size = PAPER_NAMES[order.paper]
    found = []
    for name, sheet in sheets.items():
        title, stock, colour, cutting = _JOBS[name]
        paper = "A1" if sheet.paper else size
        job = Job(title, sheet, f"{paper} {stock}", colour, copies.get(name, 1), cutting)
        if name == "letters" and order.large:
            job = job._replace(cutting="Along every line, into 90 × 120 mm.")
        if name == "wallsheet" and order.tiled:
            job = job._replace(cutting="Trim each page to its corner marks, 180 × 240 mm.")
        if name == "jam-table":
            cards, rules = sheet.pages[:_CARD_PAGES], sheet.pages[_CARD_PAGES:]
            found.append(job._replace(sheet=replace(sheet, pages=cards)))
            rest = replace(sheet, pages=rules)
            job = Job("Letter Jam rules", rest, f"{size} {_PAPER}", True, job.copies, _UNCUT)
        found.append(job)
    return found
