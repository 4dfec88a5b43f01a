"""Where an event's files are, and how they are put in place without a half-written moment."""

import errno
import os
import re
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from facilitator.languages import _
from facilitator.refusal import AgainstRules, BadInput, NotSaved
from facilitator.storage import diagnosis

MOST_BACKUPS = 5
_DRAFT = re.compile(r"\.+(.+?)(\.moves|\.opened)?(\.[0-9a-f]+)*\.part(\.[0-9a-f]+\.part)?(-\w+)?")


class FileStat(NamedTuple):
    identity: tuple[int, int]
    size: int
    changed: int


def backup_folder(event: Path) -> Path:
    return event.with_name(event.name + ".backups")


def lone_backup_folders(folder: Path) -> list[Path]:
    """Those whose event is no longer beside them."""
    return [found for found in folder.glob("*.backups") if not found.with_suffix("").exists()]


def is_backup(path: Path) -> bool:
    return path.resolve().parent.suffix == ".backups"


def write_ahead_log(event: Path) -> Path:
    return Path(f"{event.resolve()}-wal")


def scratch_files(event: Path) -> list[Path]:
    """What SQLite keeps beside an open file, and leaves after a crash."""
    return [write_ahead_log(event), Path(f"{event.resolve()}-shm")]


def backups(event: Path) -> list[Path]:
    """Newest first."""
    found = backup_folder(event).glob("*.angrygrams")
    return sorted(found, key=lambda backup: backup.stat().st_mtime_ns, reverse=True)


def surplus_backups(event: Path) -> list[Path]:
    """All but the latest few. One that has been served is an event now, and is never surplus."""
    idle = [saved for saved in backups(event) if not _was_served(saved)]
    return [
        saved
        for prefix, most in (("after-round-", MOST_BACKUPS), ("on-quitting", 1))
        for saved in [one for one in idle if one.name.startswith(prefix)][most:]
    ]


def _was_served(backup: Path) -> bool:
    signs = (write_ahead_log(backup), backup_folder(backup), _lock_file(backup))
    return any(sign.exists() for sign in signs)


def _lock_file(event: Path) -> Path:
    return event.with_name(f".{event.name}.lock")


def unused_name(wanted: Path) -> Path:
    path, copy = wanted, 1
    while path.exists() or backup_folder(path).exists():
        copy += 1
        path = wanted.with_stem(f"{wanted.stem}-{copy}")
    return path


def stat_of(path: Path) -> FileStat | None:
    try:
        found = path.lstat()
    except OSError:
        return None
    return FileStat((found.st_dev, found.st_ino), found.st_size, found.st_mtime_ns)


def state_of(event: Path) -> tuple[FileStat | None, FileStat | None]:
    """It differs once the event has been written to, or replaced."""
    return stat_of(event.resolve()), stat_of(write_ahead_log(event))


def is_same_file(before: FileStat | None, now: FileStat | None) -> bool:
    return bool(before and now and before.identity == now.identity)


def require_local(resolved: PurePath) -> None:
    """SQLite cannot keep its log safely on a Windows share, which a drive letter may stand for."""
    if resolved.drive.startswith("\\\\") and not resolved.drive.endswith(":"):
        raise BadInput(
            "network_drive",
            _(
                "{resolved} is on a network drive, where an event cannot be kept safely. "
                "Nothing is wrong with it: copy it to this laptop, and open the copy.",
                resolved=resolved,
            ),
        )


def require_writable(event: Path) -> None:
    """SQLite would open a read-only file without a word, and refuse the first score."""
    if blocked := diagnosis.read_only_part(event):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), blocked)


def lock(event: Path) -> BaseFileLock:
    """Become the event's only writer. The system frees the lock if the process dies."""
    held = FileLock(_lock_file(event), thread_local=False)
    try:
        held.acquire(blocking=False)
    except Timeout:
        raise AgainstRules(
            "already_served",
            _(
                "{event} is already being served. Use its host console, or press Quit there first.",
                event=event,
            ),
        ) from None
    return held


@contextmanager
def saving(path: Path | None = None) -> Iterator[None]:
    """Given the `path` being written, the refusal can say more exactly what is wrong."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        advice = diagnosis.cause(error, path) or _(
            "the laptop could not write to its disk ({error}). Check that the disk is "
            "plugged in and has free space, and try again.",
            error=error,
        )
        raise NotSaved("not_saved", _("Not saved: {advice}", advice=advice)) from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which becomes `path` only once it is whole and on the disk."""
    draft = draft_for(path)
    try:
        yield draft
        sync(draft)
        draft.replace(path)
        sync_folder(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def draft_for(path: Path) -> Path:
    return path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")


def drafts_in(folder: Path) -> dict[Path, Path]:
    """Each draft that is under way or was left by a crash, and the file that it was for."""
    found = {draft: _DRAFT.fullmatch(draft.name) for draft in folder.glob(".*.part*")}
    return {draft: folder / named[1] for draft, named in found.items() if named}


def sync(path: Path) -> None:
    with path.open("rb+") as written:
        _reach_the_disk(written.fileno())


def sync_folder(path: Path) -> None:
    if os.name == "posix":
        folder = os.open(path, os.O_RDONLY)
        try:
            _reach_the_disk(folder)
        finally:
            os.close(folder)


def _reach_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # where that stops at the drive's own cache
        import fcntl

        with suppress(OSError):  # not every kind of drive can do more
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
