"""Makes the PDF that the README offers to people with no laptop.

uv run python -m scripts.ready_made
"""

from dataclasses import replace
from pathlib import Path

from facilitator.event import Event
from facilitator.printing.details import details_of
from facilitator.printing.kit import sheets_of
from facilitator.printing.order import SHEET_NAMES, place_order
from facilitator.text import A_TO_Z
from printables.sheet import render_together

PATH = Path(__file__).parent.parent / "docs/angrygrams-for-20.pdf"


def pdf() -> bytes:
    wanted = ["rules", "hands", "scoresheet", "themes"]
    order = place_order(
        wanted, players=20, paper="a4", url="localhost", alphabet=A_TO_Z, phones=False
    )
    order = replace(order, laptop=False)
    sheets = sheets_of(order, details_of(Event(), order))
    by_bookmark = {SHEET_NAMES[name]: sheet for name, sheet in sheets.items()}
    return render_together("Angrygrams for 20", by_bookmark, "a4").pdf


if __name__ == "__main__":
    PATH.write_bytes(pdf())
