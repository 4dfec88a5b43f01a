"""How a click finds the running server: it holds a lock, and leaves its console's link."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from facilitator.launcher import places


def link_file() -> Path:
    return places.kept(".app.console")


def _lock() -> BaseFileLock:
    """The system frees it if the server dies, so a link that is left behind misleads nobody."""
    return FileLock(places.kept(".app.running"))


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
