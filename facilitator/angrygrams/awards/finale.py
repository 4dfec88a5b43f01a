"""The steps of the finale. Each is known by name, since a late word can change their number."""

from collections.abc import Iterable
from fractions import Fraction
from heapq import nlargest

PLACES = ("place-3", "place-2", "place-1", "team-3", "team-2", "team-1")
ORDER = ("drumroll", *PLACES, "awards", "sheet")


def steps(
    totals: Iterable[int], team_scores: Iterable[Fraction] = (), prizes: bool = False
) -> list[str]:
    """Ties share a place, and nobody places without a point."""
    places = [*_places("place", totals), *_places("team", team_scores)]
    return ["drumroll", *places, *["awards"] * bool(places or prizes), "sheet"]


def has_reached(showing: str | None, step: str) -> bool:
    return showing is not None and ORDER.index(showing) >= ORDER.index(step)


def _places(kind: str, scores: Iterable[int | Fraction]) -> list[str]:
    best = [score for score in nlargest(3, scores) if score > 0]
    return [f"{kind}-{rank}" for rank in sorted({best.index(s) + 1 for s in best}, reverse=True)]
