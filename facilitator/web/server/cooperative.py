"""Slow work on files, done so that screens and scorers carry on meanwhile."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from typing import ParamSpec, TypeVar

import gevent
from gevent.lock import RLock

from facilitator.storage.background import Background
from facilitator.web.server import jobs
from facilitator.web.turns import in_slices

P = ParamSpec("P")
T = TypeVar("T")


class Cooperative(Background):
    def __init__(self) -> None:
        self.serving = False  # until then, there is nobody to make way for
        self._lock: AbstractContextManager[object] = RLock()

    def alone(self) -> AbstractContextManager[object]:
        return self._lock

    def pace(self, items: Iterable[T], /) -> Iterator[T]:
        return in_slices(items, work=0.005) if self.serving else iter(items)

    def wait_for(self, work: Callable[[], T]) -> T:
        def attempt() -> tuple[T] | Exception:
            try:
                return (work(),)
            except Exception as error:  # gevent would print it, though the caller deals with it
                return error

        outcome: tuple[T] | Exception = gevent.get_hub().threadpool.apply(attempt)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome[0]

    def in_own_process(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        return jobs.run(work, *args, **kwargs)
