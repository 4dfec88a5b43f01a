"""Writes an event file. When a method returns, what it wrote is on the disk."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.storage import files
from facilitator.storage.reading import APPLICATION_ID, FORMAT, Record, checksum

Values = dict[str, Any]

_SCHEMA = f"""
PRAGMA application_id = {APPLICATION_ID};
PRAGMA user_version = {FORMAT};
CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE facts (
    seq INTEGER PRIMARY KEY, at REAL NOT NULL, by TEXT NOT NULL,
    kind TEXT NOT NULL, data TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TABLE answers (
    key TEXT PRIMARY KEY, status INTEGER NOT NULL, body TEXT NOT NULL
) WITHOUT ROWID;
"""


class Answer(NamedTuple):
    status: int
    body: dict[str, Any]


def _insert(db: sqlite3.Connection, records: list[Record], answers: Mapping[str, Answer]) -> None:
    for at, by, kind, values in records:
        data = json.dumps(values, ensure_ascii=False, separators=(",", ":"))
        db.execute(
            "INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?)",
            (at, by, kind, data, checksum(kind, data)),
        )
    for key, (status, body) in answers.items():
        db.execute("INSERT INTO answers VALUES (?, ?, ?)", (key, status, json.dumps(body)))


def create(
    path: Path,
    meta: dict[str, str],
    records: list[Record],
    answers: Mapping[str, Answer] | None = None,
) -> None:
    # A log left by a crashed event of the same name would be read into the new one.
    if (orphan := files.write_ahead_log(path)).exists():
        orphan.rename(files.unused_name(Path(f"{orphan}.orphan")))
    with files.saving(), files.replacing(path) as draft, closing(sqlite3.connect(draft)) as db:
        draft.chmod(0o600)  # it holds the host's key
        db.executescript(_SCHEMA)
        with db:
            db.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
            _insert(db, records, answers or {})


class Log:
    def __init__(self, path: Path) -> None:
        with files.saving():
            self._db = sqlite3.connect(path, timeout=2)
            # On macOS, FULL reaches the disk only together with fullfsync.
            self._db.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
            )

    def append(self, records: list[Record], key: str | None, answer: Answer) -> None:
        """The facts and the answer to give again for `key` are stored together, or not at all."""
        with files.saving(), self._db:
            _insert(self._db, records, {key: answer} if key else {})
            # An older version must call the file newer, not stumble over one of these facts.
            if records and self._db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                self._db.execute(f"PRAGMA user_version = {FORMAT}")

    def records(self) -> list[Record]:
        with files.saving():
            rows = self._db.execute("SELECT at, by, kind, data FROM facts ORDER BY seq").fetchall()
        return [Record(at, by, kind, json.loads(data)) for at, by, kind, data in rows]

    def answer_for(self, key: str) -> Answer | None:
        with files.saving():
            query = "SELECT status, body FROM answers WHERE key = ?"
            row = self._db.execute(query, (key,)).fetchone()
        return Answer(row[0], json.loads(row[1])) if row else None

    def answers_matching(self, part_of_key: str) -> dict[str, Answer]:
        with files.saving():
            query = "SELECT key, status, body FROM answers WHERE instr(key, ?)"
            rows = self._db.execute(query, (part_of_key,)).fetchall()
        return {key: Answer(status, json.loads(body)) for key, status, body in rows}

    def set_meta(self, key: str, value: str) -> None:
        with files.saving(), self._db:
            self._db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value))

    def settle(self) -> None:
        """Move the write-ahead log into the file, so that a copy of the file alone is whole."""
        with files.saving():
            self._db.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def copy_to(self, path: Path) -> None:
        with files.saving():
            path.parent.mkdir(exist_ok=True)
            with files.replacing(path) as draft:
                draft.touch(0o600)
                self._db.execute("VACUUM INTO ?", (str(draft),))

    def redact(self, redacted: Callable[[Values], Values]) -> None:
        """`rewrite`, with one rule for every fact and answer."""
        self.rewrite(lambda kind, data: redacted(data), lambda key, body: redacted(body))

    def rewrite(
        self, fact: Callable[[str, Values], Values], answer: Callable[[str, Values], Values]
    ) -> None:
        """Rewrite each fact given its kind, and answer given its key, leaving no trace of the old.

        This is the one exception to appending. Refusals quote names, so they are forgotten.
        """
        records = [old._replace(data=fact(old.kind, old.data)) for old in self.records()]
        answers = {
            key: Answer(status, answer(key, body))
            for key, (status, body) in self.answers_matching("").items()
            if status < 400
        }
        db = self._db
        with files.saving():
            db.execute("PRAGMA secure_delete = ON")
            with db:
                db.execute("DELETE FROM facts")
                db.execute("DELETE FROM answers")
                _insert(db, records, answers)
            db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        # SQLite does this itself only when nothing else, such as an export, is reading.
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._db.close()
