"""What a word is worth, and how words add up. Every figure on a screen or sheet comes from here."""

from collections.abc import Iterable
from itertools import accumulate
from typing import Any, Protocol

ON_THEME = 2


class Scored(Protocol):
    @property
    def round(self) -> int: ...

    @property
    def points(self) -> int: ...


def points(word: str, themed: bool, parked: bool = False) -> int:
    return 0 if parked else len(word) * (ON_THEME if themed else 1)


def total(entries: Iterable[Scored]) -> int:
    return sum([entry.points for entry in entries])


def total_with(total: int, entry: Scored) -> int:
    return total + entry.points


def total_without(total: int, entry: Scored | None) -> int:
    return total - entry.points if entry else total


def running_totals(entries: Iterable[Scored], rounds: int) -> list[int]:
    """The total before round 1, and then after each round."""
    by_round = {entry.round: entry.points for entry in entries}
    return list(accumulate(by_round.get(number, 0) for number in range(rounds + 1)))


def points_table(lengths: range) -> dict[str, Any]:
    """The rule as data, for a tablet that may be offline. A length it lacks is not playable."""
    worth = {n: {"plain": points("A" * n, False), "themed": points("A" * n, True)} for n in lengths}
    return {"onTheme": ON_THEME, "shortest": lengths[0], "longest": lengths[-1], "byLength": worth}
