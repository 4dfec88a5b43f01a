"""The steps of the finale. Each is known by name, since a late word can change their number."""

from collections.abc import Iterable
from heapq import nlargest

ORDER = ("drumroll", "place-3", "place-2", "place-1", "awards", "sheet")


def steps(totals: Iterable[int]) -> list[str]:
    """Ties share a place, and nobody places without a point."""
    best = [total for total in nlargest(3, totals) if total]
    ranks = sorted({best.index(total) + 1 for total in best}, reverse=True)
    return ["drumroll", *(f"place-{rank}" for rank in ranks), *["awards"] * bool(ranks), "sheet"]


def has_reached(showing: str | None, step: str) -> bool:
    return showing is not None and ORDER.index(showing) >= ORDER.index(step)
