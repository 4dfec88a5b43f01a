"""What a word is worth, and how words add up. Every figure on a screen or sheet comes from here."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any, Protocol

ON_THEME = 2
MULTIPLIERS = range(4)  # from a practice to a triple round


class Scored(Protocol):
    @property
    def round(self) -> int: ...

    @property
    def points(self) -> int: ...


def points(word: str, themed: bool, parked: bool = False, multiplier: int = 1) -> int:
    return 0 if parked else len(word) * (ON_THEME if themed else 1) * multiplier


def total(entries: Iterable[Scored]) -> int:
    return sum([entry.points for entry in entries])


def total_with(total: int, entry: Scored) -> int:
    return total + entry.points


def total_without(total: int, entry: Scored | None) -> int:
    return total - entry.points if entry else total


def running_totals(entries: Iterable[Scored], rounds: int) -> list[int]:
    """The total before round 1, and then after each round."""
    by_round = [0] * (rounds + 1)
    for entry in entries:
        if entry.round <= rounds:
            by_round[entry.round] += entry.points
    return list(accumulate(by_round))


def team_score(totals: Sequence[int], own: Iterable[Scored]) -> Fraction:
    """The mean, so that uneven teams are fair, and then the team's own adjustments."""
    return Fraction(sum(totals), len(totals) or 1) + total(own)


def to_one_decimal(score: Fraction) -> float:
    """Halves go away from zero, as on paper."""
    return (int(abs(score) * 10 + Fraction(1, 2)) * (-1 if score < 0 else 1)) / 10


def points_table(lengths: range) -> dict[str, Any]:
    """The rule as data, for a tablet that may be offline. A length it lacks is not playable."""

    def worth(times: int) -> dict[int, dict[str, int]]:
        sides = {"plain": False, "themed": True}
        return {
            n: {s: points("A" * n, on, False, times) for s, on in sides.items()} for n in lengths
        }

    return {
        "onTheme": ON_THEME,
        "shortest": lengths[0],
        "longest": lengths[-1],
        "byLength": worth(1),
        "byMultiplier": list(map(worth, MULTIPLIERS)),
    }
