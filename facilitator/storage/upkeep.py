"""Keeps an event's file in place and backed up, and holds what the host should hear about that."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from facilitator.languages import _
from facilitator.refusal import NotSaved
from facilitator.storage import files
from facilitator.storage.background import Background
from facilitator.storage.claim import Claim
from facilitator.storage.log import Log
from facilitator.storage.snapshot import Snapshot

_NOTICE_SECONDS = 15 * 60
_SECONDS_BETWEEN_BACKUP_TRIES = 5


class Upkeep:
    def __init__(
        self,
        path: Path,
        log: Log,
        claim: Claim | None,
        on_news: Callable[[], None],
        background: Background,
    ) -> None:
        self.file_trouble: str | None = None  # until the event is back at its path
        self.backup_trouble: str | None = None  # until a backup works
        self.notices: dict[str, float] = {}  # what was done about a missing file, and when
        self._path = path
        self._log = log
        self._claim = claim
        self._on_news = on_news
        self._background = background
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
            self.file_trouble = _(
                "{failure} The event’s file was moved, deleted or changed, and is put back "
                "as soon as it can be, so leave the server running.",
                failure=failure.message,
            )
            raise NotSaved(failure.code, self.file_trouble) from failure
        finally:
            if self.file_trouble != before:
                self._on_news()

    def tend(self, clock_offset: float) -> None:
        """Housekeeping, once a second. A failure here loses nothing, and is retried."""
        with suppress(NotSaved):
            self.keep_in_place()
            if abs(clock_offset - float(self._log.meta().get("clock_offset", 0))) > 1:
                self._log.set_meta("clock_offset", str(clock_offset))
        waited = time.monotonic() - self._backup_tried_at
        if self.backup_trouble and waited >= _SECONDS_BETWEEN_BACKUP_TRIES:
            self.back_up(self._backup_name)

    def keep_whole(self) -> None:
        """A reader, such as an export, holds a commit back from the file. This catches up."""
        if self._log.is_behind and not self.file_trouble:
            with suppress(NotSaved):
                self.keep_in_place()
                self._log.catch_up()

    def start_afresh(self) -> None:
        """The file now holds another event, or a rewritten one."""
        self.backup_trouble = None

    def back_up(self, name: str) -> None:
        """Words go on being scored meanwhile."""
        before = self.backup_trouble
        self._backup_name, self._backup_tried_at = name, time.monotonic()
        try:
            with self._background.alone(), self._log.snapshot() as copy:
                self._background.wait_for(lambda: self._save_backup(copy, name))
            self.backup_trouble = None
        except NotSaved as failure:
            self.backup_trouble = _(
                "The round is closed, but its backup failed. {failure} The laptop keeps "
                "trying, and this goes once a backup works.",
                failure=failure.message,
            )
        if self.backup_trouble != before:
            self._on_news()

    def recent_notices(self) -> list[str]:
        now = time.monotonic()
        return [notice for notice, at in self.notices.items() if now - at < _NOTICE_SECONDS]

    def _save_backup(self, copy: Snapshot, name: str) -> None:
        with files.saving(self._path):
            copy.save_as(files.unused_name(files.backup_folder(self._path) / name))
        with suppress(OSError):  # one that is in use goes the next time
            for old in files.surplus_backups(self._path):
                old.unlink()

    def _note(self, notice: str) -> None:
        self.notices[notice] = time.monotonic()
        self._on_news()
