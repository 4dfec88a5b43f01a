"""Where an event's files are, and how they are put in place without a half-written moment."""

import errno
import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock, FileLock, Timeout

from facilitator.refusal import AgainstRules, NotSaved
from facilitator.storage import diagnosis


class Sighting(NamedTuple):
    identity: tuple[int, int]
    size: int
    changed: int


def backup_folder(event: Path) -> Path:
    return event.with_name(event.name + ".backups")


def write_ahead_log(event: Path) -> Path:
    return Path(f"{event.resolve()}-wal")


def backups(event: Path) -> list[Path]:
    """Newest first."""
    found = backup_folder(event).glob("*.angrygrams")
    return sorted(found, key=lambda backup: backup.stat().st_mtime_ns, reverse=True)


def unused_name(wanted: Path) -> Path:
    path, copy = wanted, 1
    while path.exists():
        copy += 1
        path = wanted.with_stem(f"{wanted.stem}-{copy}")
    return path


def sight(path: Path) -> Sighting | None:
    try:
        found = path.lstat()
    except OSError:
        return None
    return Sighting((found.st_dev, found.st_ino), found.st_size, found.st_mtime_ns)


def is_same_file(before: Sighting | None, now: Sighting | None) -> bool:
    return bool(before and now and before.identity == now.identity)


def require_writable(event: Path) -> None:
    """SQLite would open a read-only file without a word, and refuse the first score."""
    if blocked := diagnosis.read_only_part(event):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), blocked)


def lock(event: Path) -> BaseFileLock:
    """Become the event's only writer. The system frees the lock if the process dies."""
    held = FileLock(event.with_name(f".{event.name}.lock"), thread_local=False)
    try:
        held.acquire(blocking=False)
    except Timeout:
        raise AgainstRules(
            "already_served",
            f"{event} is already being served. Use its host console, or stop it with Ctrl+C first.",
        ) from None
    return held


@contextmanager
def saving(path: Path | None = None) -> Iterator[None]:
    """Given the `path` being written, the refusal can say more exactly what is wrong."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        advice = diagnosis.cause(error, path) or (
            f"the laptop could not write to its disk ({error}). "
            "Check that the disk is plugged in and has free space, and try again."
        )
        raise NotSaved("not_saved", f"Not saved: {advice}") from error


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft to write, which becomes `path` only once it is whole and on the disk."""
    draft = path.with_name(f".{path.name}.{secrets.token_hex(4)}.part")
    try:
        yield draft
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(path)
        if os.name == "posix":
            folder = os.open(path.parent, os.O_RDONLY)
            os.fsync(folder)
            os.close(folder)
    finally:
        draft.unlink(missing_ok=True)
