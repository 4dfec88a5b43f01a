"""What a word is worth, and how words add up. Every figure on a screen or sheet comes from here."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate, count
from typing import Any, Protocol

from facilitator.settings.declared import MULTIPLIERS

ON_THEME = 2


class Scored(Protocol):
    @property
    def round(self) -> int: ...

    @property
    def points(self) -> int: ...


def points(word: str, themed: bool, parked: bool = False, multiplier: int = 1) -> int:
    return 0 if parked else len(word) * (ON_THEME if themed else 1) * multiplier


def factors(themed: bool, multiplier: int) -> str:
    """Such as "×2 ×3", for a word on theme in a triple round."""
    return " ".join(f"×{times}" for times in (ON_THEME if themed else 1, multiplier) if times > 1)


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


def team_score(
    words: Iterable[Scored],
    present: Mapping[int, int],
    bonuses: Iterable[Scored],
    members: int,
    own: Iterable[Scored],
) -> Fraction:
    """Each round's mean over those `present`; the members' bonuses, shared; and the team's own."""
    by_round: dict[int, int] = defaultdict(int)
    for word in words:
        by_round[word.round] += word.points
    means = sum(Fraction(scored, present[n]) for n, scored in by_round.items() if scored)
    return means + Fraction(total(bonuses), members or 1) + total(own)


def told_apart(scores: Iterable[Fraction]) -> dict[Fraction, Decimal]:
    """Each to one decimal. Those that would look the same get as many as it takes."""
    alike = defaultdict(set)
    for score in scores:
        alike[_rounded(score, 1)].add(score)
    shown: dict[Fraction, Decimal] = {}
    for group in alike.values():
        places = next(n for n in count(1) if len({_rounded(s, n) for s in group}) == len(group))
        shown |= {score: _rounded(score, places) for score in group}
    return shown


def _rounded(score: Fraction, places: int) -> Decimal:
    """Halves go away from zero, as on paper."""
    size = int(abs(score) * 10**places + Fraction(1, 2))
    return Decimal(-size if score < 0 else size).scaleb(-places)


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
        "byLength": worth(1),
        "byMultiplier": list(map(worth, MULTIPLIERS)),
    }
