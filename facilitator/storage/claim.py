"""Being an event's only writer, even after its lock file has been moved or deleted."""

from pathlib import Path

from facilitator.languages import _
from facilitator.refusal import AgainstRules, NotSaved
from facilitator.storage import files, moves


class Claim:
    def __init__(self, event: Path) -> None:
        """Also clears up after an earlier writer who was killed."""
        self._event = event
        self._take()
        try:
            with files.saving(event):
                moves.settle(event)
        except NotSaved:
            self.release()
            raise
        moves.tidy_up(event)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *details: object) -> None:
        self.release()

    def renew(self) -> None:
        """A lock on a file that has left the folder keeps no second server out."""
        if self._lock.is_locked and self._look() == self._seen:
            return
        self._lock.release()
        try:
            self._take()
        except AgainstRules:
            raise NotSaved(
                "not_saved",
                _(
                    "Not saved: another copy of Angrygrams has taken over {event}. Press Quit on "
                    "that one’s console, and try again.",
                    event=self._event,
                ),
            ) from None

    def release(self) -> None:
        self._lock.release()

    def _take(self) -> None:
        with files.saving(self._event):
            self._event.parent.mkdir(parents=True, exist_ok=True)
            self._lock = files.lock(self._event)
        self._seen = self._look()

    def _look(self) -> files.FileStat | None:
        return files.stat_of(Path(self._lock.lock_file))
