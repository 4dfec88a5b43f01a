"""Renames several of an event's files so that, whatever stops it, all happen or none does.

A list of the moves is written first. The last move decides: until it is made, the others are
taken back, either at once or by whoever next claims the event.
"""

import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from facilitator.storage import files

Move = tuple[Path, Path]


def carry_out(event: Path, moves: Sequence[Move]) -> None:
    """Only the last move may replace a file. The caller holds the event's claim."""
    listed = [
        [os.path.relpath(source, event.parent), os.path.relpath(place, event.parent), _mark(source)]
        for source, place in moves
    ]
    with files.replacing(_list_for(event)) as draft:
        draft.write_text(json.dumps(listed), "utf-8")
    try:
        for source, place in moves[:-1]:
            source.replace(place)
        for folder in {place.parent for _, place in moves[:-1]}:
            files.sync_folder(folder)
        moves[-1][0].replace(moves[-1][1])
    except OSError:
        settle(event)
        raise
    # It is done, and a list that stays behind says so.
    with suppress(OSError):
        files.sync_folder(moves[-1][1].parent)
        _list_for(event).unlink()


def setting_aside(path: Path, event: Path) -> list[Move]:
    """The moves that turn a file and its log into drafts of `event`, which `tidy_up` deletes."""
    parts = filter(Path.exists, [path, *files.scratch_files(path)])
    return [(part, files.draft_for(event)) for part in parts]


def settle(event: Path) -> None:
    """Take back any moves that stopped short of their last."""
    if not _list_for(event).exists():
        return
    *earlier, last = json.loads(_list_for(event).read_text("utf-8"))
    if _mark(event.parent / last[0]) == last[2]:
        for source, place, mark in reversed(earlier):
            # A file that someone has changed meanwhile is theirs to keep.
            if not (event.parent / source).exists() and _mark(event.parent / place) == mark:
                (event.parent / place).replace(event.parent / source)
    _list_for(event).unlink()


def tidy_up(event: Path) -> None:
    """Drafts go only once nothing is to be taken back, since one may be a file set aside."""
    with suppress(OSError):
        settle(event)
        for draft, owner in files.drafts_in(event.parent).items():
            if owner == event:
                draft.unlink(missing_ok=True)


def unsettled(folder: Path) -> set[Path]:
    """The events for which a list or a draft is still there."""
    listed = {found.with_name(found.stem[1:]) for found in folder.glob(".*.moves")}
    return listed | {e for e in files.drafts_in(folder).values() if e.suffix == ".angrygrams"}


def _list_for(event: Path) -> Path:
    return event.with_name(f".{event.name}.moves")


def _mark(path: Path) -> str | None:
    """What stays the same when a file or folder is renamed."""
    seen = files.stat_of(path)
    return seen and ("folder" if path.is_dir() else f"{seen.size} {seen.changed}")
