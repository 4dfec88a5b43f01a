"""The app's own files, beside the events: its log, and how a click finds the running server."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from filelock import BaseFileLock, FileLock, Timeout


def kept(name: str) -> Path:
    return Path.home() / "Angrygrams" / name


def log() -> Path:
    return kept("angrygrams.log")


def open_log() -> BinaryIO:
    log().parent.mkdir(parents=True, exist_ok=True)
    return log().open("ab")


def link_file() -> Path:
    return kept(".app.console")


def _lock() -> BaseFileLock:
    """The system frees it if the server dies, so a link that is left behind misleads nobody."""
    return FileLock(kept(".app.running"))


def console() -> str | None:
    try:
        with _lock().acquire(blocking=False):
            return None
    except Timeout:
        return link_file().read_text("utf-8")


@contextmanager
def announced(link: str) -> Iterator[None]:
    link_file().touch(0o600)  # it holds the host's key
    link_file().write_text(link, "utf-8")
    with _lock():
        yield
    link_file().unlink(missing_ok=True)
