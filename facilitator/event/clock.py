"""The event's own time, which runs on steadily when the laptop's clock is changed."""

import sys
import time

if sys.platform == "win32":
    import ctypes

    def _seconds_awake() -> float:
        """Here `time.monotonic` counts sleep, so a closed lid would use up the round."""
        ticks = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 1e7

else:

    def _seconds_awake() -> float:
        return time.monotonic()


class EventClock:
    def __init__(self, offset: float, not_before: float) -> None:
        """Resume at the laptop's time plus the `offset` last saved, and never go backwards."""
        self._origin = max(time.time() + offset, not_before) - _seconds_awake()

    def now(self) -> float:
        return self._origin + _seconds_awake()

    def offset(self) -> float:
        return self.now() - time.time()
