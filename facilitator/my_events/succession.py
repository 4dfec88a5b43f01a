"""Starts the next event's file: all of it happens, or none."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from facilitator.event.creation import new_event
from facilitator.event.writer import Writer
from facilitator.fact import Fact
from facilitator.my_events import bookmark
from facilitator.storage import files, log, moves, reading
from facilitator.storage.answers import Answer
from facilitator.storage.background import Background
from facilitator.storage.snapshot import Snapshot


class Asked(NamedTuple):
    """How the next event was asked for, so that no repeat of a request starts another."""

    key: str | None = None
    alike: str | None = None  # what the keys of all such requests begin with


def answered(writer: Writer, key: str | None) -> Path | None:
    earlier = writer.log.answer_for(key) if key else None
    return Path(earlier.body["previous"]) if earlier and earlier.status < 400 else None


def in_its_place(
    writer: Writer, facts: Sequence[Fact], asked: Asked, background: Background
) -> Path:
    """The writer goes on with a new event at the same path. Gives the old one's new path."""
    path, kept = writer.path, _dated(writer.path)
    writer.upkeep.keep_in_place()
    writer.log.outwait_readers(background)
    # From here nothing yields, so no word can miss the copy.
    with (
        files.saving(path),
        writer.log.snapshot() as old,
        _next(path, writer, facts, asked, kept) as new,
    ):
        try:
            log.add_to(old, [], name_mark=reading.name_mark(kept))
            first = [(old.draft_for(path), kept)]
            if files.backup_folder(path).exists():
                first.append((files.backup_folder(path), files.backup_folder(kept)))
            writer.become(new, first)
        finally:
            moves.tidy_up(path)
    return kept


def beside_it(writer: Writer, facts: Sequence[Fact], asked: Asked, first: Path) -> Path:
    """An event that the host opened keeps its name. Gives the new one's path, now bookmarked."""
    path, place = writer.path, _dated(first)
    with files.saving(path), _next(place, writer, facts, asked, path) as new:
        try:
            mark = files.draft_for(path)
            mark.write_text(place.name, "utf-8")
            files.sync(mark)
            moves.carry_out(path, [(new.draft_for(path), place), (mark, bookmark.path_for(first))])
        finally:
            moves.tidy_up(path)
    return place


def _next(
    place: Path, writer: Writer, facts: Sequence[Fact], asked: Asked, previous: Path
) -> Snapshot:
    """It is born knowing this request's key, and those before it."""
    answers = writer.log.answers_matching(asked.alike) if asked.alike else {}
    if asked.key:
        answers[asked.key] = Answer(201, {"previous": str(previous)}, ("previous",))
    return new_event(place, writer.host_key, [*writer.event.setup.staffing(), *facts], answers)


def _dated(path: Path) -> Path:
    return files.unused_name(path.with_stem(f"{path.stem}-{time.strftime('%Y-%m-%d-%H%M')}"))
