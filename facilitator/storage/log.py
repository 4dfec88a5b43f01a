"""Writes an event file. When a method returns, what it wrote is on the disk."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.storage import files
from facilitator.storage.event_file import EventFile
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
    with files.saving(path), files.replacing(path) as draft, closing(sqlite3.connect(draft)) as db:
        draft.chmod(0o600)  # it holds the host's key
        db.executescript(_SCHEMA)
        with db:
            db.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
            _insert(db, records, answers or {})


class Log:
    def __init__(self, path: Path) -> None:
        self._file = EventFile(path)

    def keep_in_place(self, tell: Callable[[str], None]) -> None:
        self._file.keep_in_place(tell)

    def append(self, records: list[Record], key: str | None, answer: Answer) -> None:
        """The facts and the answer to give again for `key` are stored together, or not at all."""

        def add(db: sqlite3.Connection) -> None:
            _insert(db, records, {key: answer} if key else {})
            # An older version must call the file newer, not stumble over one of these facts.
            if records and db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
                db.execute(f"PRAGMA user_version = {FORMAT}")

        self._file.write(add)

    def records(self) -> list[Record]:
        rows = self._select("at, by, kind, data FROM facts ORDER BY seq")
        return [Record(at, by, kind, json.loads(data)) for at, by, kind, data in rows]

    def answer_for(self, key: str) -> Answer | None:
        rows = self._select("status, body FROM answers WHERE key = ?", key)
        return next((Answer(status, json.loads(body)) for status, body in rows), None)

    def answers_matching(self, part_of_key: str) -> dict[str, Answer]:
        rows = self._select("key, status, body FROM answers WHERE instr(key, ?)", part_of_key)
        return {key: Answer(status, json.loads(body)) for key, status, body in rows}

    def set_meta(self, key: str, value: str) -> None:
        self._file.write(lambda db: db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value)))

    def settle(self) -> None:
        """Move the write-ahead log into the file, so that a copy of the file alone is whole."""
        self._file.tidy("PRAGMA wal_checkpoint(PASSIVE)")

    def copy_to(self, path: Path) -> None:
        self._file.copy_to(path)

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

        def replace_all(db: sqlite3.Connection) -> None:
            db.execute("PRAGMA secure_delete = ON")
            db.execute("DELETE FROM facts")
            db.execute("DELETE FROM answers")
            _insert(db, records, answers)

        self._file.write(replace_all)
        self._file.tidy("VACUUM; PRAGMA wal_checkpoint(TRUNCATE);")

    def close(self) -> None:
        self._file.close()

    def _select(self, query: str, *values: str) -> list[Any]:
        with files.saving():
            return self._file.twin.execute(f"SELECT {query}", values).fetchall()
