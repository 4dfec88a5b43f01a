"""Writes an event file. When a method returns, what it wrote is on the disk."""

import json
import sqlite3
import time
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from facilitator.storage import files
from facilitator.storage.answers import Answer, from_stored, sealed
from facilitator.storage.background import Background
from facilitator.storage.event_file import EventFile
from facilitator.storage.reading import APPLICATION_ID, FORMAT, Record, checksum
from facilitator.storage.snapshot import Snapshot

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


def _insert(db: sqlite3.Connection, records: list[Record], answers: Mapping[str, Answer]) -> None:
    for at, by, kind, values in records:
        data = as_text(values)
        db.execute(
            "INSERT INTO facts VALUES (NULL, ?, ?, ?, ?, ?)",
            (at, by, kind, data, checksum(kind, data)),
        )
    for key, answer in answers.items():
        db.execute("INSERT INTO answers VALUES (?, ?, ?)", (sealed(key), *answer.as_stored()))
    # An older version must call the file newer, not stumble over one of these facts.
    if records and db.execute("PRAGMA user_version").fetchone()[0] < FORMAT:
        db.execute(f"PRAGMA user_version = {FORMAT}")


def add_to(copy: Snapshot, records: list[Record], **meta: str) -> None:
    with copy.db:
        copy.db.executemany("REPLACE INTO meta VALUES (?, ?)", meta.items())
        _insert(copy.db, records, {})


def born(
    meta: dict[str, str], records: list[Record], answers: Mapping[str, Answer] | None = None
) -> Snapshot:
    fresh = Snapshot()
    fresh.db.executescript(_SCHEMA)
    with fresh.db:
        fresh.db.executemany("INSERT INTO meta VALUES (?, ?)", meta.items())
        _insert(fresh.db, records, answers or {})
    return fresh


def put_in_place(fresh: Snapshot, path: Path) -> None:
    # A log left by a crashed event of the same name would be read into the new one.
    if (orphan := files.write_ahead_log(path)).exists():
        orphan.rename(files.unused_name(Path(f"{orphan}.orphan")))
    fresh.save_as(path)


def as_text(values: Values) -> str:
    return json.dumps(values, ensure_ascii=False, separators=(",", ":"))


class Log(EventFile):
    def append(self, records: list[Record], key: str | None, answer: Answer) -> None:
        """The facts and the answer to give again for `key` are stored together, or not at all."""
        self.write(lambda db: _insert(db, records, {key: answer} if key else {}))

    def records(self) -> Iterator[Record]:
        """Read a few at a time, so that a slow reader also gets those added meanwhile."""
        done, query = 0, "at, by, kind, data FROM facts WHERE seq > ? ORDER BY seq LIMIT 200"
        while rows := self._select(query, done):
            done += len(rows)
            yield from (Record(at, by, kind, json.loads(data)) for at, by, kind, data in rows)

    def meta(self) -> dict[str, str]:
        return dict(self._select("key, value FROM meta"))

    def answer_for(self, key: str) -> Answer | None:
        """Formats 1 to 3 stored a key as it came."""
        rows = self._select("status, body FROM answers WHERE key IN (?, ?)", sealed(key), key)
        return from_stored(*rows[0]) if rows else None

    def answers_matching(self, part_of_key: str) -> dict[str, Answer]:
        rows = self._select("key, status, body FROM answers WHERE instr(key, ?)", part_of_key)
        return {key: from_stored(status, body) for key, status, body in rows}

    def set_meta(self, key: str, value: str) -> None:
        self.write(lambda db: db.execute("REPLACE INTO meta VALUES (?, ?)", (key, value)))

    def snapshot(self) -> Snapshot:
        with files.saving():
            return Snapshot(self.twin)

    def outwait_readers(self, background: Background) -> None:
        """An export or a copy is usually over in a moment, and `become` would refuse meanwhile."""
        for _ in range(30):
            if self.empty_log():
                return
            background.wait_for(lambda: time.sleep(0.1))

    def _select(self, query: str, *values: str | int) -> list[Any]:
        with files.saving():
            return self.twin.execute(f"SELECT {query}", values).fetchall()
