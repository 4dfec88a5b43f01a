"""Reads an event file without changing it, and refuses one that is not whole."""

import json
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from facilitator.refusal import BadInput, NotFound, NotSaved
from facilitator.storage import diagnosis, files

FORMAT = 3
APPLICATION_ID = int.from_bytes(b"ANGR")


class Record(NamedTuple):
    at: float
    by: str
    kind: str
    data: dict[str, Any]


class Contents(NamedTuple):
    meta: dict[str, str]
    records: list[Record]


def checksum(kind: str, data: str) -> int:
    """SQLite checks its own structure but not the text in it, where a word could change."""
    return zlib.crc32(f"{kind}{data}".encode())


def unreadable(path: Path, problem: str) -> BadInput:
    message = f"{path} {problem}. It was left untouched."
    if saved := files.backups(path):
        message += f' Its latest backup opens with: angrygrams serve "{saved[0]}"'
    else:
        message += f" There is no backup in {files.backup_folder(path)}."
    return BadInput("unreadable_event", message)


def read(path: Path) -> Contents:
    if not path.exists():
        raise NotFound("no_event", f"There is no event file at {path}.")
    if not path.is_file():
        raise BadInput("unreadable_event", f"{path} is a folder, not an event file.")
    with path.open("rb") as file:
        header = file.read(72)
    if not header.startswith(b"SQLite format 3\0") or header[68:] != b"ANGR":
        raise unreadable(path, "is not an Angrygrams event, or is damaged")
    # With no write-ahead log to take in, "immutable" keeps SQLite from creating one.
    mode = "mode=ro" if files.write_ahead_log(path).exists() else "immutable=1"
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as db:
            db.execute("BEGIN")
            return _contents(db, path)
    except (sqlite3.Error, ValueError) as error:
        # Taking in a write-ahead log needs a scratch file beside it.
        if isinstance(error, sqlite3.OperationalError) and (why := diagnosis.cause(error, path)):
            raise NotSaved("not_saved", f"{path} cannot be opened: {why}") from error
        raise unreadable(path, f"is damaged ({' '.join(str(error).split())[:80]})") from error


def _contents(db: sqlite3.Connection, path: Path) -> Contents:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        raise unreadable(
            path, f"is from a newer version of Angrygrams (format {version}); upgrade to open it"
        )
    if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise ValueError("its pages do not fit together")
    records = []
    rows = db.execute("SELECT seq, at, by, kind, data, checksum FROM facts ORDER BY seq")
    for expected, (seq, at, by, kind, data, stored_sum) in enumerate(rows, 1):
        if seq != expected or stored_sum != checksum(kind, data):
            raise ValueError(f"fact {expected} is missing or altered")
        records.append(Record(at, by, kind, json.loads(data)))
    meta = dict(db.execute("SELECT key, value FROM meta"))
    if not {"id", "host_key"} <= meta.keys():
        raise ValueError("its id or key is missing")
    return Contents(meta, records)
