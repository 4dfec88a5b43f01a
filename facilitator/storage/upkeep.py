"""Keeps an event's file in place and backed up, and holds what the host should hear about that."""

import time
from collections.abc import Callable
from pathlib import Path

from facilitator.refusal import NotSaved
from facilitator.storage import files
from facilitator.storage.claim import Claim
from facilitator.storage.log import Log

_NOTICE_SECONDS = 15 * 60
_SECONDS_BETWEEN_BACKUP_TRIES = 5


class Upkeep:
    def __init__(
        self, path: Path, log: Log, claim: Claim | None, on_news: Callable[[], None]
    ) -> None:
        self.file_trouble: str | None = None  # until the event is back at its path
        self.backup_trouble: str | None = None  # until a backup works
        self.notices: dict[str, float] = {}  # what was done about a missing file, and when
        self._path = path
        self._log = log
        self._claim = claim
        self._on_news = on_news
        self._backup_name = ""
        self._backup_tried_at = 0.0

    def keep_in_place(self) -> None:
        """Make sure that the whole event is at its path, writing it back there if need be."""
        before = self.file_trouble
        try:
            if self._claim:
                self._claim.renew()
            self._log.keep_in_place(self._note)
            self.file_trouble = None
        except NotSaved as failure:
            self.file_trouble = (
                f"{failure.message} The event’s file was moved, deleted or changed, and is put "
                "back as soon as it can be, so leave the server running."
            )
            raise NotSaved(failure.code, self.file_trouble) from failure
        finally:
            if self.file_trouble != before:
                self._on_news()

    def back_up(self, name: str) -> None:
        before = self.backup_trouble
        self._backup_name, self._backup_tried_at = name, time.monotonic()
        try:
            with files.saving(self._path):
                self._log.copy_to(files.unused_name(files.backup_folder(self._path) / name))
            self.backup_trouble = None
        except NotSaved as failure:
            self.backup_trouble = (
                f"The round is closed, but its backup failed. {failure.message} "
                "The laptop keeps trying, and this goes once a backup works."
            )
        if self.backup_trouble != before:
            self._on_news()

    def retry_backup(self) -> None:
        waited = time.monotonic() - self._backup_tried_at
        if self.backup_trouble and waited >= _SECONDS_BETWEEN_BACKUP_TRIES:
            self.back_up(self._backup_name)

    def recent_notices(self) -> list[str]:
        now = time.monotonic()
        return [notice for notice, at in self.notices.items() if now - at < _NOTICE_SECONDS]

    def _note(self, notice: str) -> None:
        self.notices[notice] = time.monotonic()
        self._on_news()
