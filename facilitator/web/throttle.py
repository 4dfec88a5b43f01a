"""Limits how often one address may do something."""

import time

from facilitator.refusal import TooFast


class Throttle:
    def __init__(self, per_minute: int, what: str) -> None:
        self._per_minute = per_minute
        self._what = what
        self._times: dict[str, list[float]] = {}

    def check(self, who: str) -> None:
        if len(self._recent(who)) >= self._per_minute:
            raise TooFast("too_fast", f"Too many {self._what}. Wait a minute and try again.")

    def count(self, who: str) -> None:
        self._times[who] = [*self._recent(who), time.monotonic()]

    def spend(self, who: str) -> None:
        self.check(who)
        self.count(who)

    def _recent(self, who: str) -> list[float]:
        return [at for at in self._times.get(who, []) if at > time.monotonic() - 60]
