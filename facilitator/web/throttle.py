"""Limits how often one device or address may do something."""

import math
import time

from facilitator.languages import _
from facilitator.refusal import TooFast

_MOST_REMEMBERED = 10_000


class Throttle:
    def __init__(self, per_minute: int, too_many: str) -> None:
        self._per_minute = per_minute
        self._too_many = too_many
        self._times: dict[str, list[float]] = {}

    def check(self, who: str) -> None:
        if len(recent := self._recent(who)) >= self._per_minute:
            wait = max(1, math.ceil(recent[0] + 60 - time.monotonic()))
            message = " ".join([_(self._too_many), _("Wait a minute and try again.")])
            raise TooFast("too_fast", message, retry_after=wait)

    def count(self, who: str) -> None:
        if len(self._times) > _MOST_REMEMBERED:
            self._times = {one: times for one in self._times if (times := self._recent(one))}
        self._times[who] = [*self._recent(who), time.monotonic()]

    def spend(self, who: str) -> None:
        self.check(who)
        self.count(who)

    def _recent(self, who: str) -> list[float]:
        return [at for at in self._times.get(who, []) if at > time.monotonic() - 60]
