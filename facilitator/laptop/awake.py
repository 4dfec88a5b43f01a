"""Keeps the laptop and its screen awake while a game is on."""

import threading
import time
from contextlib import suppress

from facilitator.event import Event

_ABANDONED_SECONDS = 3600


class Awake:
    def __init__(self) -> None:
        self.failed = False
        self._release: threading.Event | None = None
        self._version, self._changed_at = -1, 0.0

    def follow(self, event: Event, now: float, has_wall: bool) -> None:
        """A wall counts by itself, since it shows the lobby, the breaks and the finale."""
        if event.version != self._version:
            self._version, self._changed_at = event.version, time.monotonic()
        playing = event.game.phase(now) not in ("lobby", "finale") or any(
            not table.closed for table in event.jam.tables.values()
        )
        if not (has_wall or (playing and time.monotonic() - self._changed_at < _ABANDONED_SECONDS)):
            self.release()
        elif not self._release:
            self._release = threading.Event()
            threading.Thread(target=self._hold, args=[self._release], daemon=True).start()

    def release(self) -> None:
        if self._release:
            self._release.set()
        self._release, self.failed = None, False

    def _hold(self, release: threading.Event) -> None:
        """wakepy blocks, and must be entered and left on one thread."""
        with suppress(Exception):  # whatever the system's reason, the host's remedy is the same
            from wakepy import keep

            with keep.presenting(on_fail="error"):
                release.wait()
        if not release.is_set():
            self.failed = True
