"""Erases the names in an event and its backups: in all of them, or in none."""

from collections.abc import Callable
from itertools import chain
from pathlib import Path

from facilitator.event import personal
from facilitator.event.replay import replay
from facilitator.event.state import Event
from facilitator.languages import _
from facilitator.refusal import NotSaved
from facilitator.storage import erasing, moves
from facilitator.storage.background import Background
from facilitator.storage.log import Log
from facilitator.storage.reading import Record


def erase_names(
    path: Path, log: Log, mark: Record, background: Background, erased: Callable[[Event], None]
) -> None:
    """Each file gains `mark`. `erased` gets the event before another word can be scored."""
    rules = personal.rules()
    try:
        backups = background.in_own_process(erasing.prepare_backups, path, rules, mark)
        log.outwait_readers(background)
        records = (r._replace(data=rules.without_names(r.kind, r.data)) for r in log.records())
        event = replay(path, chain(background.pace(records), [mark]))
        # From the last of those records on, nothing yields.
        with log.snapshot() as copy:
            erasing.erase_in(copy, rules, mark)
            log.become(copy, backups)
    except BaseException:
        moves.tidy_up(path)
        raise
    erased(event)
    try:
        background.wait_for(lambda: erasing.remove_leftovers(path))
    except OSError as error:
        raise NotSaved(
            "not_saved",
            _(
                "Not finished: the names are gone from the event, but {filename} may still hold "
                "some and could not be deleted. Close any program that has it open, and erase "
                "again.",
                filename=error.filename,
            ),
        ) from error
