"""Why the disk refused a write, and what to do about it. SQLite's own errors seldom say."""

import errno
import os
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

from facilitator.languages import N_, _

_NEXT_TO_NOTHING = 64 * 1024  # bytes
_SHARING_VIOLATION = 32
IN_USE = N_(
    "another program has the event’s file or a backup open, so nothing has changed. "
    "Close that program, or let it finish copying, and try again."
)


def cause(error: Exception, path: Path | None) -> str | None:
    """The rest of a sentence, or `None` if the cause is none of the usual three."""
    number = getattr(error, "errno", None)
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    full = _("the laptop’s disk is full. Free some space and try again.")
    if number in (errno.ENOSPC, errno.EDQUOT) or code == sqlite3.SQLITE_FULL:
        return full
    if path and (blocked := read_only_part(path)):
        if blocked.is_dir():
            return _(
                "the folder {path} is read-only. Allow changes to it and try again, or keep "
                "the event in another folder.",
                path=blocked,
            )
        return _(
            "the file {path} is read-only. Allow changes to it and try again, or keep "
            "the event in another folder.",
            path=blocked,
        )
    if isinstance(error, PermissionError) and error.filename2:  # a rename, on Windows
        return _(IN_USE)
    if getattr(error, "winerror", None) == _SHARING_VIOLATION:
        return _(IN_USE)
    if path and code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):
        with suppress(OSError):
            if shutil.disk_usage(path.parent).free < _NEXT_TO_NOTHING:
                return full
    return None


def read_only_part(path: Path) -> Path | None:
    """The folder that holds or would hold `path`, or else the file, if it may not be changed."""
    # Unlike Path.exists, this does not raise inside a folder that may not be entered.
    folder = next(filter(os.path.exists, path.absolute().parents), path)
    parts = filter(os.path.exists, (folder, path))
    return next((part for part in parts if not os.access(part, os.W_OK)), None)
