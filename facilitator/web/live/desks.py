"""Shares the waiting words among the scorers, so that no two are shown the same one."""

import math
import time
from collections.abc import Hashable
from typing import TypeVar

K = TypeVar("K", bound=Hashable)

_MOST_EACH = 4
_GONE_SECONDS = 8  # a screen that is open asks more often than this
_PATIENCE_SECONDS = 10


class Desks:
    def __init__(self) -> None:
        self._given: dict[Hashable, tuple[str, float]] = {}  # by word: to whom, and when
        self._seen: dict[str, float] = {}
        self._judged: dict[str, float] = {}

    def share(self, desk: str, waiting: list[K]) -> list[K]:
        """This desk's words, in the order of `waiting`. It keeps those that it has."""
        self._seen[desk] = now = time.monotonic()
        self._seen = {one: at for one, at in self._seen.items() if at > now - _GONE_SECONDS}
        kept = (word for word in waiting if self._holder(word) in self._seen)
        self._given = {word: self._given[word] for word in kept}
        held = sum(self._holder(word) == desk for word in waiting)
        room = min(_MOST_EACH, math.ceil(len(waiting) / len(self._seen))) - held
        # A screen that nobody is at must not keep a player waiting.
        spare = [w for w in waiting if w not in self._given or self._is_neglected(w, desk, now)]
        for word in spare[: max(0, room)]:
            self.give(desk, word)
        return [word for word in waiting if self._holder(word) == desk]

    def give(self, desk: str, word: Hashable) -> None:
        self._given[word] = desk, time.monotonic()

    def note_verdict(self, desk: str) -> None:
        self._judged[desk] = time.monotonic()

    def _holder(self, word: Hashable) -> str | None:
        return self._given[word][0] if word in self._given else None

    def _is_neglected(self, word: Hashable, by_contrast: str, now: float) -> bool:
        holder, since = self._given[word]
        theirs, ours = (self._judged.get(one, -math.inf) for one in (holder, by_contrast))
        is_idle = now > max(since, theirs) + _PATIENCE_SECONDS
        return holder != by_contrast and is_idle and ours >= theirs
