"""Keeps long reads out of a scorer's way. No decision may use these, since they yield."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import TypeVar

import gevent
from gevent.lock import Semaphore

T = TypeVar("T")
_SLICE, _LONGEST_SLICE = 0.001, 0.02
_MOMENT = 1e-6  # sleep(0) would not look for waiting requests
_LONGEST_REST = 0.05  # a longer turn was in slices, and has rested already


def in_slices(items: Iterable[T], work: float = _SLICE) -> Iterator[T]:
    """Lets other requests in after each `work` seconds of work.

    If they keep it waiting long it takes longer slices, or a busy server would never finish it.
    """
    until = perf_counter() + work
    for item in items:
        yield item
        if (paused := perf_counter()) > until:
            gevent.sleep(_SLICE)
            until = perf_counter() + max(work, min((perf_counter() - paused) / 5, _LONGEST_SLICE))


class Turns:
    """One reader at a time, with a rest after each, so that many cost a scorer no more than one."""

    def __init__(self, *, rest_per_work: float = 0, least_rest: float = 0) -> None:
        self._rest_per_work = rest_per_work
        self._least_rest = least_rest
        self._lock = Semaphore()
        self._rested_at = 0.0

    @contextmanager
    def take(self) -> Iterator[None]:
        with self._lock:
            gevent.sleep(max(self._rested_at - perf_counter(), _MOMENT))
            started = perf_counter()
            yield
            rest = min((perf_counter() - started) * self._rest_per_work, _LONGEST_REST)
            self._rested_at = perf_counter() + max(rest, self._least_rest)
