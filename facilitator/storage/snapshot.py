"""A whole event file in memory, which can be changed and saved without touching the original."""

import sqlite3
from pathlib import Path
from typing import Self

from facilitator.storage import files


class Snapshot:
    def __init__(self, of: sqlite3.Connection | None = None) -> None:
        self.db = sqlite3.connect(":memory:", check_same_thread=False)  # a thread may save it
        if of:
            of.backup(self.db)

    def save_as(self, path: Path) -> None:
        with files.saving(path):
            path.parent.mkdir(exist_ok=True)
            with files.replacing(path) as draft:
                pour(self.db, draft)

    def draft_for(self, path: Path) -> Path:
        """Saved under a hidden name beside `path`, for the caller to move into place."""
        draft = files.draft_for(path)
        try:
            pour(self.db, draft)
            files.sync(draft)
        except BaseException:
            draft.unlink(missing_ok=True)
            raise
        return draft

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.db.close()


def pour(db: sqlite3.Connection, draft: Path) -> None:
    """Only what the tables hold now is written, with no trace of what they held before."""
    draft.touch(0o600)  # it holds the host's key
    db.execute("VACUUM INTO ?", (str(draft),))
