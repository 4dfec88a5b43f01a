"""Where an event's files are, and how they are put in place without a half-written moment."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from facilitator.refusal import AgainstRules, NotSaved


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
def saving() -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        raise NotSaved(
            "not_saved",
            f"Not saved: the laptop could not write to its disk ({error}). "
            "Free some space and try again.",
        ) from error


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
