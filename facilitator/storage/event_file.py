"""An open event file, which is written back if it is moved, deleted or replaced.

SQLite goes on writing, without complaint, to a file that has lost its name. So the file is watched,
and a twin of it is kept in memory, which outlives even a file that is copied over in place.
"""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from facilitator.languages import _
from facilitator.refusal import NotSaved
from facilitator.storage import diagnosis, files, moves
from facilitator.storage.snapshot import Snapshot, pour

_BUSY_SECONDS = 2
_EVERYTHING = [f"SELECT * FROM {table} ORDER BY 1" for table in ("meta", "facts", "answers")]


class EventFile:
    def __init__(self, path: Path) -> None:
        self.path = path.resolve()
        self._wal = files.write_ahead_log(self.path)
        self._seen: dict[Path, files.FileStat | None] = {}
        self._stale = False  # the disk may differ from the twin, however right it looks
        self._closed = False
        self.is_behind = True  # the write-ahead log may hold a commit that the file lacks
        with files.saving(self.path):
            files.require_writable(self.path)
            self._connect()
            self.twin = sqlite3.connect(":memory:")  # for all reading
            self._disk.backup(self.twin)

    def write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        """One transaction, which the twin gets only once it is known to be at the path."""
        with self._touching():
            with self._disk:
                change(self._disk)
            self._checkpoint()
        with files.saving(), self.twin:
            change(self.twin)

    def catch_up(self) -> None:
        with self._touching():
            self._checkpoint()

    def empty_log(self) -> bool:
        """Copy the whole write-ahead log into the file, unless a reader is in the way."""
        with self._touching():
            self._disk.execute("PRAGMA busy_timeout = 0")
            try:
                return not self._disk.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
            finally:
                self._disk.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def become(self, contents: Snapshot, first: Sequence[moves.Move] = ()) -> None:
        """Make the `first` moves and hold `contents` instead, or raise with nothing changed."""
        if not self.empty_log():
            raise NotSaved("not_saved", _("Not saved: {advice}", advice=_(diagnosis.IN_USE)))
        with files.saving(self.path):
            draft = contents.draft_for(self.path)
            self._disk.close()
            try:
                self._remove_log()
                moves.carry_out(self.path, [*first, (draft, self.path)])
                contents.db.backup(self.twin)
            finally:
                self._stale = True  # until it is open again, which `keep_in_place` would retry
                with suppress(OSError, sqlite3.Error):
                    self._connect()
                    self._stale = False

    def keep_in_place(self, tell: Callable[[str], None]) -> None:
        """On return the whole event is at its path. `tell` hears of anything done to get it so."""
        if self._closed or self._is_in_place():
            return
        self._move_strangers_aside(tell)
        with files.saving(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with files.replacing(self.path) as draft:
                pour(self.twin, draft)
                self._move_strangers_aside(tell)  # a slow copy may have landed meanwhile
                self._stale = True
                self._disk.close()
                self._remove_log()
                self._seen = self._look()
            self._connect()
        self._stale = False
        tell(
            _(
                "The event’s file was moved, deleted or changed while in use. Nothing is lost: "
                "the whole event was written back to {path}. Leave it there until you stop the "
                "server. A copy that was moved away is out of date.",
                path=self.path,
            )
        )

    def close(self) -> None:
        if self._closed:
            return
        now, seen = files.stat_of(self.path), self._seen[self.path]
        copied_over = files.is_same_file(seen, now) and seen != now and not self._reads_as_twin()
        with ExitStack() as readers, closing(self._disk), suppress(sqlite3.Error):
            if copied_over:
                # An open reader keeps SQLite from copying our log into a stranger's file.
                readers.enter_context(closing(self._open("ro"))).execute("PRAGMA user_version")
            else:
                # SQLite does this itself only when nothing else, such as an export, is reading.
                self._disk.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self.twin.close()
        self._closed = True

    def _connect(self) -> None:
        try:
            self._disk = self._open("rw")  # which does not make an empty file if this one has gone
            # On macOS, FULL reaches the disk only together with fullfsync. Reading opens the log.
            self._disk.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                "SELECT 1 FROM meta;"
            )
        finally:
            self._seen = self._look()

    def _checkpoint(self) -> None:
        """Commits go on into the file itself, which is all that a person copies."""
        self.is_behind = True
        with suppress(sqlite3.Error):  # the commit is safe in the log, and this is tried again
            busy, logged, copied = self._disk.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            self.is_behind = bool(busy) or copied < logged

    def _open(self, mode: str) -> sqlite3.Connection:
        # Only ever through SQLite, since closing the file any other way drops its system locks.
        return sqlite3.connect(f"{self.path.as_uri()}?mode={mode}", uri=True, timeout=_BUSY_SECONDS)

    def _remove_log(self) -> None:
        """A new file would take in the old one's log, and be ruined by it."""
        for scratch in files.scratch_files(self.path):
            scratch.unlink(missing_ok=True)

    @contextmanager
    def _touching(self) -> Iterator[None]:
        try:
            with files.saving(self.path):
                yield
        finally:
            now = self._look()
            self._stale |= not all(_survived(self._seen[path], now[path]) for path in now)
            if not self._stale:
                self._seen = now
        if self._stale:
            raise NotSaved("not_saved", _("Not saved: the event’s file has just moved. Try again."))

    def _look(self) -> dict[Path, files.FileStat | None]:
        return {path: files.stat_of(path) for path in (self.path, self._wal)}

    def _is_in_place(self) -> bool:
        now = self._look()
        # A new date alone proves nothing: backup tools and network drives change those.
        same_files = all(files.is_same_file(self._seen[path], now[path]) for path in now)
        if now != self._seen and same_files and self._reads_as_twin():
            self._seen = now
        return now == self._seen and not self._stale

    def _reads_as_twin(self) -> bool:
        try:
            with closing(self._open("ro")) as found:
                return all([*found.execute(q)] == [*self.twin.execute(q)] for q in _EVERYTHING)
        except sqlite3.Error:
            return False

    def _move_strangers_aside(self, tell: Callable[[str], None]) -> None:
        """This comes before closing, when SQLite would copy its log into whatever is there."""
        now = self._look()
        with files.saving(self.path):
            if now[self.path] and now[self.path] != self._seen[self.path]:
                aside = files.unused_name(self.path.with_stem(f"{self.path.stem}-found"))
                self.path.rename(aside)
                self._stale = True
                tell(
                    _("A different file was in the event’s place. It is now {aside}.", aside=aside)
                )
                its_log = Path(f"{aside}-wal")
            else:
                its_log = Path(f"{self._wal}.orphan")
            if now[self._wal] and not files.is_same_file(self._seen[self._wal], now[self._wal]):
                aside = self._wal.rename(files.unused_name(its_log))
                tell(
                    _(
                        "A different file was in the place of {name}. It is now {aside}.",
                        name=self._wal.name,
                        aside=aside,
                    )
                )


def _survived(before: files.FileStat | None, after: files.FileStat | None) -> bool:
    """Whether a file is the same after a write. On FAT, an empty one has no lasting identity."""
    return files.is_same_file(before, after) or bool(
        before and after and 0 in (before.size, after.size)
    )
