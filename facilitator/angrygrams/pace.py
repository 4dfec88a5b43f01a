"""How a long reading lets its caller do other things, without knowing what."""

from collections.abc import Iterable, Iterator
from typing import Protocol, TypeVar

T = TypeVar("T")


class Pace(Protocol):
    """Hands back the same items, perhaps waiting between them. `iter` never waits.

    The game may move on during a wait, so go through a copy.
    """

    def __call__(self, items: Iterable[T], /) -> Iterator[T]: ...
