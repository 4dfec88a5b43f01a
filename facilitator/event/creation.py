"""A new event's file."""

import secrets
from collections.abc import Mapping, Sequence
from pathlib import Path

from facilitator.angrygrams.rounds.facts import AttendanceStarted
from facilitator.event.clock import EventClock
from facilitator.event.setup import new_pairing
from facilitator.fact import Fact, Stamp
from facilitator.storage import log
from facilitator.storage.answers import Answer
from facilitator.storage.reading import Record, name_mark
from facilitator.storage.snapshot import Snapshot


def new_id() -> str:
    return secrets.token_hex(6)


def new_event(
    path: Path,
    host_key: str | None,
    facts: Sequence[Fact],
    answers: Mapping[str, Answer] | None = None,
) -> Snapshot:
    meta = {"id": new_id(), "host_key": host_key or secrets.token_urlsafe(12)}
    meta["name_mark"] = name_mark(path)
    stamp = Stamp(EventClock(0, 0).now(), "host")
    return log.born(
        meta, as_records([*(facts or [new_pairing()]), AttendanceStarted()], stamp), answers
    )


def create_event(path: Path, host_key: str | None = None, facts: Sequence[Fact] = ()) -> None:
    with new_event(path, host_key, facts) as fresh:
        log.put_in_place(fresh, path)


def as_records(facts: Sequence[Fact], stamp: Stamp) -> list[Record]:
    return [Record(stamp.at, stamp.by, type(fact).__name__, vars(fact)) for fact in facts]
