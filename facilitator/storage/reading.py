"""Reads an event file without changing it, and refuses one that is not whole."""

import os
import sqlite3
import zlib
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from facilitator.languages import _
from facilitator.refusal import BadInput, NotFound, NotSaved
from facilitator.storage import diagnosis, files, shapes
from facilitator.storage.background import AT_ONCE, Background
from facilitator.storage.snapshot import Snapshot

FORMAT = 4
APPLICATION_ID = int.from_bytes(b"ANGR")
_BAD_ANSWER = """
SELECT 1 FROM answers WHERE typeof(key) != 'text' OR typeof(body) != 'text'
    OR typeof(status) != 'integer' OR status NOT BETWEEN 200 AND 599
    OR NOT json_valid(body) OR body NOT LIKE '{%'
"""


class Record(NamedTuple):
    at: float
    by: str
    kind: str
    data: dict[str, Any]


class Contents(NamedTuple):
    meta: dict[str, str]
    records: list[Record]

    @property
    def origin(self) -> str:
        """The event's id, or for a copy that has been given one of its own, the original's."""
        return self.meta.get("origin", self.meta["id"])

    @property
    def precedence(self) -> int:
        """Of one event's files, the highest counts. A copy starts below the rest."""
        return int(self.meta.get("precedence", 0))

    @property
    def reopened_at(self) -> float:
        return float(self.meta.get("reopened_at", 0))

    @property
    def clock_offset(self) -> float:
        return float(self.meta.get("clock_offset", 0))


def checksum(kind: str, data: str) -> int:
    """SQLite checks its own structure but not the text in it, where a word could change."""
    return zlib.crc32(f"{kind}{data}".encode())


def name_mark(path: Path) -> str:
    """Tells a file from a copy under another name, without keeping a name that may be changed."""
    return str(zlib.crc32(os.fsencode(path.name)))


def is_original(meta: Mapping[str, str], path: Path) -> bool:
    return meta.get("name_mark") == name_mark(path)


def unreadable(path: Path, problem: str, *, newer: bool = False) -> BadInput:
    message = f"{path} {problem}. It was left untouched."  # a screen says this in its own words
    if saved := files.backups(path):
        message += f' Its latest backup opens with: angrygrams serve "{saved[0]}"'
    else:
        message += f" There is no backup in {files.backup_folder(path)}."
    return BadInput("unreadable_event", message, newer=newer)


def has_our_header(path: Path) -> bool:
    """Never for a file that this process is serving: closing it would drop SQLite's locks."""
    with path.open("rb") as file:
        header = file.read(72)
    return header.startswith(b"SQLite format 3\0") and header[68:] == b"ANGR"


def read(path: Path, background: Background = AT_ONCE) -> Contents:
    with opened(path) as db:
        return _contents(db, path, background)


def copy_of(path: Path) -> Snapshot:
    with opened(path) as db:
        return Snapshot(db)


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    files.require_local(path.resolve())
    if not path.exists():
        raise NotFound("no_event", _("There is no event file at {path}.", path=path))
    if not path.is_file():
        raise BadInput("unreadable_event", _("{path} is a folder, not an event file.", path=path))
    if not has_our_header(path):
        raise unreadable(path, "is not an Angrygrams event, or is damaged")
    # With no write-ahead log to take in, "immutable" keeps SQLite from creating one.
    mode = "mode=ro" if files.write_ahead_log(path).exists() else "immutable=1"
    try:
        place = f"{path.resolve().as_uri()}?{mode}"
        with closing(sqlite3.connect(place, uri=True, check_same_thread=False)) as db:
            db.execute("BEGIN")
            yield db
    except (sqlite3.Error, ValueError, RecursionError) as error:
        # Taking in a write-ahead log needs a scratch file beside it.
        if isinstance(error, sqlite3.OperationalError) and (why := diagnosis.cause(error, path)):
            raise NotSaved(
                "not_saved", _("{path} cannot be opened: {why}", path=path, why=why)
            ) from error
        raise unreadable(path, f"is damaged ({' '.join(str(error).split())[:80]})") from error


def _contents(db: sqlite3.Connection, path: Path, background: Background) -> Contents:
    (version,) = db.execute("PRAGMA user_version").fetchone()
    if version > FORMAT:
        problem = f"is from a newer version of Angrygrams (format {version}); upgrade to open it"
        raise unreadable(path, problem, newer=True)
    if background.wait_for(lambda: db.execute("PRAGMA quick_check(1)").fetchone()) != ("ok",):
        raise ValueError("its pages do not fit together")
    if background.wait_for(lambda: db.execute(_BAD_ANSWER).fetchone()):
        raise ValueError("a stored answer is altered")
    records, meta = [], dict(db.execute("SELECT key, value FROM meta"))
    query = "SELECT seq, at, by, kind, data, checksum FROM facts ORDER BY seq"
    rows = background.wait_for(lambda: db.execute(query).fetchall())
    db.rollback()  # while anyone reads, new words are held back from the file
    for expected, (seq, at, by, kind, data, stored_sum) in background.pace(enumerate(rows, 1)):
        if seq != expected or stored_sum != checksum(kind, data):
            raise ValueError(f"fact {expected} is missing or altered")
        record = Record(at, by, kind, msgspec.json.decode(str(data)))
        if not (shapes.is_moment(at) and type(by) is str and type(record.data) is dict):
            raise ValueError(f"fact {expected} is altered")
        records.append(record)
    contents = Contents(meta, records)
    if not {"id", "host_key"} <= contents.meta.keys():
        raise ValueError("its id or key is missing")
    if not _has_sound_meta(contents):
        raise ValueError("its id, key or clock is altered")
    return contents


def _has_sound_meta(contents: Contents) -> bool:
    return (
        all(type(value) is str and value for value in contents.meta.values())
        and abs(contents.clock_offset) < shapes.LAST_MOMENT / 2
        and abs(contents.reopened_at) < shapes.LAST_MOMENT
        and shapes.is_whole(contents.precedence)
    )
