"""The event's own time, which runs on steadily when the laptop's clock is changed."""

import time


class EventClock:
    def __init__(self, offset: float, not_before: float) -> None:
        """Resume at the laptop's time plus the `offset` last saved, and never go backwards."""
        self._origin = max(time.time() + offset, not_before) - time.monotonic()

    def now(self) -> float:
        return self._origin + time.monotonic()

    def offset(self) -> float:
        return self.now() - time.time()
