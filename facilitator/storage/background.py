"""How slow work on files is done. This does it there and then; a server does it between words."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from typing import ParamSpec, Protocol, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Background:
    """Words may be scored during any of these, so none belongs inside a decision."""

    def alone(self) -> AbstractContextManager[object]:
        """Held while an event's files are backed up, erased, swapped or listed."""
        return nullcontext()

    def pace(self, items: Iterable[T], /) -> Iterator[T]:
        return iter(items)

    def wait_for(self, work: Callable[[], T]) -> T:
        """For work that is mostly the disk's or SQLite's."""
        return work()

    def in_own_process(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For work that is mostly Python's. It and its values must pickle."""
        return work(*args, **kwargs)


AT_ONCE = Background()


class Pace(Protocol):
    """Hands back the same items, perhaps waiting between them. `iter` never waits.

    The game may move on during a wait, so go through a copy.
    """

    def __call__(self, items: Iterable[T], /) -> Iterator[T]: ...
